"""Lines that hold several pupils, such as "Ida, Omar and Mei".

A comma may also follow a surname or end a column. So commas part pupils only if that reading fits
every line of the list.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.headings import find_header, is_heading
from mazesheets.readers.class_list.meanings import meaning
from mazesheets.readers.class_list.names import (
    are_two_names,
    bare,
    is_group,
    is_numbered,
    is_person,
    is_title,
    unnumbered,
)
from mazesheets.readers.class_list.pupil import MAX_NAME, MAX_PUPILS
from mazesheets.readers.class_list.remarks import DASH, has_capitals, starts_small
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.table import Row

_UNBRACKETED = r"(?![^(（]*[)）])"
_COMMA = re.compile(rf", ?{_UNBRACKETED}(?! ?(?:Jr|Sr|II|III|IV)\b)")
# What no name has inside it.
_MARK = re.compile(
    r"(?:[、，،؛；;]|(?:^| )(?i:and|und|et|&|\+|و) | [•·] | (?=\d{1,2}[.)] ?[^\W\d])"
    rf"|(?<=[\u4e00-\u9fff]{{2}})[和及与](?=[\u4e00-\u9fff]{{2}})){_UNBRACKETED}"
)
# These are "and" too, but also join surnames: Ortega y Gasset, Costa e Silva.
_AND = re.compile(r"(.*)(?:^| )(?:[yei] |/ |و(?=(\w+)))(.+)")
_FULL_STOP = re.compile(r"(?<=[a-zà-ž]{2})\.$|。$")
_SPACED_CHINESE = re.compile(r"(?:[\u4e00-\u9fff]{2,3} ){2,}[\u4e00-\u9fff]{2,3}")
_MOST_TITLES = 5
_MOST_CHARACTERS = MAX_PUPILS * MAX_NAME  # a longer text has more than names


class _Line(NamedTuple):
    row: Row
    label: str  # the "Boys:" of "Boys: Omar, Tom"
    items: list[str]  # what commas or cells part

    def names(self) -> list[str]:
        """The pupils, if the line is a list of them."""
        *others, last = [name for item in self.items for name in _parted(item)]
        if others:
            return [*others, *_at_and(_FULL_STOP.sub("", last), others)]
        return [last]

    def is_marked(self) -> bool:
        """Whether a label or an "and" shows that it is a list."""
        are_numbered = all(map(is_numbered, self.items))
        has_and = self.names()[len(self.items) - 1 :] != [_FULL_STOP.sub("", self.items[-1])]
        return bool(self.label) or are_numbered or has_and


def a_row_for_each_name(rows: list[Row], *, is_quoted: bool = False) -> list[Row]:
    """Rows that were one line share its number. Quotation marks keep "Voss, Ida" whole."""
    if sum(len(cell) for row in rows for cell in row.cells) > _MOST_CHARACTERS:
        return rows
    unnamed = [[c for c in row.cells if key(c) not in words.ALSO_A_NAME] for row in rows]
    header = find_header(list(map(Row, (row.number for row in rows), unnamed)))
    if header and len(header.filled) > 1:
        return rows
    if any(map(_heads_groups, rows[:_MOST_TITLES])):
        return a_row_for_each_cell(rows)
    lines = [line for row in rows if row != header and (line := _line(row))]
    wide = [line for line in lines if len(line.items) > 1]
    plain = [line for line in lines if len(line.items) == 1]
    has_fixed_pairs = is_quoted or header is not None
    found = {line.row.number: line for line in plain if len(line.names()) > 1}
    if _are_lists(wide, plain, has_fixed_pairs=has_fixed_pairs):
        found |= {line.row.number: line for line in wide}
    elif not wide and all(len(_at_and(line.items[0], [])) > 1 for line in plain):
        paired = [line._replace(items=_at_and(line.items[0], [])) for line in plain]
        found = {line.row.number: line for line in paired}
    elif not has_fixed_pairs and (columns := _unclear_columns(wide, plain)):
        return [Row(row.number, columns.get(row.number, row.cells)) for row in rows]
    return [each for row in rows for each in _rows_of(row, found.get(row.number))]


def a_row_for_each_cell(rows: list[Row]) -> list[Row]:
    cells = [Row(row.number, [cell]) for row in rows for cell in row.filled]
    return [row for row in cells if any(map(str.isalpha, row.cells[0]))]


def _heads_groups(row: Row) -> bool:
    """Whether it is such as "Boys" and "Girls", each over a column of pupils."""
    return len(row.filled) > 1 and all(is_group(c) and not is_heading(c) for c in row.filled)


def _rows_of(row: Row, line: _Line | None) -> list[Row]:
    if line is None:
        return [row]
    return [Row(row.number, [text]) for text in (line.label, *line.names()) if text]


def _line(row: Row) -> _Line | None:
    """None for a title."""
    first, *others = row.filled
    label, colon, rest = first.replace("：", ":").partition(":")
    if rest and (is_title(label) or meaning(label)):
        line = _Line(row, label + colon, _items(rest.strip(), others))
        return line if len(line.names()) > 1 and _are_people(line.names()) else None
    if is_title(bare(first)) or (is_title(first) and not is_person(first)):
        return None
    return _Line(row, "", _items(first, others))


def _items(first: str, other_cells: list[str]) -> list[str]:
    if other_cells:
        return [first, *other_cells]
    if _SPACED_CHINESE.fullmatch(first):
        return first.split()
    items = [item for item in _COMMA.split(first) if item]
    # In "Mei Tan - sits with Tom, Lea", the comma is the remark's.
    is_remark = any(map(DASH.search, items[:-1])) and not (len(items) > 2 and _are_whole(items))
    names = [name for item in items for name in _parted(item)]
    return items if items and _are_people(names) and not is_remark else [first]


def _parted(item: str) -> list[str]:
    dash = DASH.search(item, len(item) - len(unnumbered(item)))
    end = dash.start() if dash else len(item)
    names = [name.strip() for name in _MARK.split(item[:end]) if name.strip()]
    if not names or not _are_people(names) or min(map(len, names)) < 2:
        return [item]
    return [*names[:-1], names[-1] + item[end:]]


def _at_and(item: str, others: list[str]) -> list[str]:
    """The last item of a list is two names if both are as long as the `others`, or each other."""
    found = _AND.fullmatch(item)
    if not found or DASH.search(item):
        return [item]
    if found[2] and (not others or key(f"و{found[2]}") in words.WAW_NAMES):
        return [item]
    names = list(filter(None, [found[1], found[3]]))
    lengths = {" " in bare(name) for name in names}
    fits = not _are_whole(others) if others and lengths != {True} else len(lengths) == 1
    return names if fits and _are_people(names) else [item]


def _are_lists(wide: list[_Line], plain: list[_Line], *, has_fixed_pairs: bool) -> bool:
    if not wide or not all(_are_people(line.names()) for line in wide):
        return False
    pairs = [line for line in wide if len(line.items) == 2 and not line.is_marked()]
    if (pairs and (has_fixed_pairs or _are_surnames_first(pairs))) or _are_records(wide):
        return False
    if wide[-1].is_marked() or (len(wide) == 1 and len(plain) <= (not pairs)):
        return True
    # A list that has "Omar Reid" does not write another pupil with the surname first.
    has_spoken_order = any(is_person(line.items[0]) and _are_whole(line.items) for line in plain)
    is_typed = all(len(line.row.filled) == 1 for line in pairs)
    are_whole = all(_are_whole(line.items) for line in wide)
    return are_whole and (len(pairs) < len(wide) or (has_spoken_order and is_typed))


def _are_surnames_first(pairs: list[_Line]) -> bool:
    typed = [line.items[1] for line in pairs if len(line.row.filled) == 1]
    doubled = [name for name in typed if key(bare(name).split(" ")[-1]) in words.SECOND_GIVEN]
    return 2 * len(doubled) >= len(pairs) or not all(are_two_names(line.items) for line in pairs)


def _are_records(lines: list[_Line]) -> bool:
    """Whether a later column has the same teacher again, or a parent with the pupil's surname."""
    if len(lines) == 1 or all(line.label for line in lines):
        return False
    later = [cell for line in lines for cell in enumerate(line.items[1:])]
    surnames = [[bare(item).split(" ")[-1] for item in line.items] for line in lines]
    families = sum(first in others for first, *others in surnames)
    return len(set(later)) < len(later) or 2 * families >= len(lines)


def _unclear_columns(wide: list[_Line], plain: list[_Line]) -> dict[int, list[str]]:
    """Typed lines that may be one pupil each, or two, as columns that the teacher can choose."""
    if wide and all(len(line.items) == 2 for line in wide):
        firsts, seconds = zip(*(line.items for line in wide), strict=True)
        has_groups = _are_whole(firsts) and 2 * len(set(seconds)) <= len(wide)  # "Ida Voss, Owls"
        if has_groups or not _are_surnames_first(wide):
            return {line.row.number: line.items for line in wide}
    parts = {line.row.number: DASH.split(bare(line.items[0])) for line in plain}
    dashed = {number: cells for number, cells in parts.items() if len(cells) > 1}
    return dashed if len(dashed) > max(1, len(plain) / 2) else {}


def _are_people(names: list[str]) -> bool:
    is_careful = bool(names) and has_capitals(bare(names[0]))
    return all(is_person(name) and not (is_careful and starts_small(name)) for name in names)


def _are_whole(names: Iterable[str]) -> bool:
    return all(" " in bare(name) for name in names)
