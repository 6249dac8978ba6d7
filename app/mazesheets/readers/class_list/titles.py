"""Titles above a list or a part of it, told by how they differ from the rows below."""

import re
from collections.abc import Iterator
from itertools import compress, pairwise

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.names import (
    as_spoken,
    bare,
    is_numbered,
    is_title,
    split_level,
    unnumbered,
)
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.table import Row

_MOST_TITLES = 4
_LONGEST_INITIALS = 3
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


def subheadings(rows: list[Row], names: list[str]) -> list[Row]:
    """Rows over groups, such as "Mr Lund's class" or "Owls", which few other rows are like."""
    is_told = [
        bool(words.NO_NAME.intersection(keys(name)) or _CLASS_OR_YEAR.fullmatch(name))
        for name in names
    ]
    found = list(compress(range(len(rows)), is_told)) if 2 * sum(is_told) < len(rows) else []
    for tops in _unlike_the_rest(rows, names):
        sizes = [end - top - 1 for top, end in pairwise([*tops, len(rows)])]
        if len(tops) > 1 and tops[0] == 0 and min(sizes) > 0 and max(sizes) > 1:
            found += tops
            break
    return [rows[at] for at in found if len(rows[at].filled) == 1]


def _unlike_the_rest(rows: list[Row], names: list[str]) -> Iterator[list[int]]:
    """For each way that headings may differ from pupils, the rows that differ so."""
    places = range(len(rows))
    yield [at for at in places if not is_numbered(" ".join(rows[at].filled))]
    yield [at for at in places if names[at].isupper() and len(names[at]) > _LONGEST_INITIALS]
    yield [at for at in places if key(names[at]) in words.COLOURS or is_title(names[at])]
    # A pupil may have one name, be called Red or end in s, so it takes two of these signs.
    after_gaps = [at for at in places if at == 0 or rows[at].number > rows[at - 1].number + 1]
    short = [at for at in places if " " not in names[at] or is_title(names[at])]
    plural = {at for at in places if names[at].endswith("s") or is_title(names[at])}
    is_double_spaced = len(after_gaps) == len(rows)
    if plural.issuperset(short) or (set(after_gaps).issuperset(short) and not is_double_spaced):
        yield short
    if all(key(names[at].split(" ")[0]) in words.COLOURS for at in after_gaps):
        yield after_gaps
    if plural.intersection(short).issuperset(after_gaps):
        yield after_gaps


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
    text = _text(top)
    if " " not in text and all(" " in _text(row) for row in below):
        text = unnumbered(top.filled[0])  # "Robins - Year 4" is no pupil with a remark
    if is_title(text):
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
    return len(" ".join(map(bare, row.filled)).split())
