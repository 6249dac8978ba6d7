"""Measure the product against its targets. The exit status is 1 if any is missed."""

import argparse
import os
import platform
import sys
import time
from importlib import import_module

# Each is a module beside this one, with a one-line docstring and a `results()`.
USUAL = ["class_set", "packs", "weight", "pupils", "estimates", "carving", "serving"]
BY_NAME = ["making", "pictured", "output", "booklet", "play", "load", "costliest", "scaling"]


def chosen_topics() -> list[str]:
    parser = argparse.ArgumentParser(prog="poe bench", description=__doc__)
    usage = f"by default {', '.join(USUAL)}; only by name {', '.join(BY_NAME)}"
    parser.add_argument("topics", nargs="*", metavar="topic", help=usage)
    names: list[str] = parser.parse_args().topics
    if unknown := [name for name in names if name not in USUAL + BY_NAME]:
        parser.error(f"there is no topic {unknown[0]}; choose from {', '.join(USUAL + BY_NAME)}")
    return names or USUAL


def main() -> int:
    names, missed, began = chosen_topics(), 0, time.perf_counter()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in names:
        topic = import_module(f"benchmarks.{name}")
        print(f"\n{name}: {topic.__doc__}")
        for result in topic.results():
            print(result, flush=True)
            missed += not result.met
    print(f"\nTargets missed: {missed}, in {time.perf_counter() - began:.0f} s")
    if names == USUAL:
        print(f"Not run: {', '.join(BY_NAME)}. docs/performance.md lists their known misses.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
