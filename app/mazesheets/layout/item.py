"""One item of a list. Each of its choices is set as a piece of its own, which no line break and
no change of direction can take apart."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazesheets.draw.diagram import Diagram
from mazesheets.layout.maths import described, illustrated
from mazesheets.layout.maths.notation import RIGHT_TO_LEFT_MARK, has_maths, way_of
from mazesheets.layout.maths.setting import Setting, row, run, stack
from mazesheets.layout.maths.wrapping import FLUSH, set_text
from mazesheets.layout.typeset import isolated

BETWEEN_CHOICES, AFTER_A_LETTER = Setting(0.9), Setting(0.3)  # in ems
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=[^\W\d]|[%°€£])")


class Item(NamedTuple):
    text: str
    choices: tuple[tuple[str, str], ...] = ()  # each with its letter
    longest: "Item | None" = None  # room is kept for that of any seed, so that all are laid alike
    figure: Diagram | None = None
    remarks: tuple[str, ...] = ()  # each on a line of its own, under the rest

    @property
    def spoken(self) -> str:
        choices = (f"({letter}) {answer}" for letter, answer in self.choices)
        return " ".join([described(self.text, self.figure), *choices, *self.remarks])

    @property
    def is_drawn(self) -> bool:
        """Whether it needs more than a font."""
        return bool(self.figure or self.remarks) or has_maths(self.spoken)

    @property
    def is_from_the_right(self) -> bool:
        return way_of(self.text) == "rtl"


@lru_cache(maxsize=4096)
def set_item(item: Item, width: float) -> Setting:
    """Wrapped to `width` ems. The choices follow on the same line only if they all fit there."""
    align = 1 - FLUSH if item.is_from_the_right else FLUSH
    question = illustrated(set_text(item.text, width, FLUSH), item.figure, align)
    choices = [_choice(item, letter, answer, width) for letter, answer in item.choices]
    whole = _line(item, [set_text(item.text), *choices])
    lines = [whole]
    if whole.width > width or item.figure:
        lines = [question, *(_line(item, some) for some in _by_the_line(choices, width))]
    return stack([*lines, *(set_text(each, width, FLUSH) for each in item.remarks)], align)


def in_order(item: Item, pieces: Sequence[Setting]) -> Setting:
    return row(reversed(pieces) if item.is_from_the_right else pieces)


def _choice(item: Item, letter: str, answer: str, width: float) -> Setting:
    whole = run(_joined(item, letter, answer))
    if whole.width <= width and not has_maths(answer):
        return whole
    mark = run(f"({letter})")
    room = width - mark.width - AFTER_A_LETTER.width
    words = set_text(answer)
    if words.width > room:
        words = set_text(_BEFORE_A_UNIT.sub("\u00a0", answer), room, FLUSH)
    return in_order(item, [mark, AFTER_A_LETTER, words])


def _joined(item: Item, letter: str, answer: str) -> str:
    if not item.is_from_the_right:
        return f"({letter}) {isolated(answer)}"
    # Left alone, a number after the Latin letter would read on from it, to its right.
    kept = isolated(answer) if way_of(answer) == "rtl" else f"\u2066{answer}\u2069"
    return f"{RIGHT_TO_LEFT_MARK}({letter}){RIGHT_TO_LEFT_MARK} {kept}"


def _line(item: Item, pieces: Sequence[Setting]) -> Setting:
    return in_order(item, [each for piece in pieces for each in (BETWEEN_CHOICES, piece)][1:])


def _by_the_line(choices: Sequence[Setting], width: float) -> Iterator[list[Setting]]:
    line: list[Setting] = []
    for choice in choices:
        if line and sum(each.width + BETWEEN_CHOICES.width for each in line) + choice.width > width:
            yield line
            line = []
        line.append(choice)
    if line:
        yield line
