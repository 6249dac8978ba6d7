"""A pupil: all that is kept of a row in a class list."""

from typing import NamedTuple

from mazesheets.options.text import clean

MAX_PUPILS = 200
MAX_NAME = 80  # characters
LEVELS = range(1, 8)
_MOST_READ = 500  # enough to see that it is no name; normalising far more can take seconds


class Pupil(NamedTuple):
    name: str
    level: int | None = None
    word: str = ""  # to draw in place of the first name
    namesake: int | None = None  # which pupil of that name, from 1; else counted down the list
    picture: str = ""  # their own scene, when the set has a group of scenes


def tidy(text: str) -> str:
    """`text` as one clean line with single spaces. A name must be, since it seeds a maze."""
    return " ".join(clean(text.strip()[:_MOST_READ]).split())
