"""Titles above a list that has no headings, told by how they differ from the rows below."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.names import as_spoken, is_numbered, is_title, split_level
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.table import Row

_MOST_TITLES = 4
# A year, or a class after at most one word: "Robins 4B" is a title, and "Sam Lee 4B" a pupil.
_CLASS_OR_YEAR = re.compile(r"\d{4}|^(\S+ )?(\d{1,2}[.º°]? ?[^\W\d]{1,2}|[A-Z]{1,3}\d)\b")


def titles(rows: list[Row]) -> list[Row]:
    """The first rows, as far as the last that is surely no pupil."""
    count = 0
    for at, row in enumerate(rows[:_MOST_TITLES]):
        if len(row.filled) > 1 or not (below := rows[at + 1 :]):
            break
        if _stands_over(rows[count : at + 1], below):
            count = at + 1
    return rows[:count]


def may_be_title(rows: list[Row]) -> bool:
    """Whether the first row is set apart or shorter, as a pupil's may also be."""
    top, *below = rows
    if len(below) < 2:
        return False
    stands_out = _length(top) == 1 or _is_set_apart(top, below)
    is_a_heading_too = key(top.filled[0]) in words.ALSO_A_NAME
    return is_a_heading_too or (stands_out and all(_length(row) > 1 for row in below))


def _stands_over(block: list[Row], below: list[Row]) -> bool:
    top = block[-1]
    is_numbered_list = len(below) > len(block) and all(
        is_numbered(" ".join(row.filled)) for row in below
    )
    if is_numbered_list and not any(is_numbered(row.filled[0]) for row in block):
        return True
    if len(block) > 1:  # a pupil may stand above it, and it is then only a subheading
        return False
    if is_title(text := _text(top)):
        return True
    # Pupils too may be written "Ida Voss 4B" or "Ms Voss", but then the others are as well.
    others = [_text(row) for row in below[_MOST_TITLES:] or below[-1:]]
    for is_telling in (_CLASS_OR_YEAR.search, _has_title_word):
        if is_telling(text) and not any(map(is_telling, others)):
            return True
    is_unlike = _length(top) not in map(_length, below) or all(row.filled[1:] for row in below)
    return len(below) > 1 and is_unlike and _is_set_apart(top, below)


def _text(row: Row) -> str:
    return as_spoken(split_level(row.filled[0])[0])


def _has_title_word(text: str) -> bool:
    return not words.ONLY_IN_TITLES.isdisjoint(keys(text))


def _is_set_apart(top: Row, below: list[Row]) -> bool:
    """Whether a blank row follows it, and none of the others."""
    is_unbroken = below[-1].number - below[0].number == len(below) - 1
    return is_unbroken and below[0].number > top.number + 1


def _length(row: Row) -> int:
    return len(" ".join(row.filled).split())
