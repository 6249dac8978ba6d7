"""Titles above a list that has no headings, told by how they differ from the rows below."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.names import is_numbered, is_title, split_level
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.table import Row

_MOST_TITLES = 4
_CLASS_OR_YEAR = re.compile(r"\d{4}|\b\d{1,2}[.º°]? ?[^\W\d]{1,2}\b|\b[A-Z]{1,3}\d\b")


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
    is_numbered_list = len(below) > 1 and all(is_numbered(" ".join(row.filled)) for row in below)
    if is_numbered_list and not any(is_numbered(row.filled[0]) for row in block):
        return True
    if len(block) > 1:  # a pupil may stand above it, and it is then only a subheading
        return False
    if _is_worded_as_title(top):
        return sum(map(_is_worded_as_title, below)) * 2 < len(below) or is_title(
            split_level(top.filled[0])[0]
        )
    is_unlike = _length(top) not in map(_length, below) or all(row.filled[1:] for row in below)
    return len(below) > 1 and is_unlike and _is_set_apart(top, below)


def _is_worded_as_title(row: Row) -> bool:
    text, _ = split_level(row.filled[0])
    is_dated = _CLASS_OR_YEAR.search(text) and not is_numbered(text) and "@" not in text
    return bool(is_dated or words.ONLY_IN_TITLES.intersection(keys(text)) or is_title(text))


def _is_set_apart(top: Row, below: list[Row]) -> bool:
    """Whether a blank row follows it, and none of the others."""
    is_unbroken = below[-1].number - below[0].number == len(below) - 1
    return is_unbroken and below[0].number > top.number + 1


def _length(row: Row) -> int:
    return len(" ".join(row.filled).split())
