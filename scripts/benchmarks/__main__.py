"""Measure the product against its targets. The exit status is 1 if any is missed."""

import argparse
import os
import platform
import sys

from benchmarks import (
    booklet,
    carving,
    class_set,
    costliest,
    kinds,
    load,
    logic,
    memory,
    output,
    pictured,
    play,
    roads,
    robot,
    scaling,
    school,
    serving,
    watching,
)

TOPICS = {
    "carving": carving,
    "scaling": scaling,
    "kinds": kinds,
    "pictured": pictured,
    "memory": memory,
    "output": output,
    "watching": watching,
    "class-set": class_set,
    "booklet": booklet,
    "roads": roads,
    "logic": logic,
    "robot": robot,
    "play": play,
    "serving": serving,
    "load": load,
    "school": school,
    "costliest": costliest,
}


def chosen_topics() -> list[str]:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description=__doc__,
        epilog="\n".join(f"{name:10} {topic.__doc__}" for name, topic in TOPICS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("topics", nargs="*", metavar="topic", help="by default, all of them")
    names: list[str] = parser.parse_args().topics
    if unknown := [name for name in names if name not in TOPICS]:
        parser.error(f"there is no topic {unknown[0]}; choose from {', '.join(TOPICS)}")
    return names or list(TOPICS)


def main() -> int:
    names = chosen_topics()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    for name in names:
        print(f"\n{name}: {TOPICS[name].__doc__}")
        for result in TOPICS[name].results():
            print(result, flush=True)
            missed += not result.met
    print(f"\nTargets missed: {missed}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
