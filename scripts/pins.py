"""Write the pinned versions at the end of pyproject.toml again: `poe pin [--upgrade]`."""

import argparse
import subprocess
from pathlib import Path

PROJECT = Path(__file__).parents[1] / "pyproject.toml"
MARK = "constraint-dependencies = [\n"
EXPORT = "uv export --all-extras --no-emit-project --no-hashes --no-annotate --no-header"


def main(flags: list[str]) -> None:
    text = PROJECT.read_text(encoding="utf-8")
    above = text.partition(MARK)[0] + MARK
    try:
        # Without the old pins, so that none is in the way. uv.lock still holds their versions.
        PROJECT.write_text(above + "]\n", encoding="utf-8", newline="\n")
        pins = subprocess.check_output([*EXPORT.split(), *flags], text=True).splitlines()
        text = above + "".join(f'    "{pin}",\n' for pin in pins) + "]\n"
    finally:
        PROJECT.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upgrade", action="store_true", help="move every pin to the newest")
    main(["--upgrade"] if parser.parse_args().upgrade else [])
