"""Which columns of a table hold the names, the levels, and who is not a pupil."""

from collections.abc import Collection
from typing import NamedTuple

from mazesheets.options.values import whole_number
from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.headings import (
    find_header,
    headed,
    is_pupil_after_all,
    known_headings,
)
from mazesheets.readers.class_list.name_columns import (
    NameColumns,
    cells_of,
    headed_name,
    is_wordy,
    prefix_column,
)
from mazesheets.readers.class_list.names import bare, is_person
from mazesheets.readers.class_list.pupil import LEVELS
from mazesheets.readers.class_list.titles import subheadings, titles
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal

NO_COLUMN = "none"
ALL_COLUMNS = "all"
_MOST_CHOICES = 12
_WHICH_COLUMN = N_("It is not clear which column has the names. Choose: {columns}.")
_SEVERAL_NAMES = N_(
    "The lines have more than one name. If each is a pupil, choose “all” as the column. "
    "If not, choose: {columns}."
)
_NO_SUCH_COLUMN = N_("The list has no such column. Choose: {columns}.")


class Layout(NamedTuple):
    header: Row | None
    titles: list[Row]  # the rows above the headings or the first pupil, and those over groups
    name: NameColumns
    level: int | None = None
    role: int | None = None
    status: int | None = None

    def level_source(self) -> str | int:
        """The heading or number of the column of levels, which in "Ida Voss, 3" is the second."""
        column = max(self.name.parts) + 1 if self.level is None else self.level
        return (self.header and self.header.cell(column)) or column + 1


class UnclearColumn(Refusal):
    """`columns` are those that the teacher can choose from."""

    columns: dict[int, str]


def layout(rows: list[Row], lang: str, chosen: str = "", level_column: str = "") -> Layout:
    """`chosen` is a column's number or heading, or several joined by "+"."""
    header = find_header(rows) or _foreign_header(rows, chosen)
    if header and is_pupil_after_all(header, rows, lang):
        header = None
    above = [row for row in rows if row.number < header.number] if header else titles(rows)
    body = rows[len(above) + bool(header) :]
    if chosen:
        name = NameColumns(
            [_named_column(part.strip(), header, rows) for part in chosen.split("+")]
        )
    else:
        by_headings = header and headed_name(header, above[-1] if above else None, body)
        name = by_headings or NameColumns(_only_wordy_column(body))
    if not name.parts:
        raise _unclear(_SEVERAL_NAMES if _are_side_by_side(body) else _WHICH_COLUMN, rows)
    name = name._replace(prefix=prefix_column(name, header, body))

    def first(headings: Collection[str]) -> int | None:
        return min(headed(header, headings), default=None) if header else None

    if whole_number(level_column) == 2 and _used(rows) == [0]:
        level = None  # the 3 of "Ida Voss, 3" is read with the name
    elif level_column:
        level = _chosen_level(level_column, header, rows)
    elif header:
        level = first(words.MAZE_LEVEL if headed(header, words.MAZE_LEVEL) else words.LEVEL)
    else:
        level = _bare_level(name.parts, body)
    parts = above[-1:] + body  # the last title may be the first group's
    names = [name.read(row).name for row in parts]
    over_groups = subheadings(parts, names)
    if above:
        over_groups += subheadings(body, names[1:])
    return Layout(header, above + over_groups, name, level, first(words.ROLE), first(words.STATUS))


def columns(rows: list[Row]) -> dict[int, str]:
    """The first cells of each column, by its number from 1."""
    header = find_header(rows)
    shown = _records([row for row in rows if header is None or row.number >= header.number])
    return {
        column + 1: ", ".join(cell[:24] for cell in cells_of(shown, column)[:3])
        for column in _used(shown)
    }


def _only_wordy_column(body: list[Row]) -> list[int]:
    records = _records(body)
    if len(used := _used(records)) <= 1:
        return used or [0]
    wordy = [column for column in used if is_wordy(cells_of(records, column))]
    # A class or a teacher is the same all the way down, and a remark is not written as a name is.
    found = [column for column in wordy if not _is_constant(cells_of(records, column), records)]
    if 1 < len(found) <= _MOST_CHOICES:
        found = [column for column in found if _are_names(cells_of(records, column), records)]
    return found if len(found) == 1 else []


def _is_constant(cells: list[str], records: list[Row]) -> bool:
    return len(records) > 3 and len(cells) > 1 and len(set(cells)) == 1


def _are_names(cells: list[str], records: list[Row]) -> bool:
    is_lower = all(cell.islower() for cell in cells)
    is_remark = is_lower and (len(cells) < len(records) or all(" " in cell for cell in cells))
    return any(map(is_person, cells)) and not is_remark


def _are_side_by_side(body: list[Row]) -> bool:
    wide = [row.filled for row in body[:10] if len(row.filled) > 1]
    return bool(wide) and all(
        all(map(is_person, cells)) and (len(cells) > 2 or all(" " in bare(c) for c in cells))
        for cells in wide
    )


def _bare_level(name: list[int], body: list[Row]) -> int | None:
    """Without headings, only a lone column of small numbers after the names is levels."""
    others = [column for column in _used(_records(body)) if column not in name]
    if len(others) != 1 or others[0] < max(name):
        return None
    numbers = [whole_number(cell) in LEVELS for cell in cells_of(body, others[0])]
    return others[0] if 2 * sum(numbers) >= len(numbers) else None


def _foreign_header(rows: list[Row], chosen: str) -> Row | None:
    """A first row in unknown words is headings if it has words above numbers or addresses."""
    top, *rest = _records(rows)
    named = key(chosen.split("+")[0]) in map(key, top.filled) and not chosen[:1].isdigit()
    if (chosen and named) or known_headings(top):
        return top
    for column, cell in enumerate(top.cells):
        below = cells_of(rest, column)
        numbers = len(below) > 1 and all(
            "@" in each or any(map(str.isdigit, each)) for each in below
        )
        if len(top.filled) > 1 and numbers and key(cell).isalpha() and "@" not in cell:
            return top
    return None


def _chosen_level(text: str, header: Row | None, rows: list[Row]) -> int | None:
    try:
        return None if key(text) == NO_COLUMN else _named_column(text, header, rows)
    except UnclearColumn as refusal:
        raise Refusal("level_column", _NO_SUCH_COLUMN, **refusal.values) from None


def _named_column(text: str, header: Row | None, rows: list[Row]) -> int:
    if (number := whole_number(text)) and number - 1 in _used(rows):
        return number - 1
    if header and key(text) and len(found := headed(header, {key(text)})) == 1:
        return found[0]
    raise _unclear(_NO_SUCH_COLUMN, rows)


def _unclear(message: str, rows: list[Row]) -> UnclearColumn:
    found = columns(rows)
    listed = "; ".join(
        f"{number} ({cells})" for number, cells in list(found.items())[:_MOST_CHOICES]
    )
    refusal = UnclearColumn("column", message, columns=listed)
    refusal.columns = found
    return refusal


def _records(rows: list[Row]) -> list[Row]:
    """Without the titles and notes, of one cell each, around a table of several columns."""
    wide = [row for row in rows if len(row.filled) > 1]
    return wide if 2 * len(wide) > len(rows) else rows


def _used(rows: list[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
