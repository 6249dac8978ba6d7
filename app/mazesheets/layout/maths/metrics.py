"""The room that a run of text takes: measured for Andika, and generous for the fonts behind it."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from mazesheets.draw.drawing import HALF_CAP_HEIGHT
from mazesheets.layout.typeset import ems

TALLEST, DEEPEST = 1.1, 0.5  # in ems, for a script with marks above and below


class Extent(NamedTuple):
    """In ems, from the baseline."""

    width: float
    above: float
    below: float


@lru_cache(maxsize=4096)
def extent(text: str) -> Extent:
    """At least as tall as a capital."""
    letters = [Extent(0, 2 * HALF_CAP_HEIGHT, 0), *map(_extent, unicodedata.normalize("NFC", text))]
    widths, above, below = zip(*letters, strict=True)
    return Extent(sum(widths), max(above), max(below))


def _extent(character: str) -> Extent:
    if unicodedata.category(character) == "Cf":
        return Extent(0, 0, 0)
    return _andika().get(character) or Extent(ems(character), TALLEST, DEEPEST)


@lru_cache(maxsize=1)
def _andika() -> dict[str, Extent]:
    _, *rows = files(__package__).joinpath("andika.tsv").read_text("ascii").splitlines()
    return {
        chr(int(code, 16)): Extent(*(int(number) / 1000 for number in numbers))
        for code, *numbers in map(str.split, rows)
    }
