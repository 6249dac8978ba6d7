"""From a table's cells to its headings, its layout and its questions."""

import re
from typing import NamedTuple

from mazesheets.readers.questions import headings, layout
from mazesheets.readers.questions.cells import Cells, split_by_a_stray_comma
from mazesheets.readers.questions.layout import HEAD_THE_COLUMNS, Role
from mazesheets.readers.questions.question import Draft, RowFault, aside, fault
from mazesheets.readers.questions.unheaded import (
    unheaded_layout,
    with_keys_aligned,
    without_list_marks,
)
from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal

_STRAY_COMMA = N_(
    "In row {row} a comma may be part of a question or an answer. "
    "Put semicolons between the cells instead."
)
_INSTRUCTIONS = re.compile(r"text of the question\b.*\brequired", re.IGNORECASE)  # Quizizz's row 2


class Told(NamedTuple):
    """What the teacher said of her table, if she was asked."""

    columns: str = ""
    headings: bool | None = None


class Shown(NamedTuple):
    """A table as it was read, from its headings down, for the teacher to check."""

    table: list[list[str]]
    columns: list[Role]
    headings: bool


NO_TABLE = Shown([], [], headings=False)


class Unclear(Refusal):
    """A refusal with the table and our best guess at it, so that a page can ask."""

    shown = NO_TABLE


def unclear(doubt: Refusal, shown: Shown) -> Unclear:
    refusal = Unclear(doubt.parameter, doubt.message, **doubt.values)
    refusal.shown = shown
    return refusal


def read_cells(cells: Cells, told: Told) -> tuple[list[Draft | RowFault], Shown]:
    header, rows, notes = _parts(cells, told)
    if not rows:
        return notes, NO_TABLE
    width = max(len(row.cells) for row in [header or rows[0], *rows])
    named = header and headings.headed_layout(header, rows, width)
    if not named:
        rows = with_keys_aligned(without_list_marks(rows))
    roles, doubt = named or unheaded_layout(rows, width)
    if told.headings is None and not named:
        is_half_named = header and header is headings.find_header(cells.rows)
        if is_half_named or (not header and headings.may_be_header(rows)):
            doubt = fault((header or rows[0]).number, HEAD_THE_COLUMNS)
    if cells.comma_lines and (row := split_by_a_stray_comma(rows, header, cells.comma_lines)):
        doubt = fault(row.number, _STRAY_COMMA)
    table = [[*map(row.cell, range(len(roles)))] for row in filter(None, [header, *rows])]
    shown = Shown(table, roles, bool(header))
    try:
        roles, doubt = layout.chosen_layout(told.columns, width) if told.columns else (roles, doubt)
        if doubt:
            raise doubt
        rows = [row for row in rows if _is_filled_in(row, roles, header)]
        drafts = layout.drafts(rows, roles, headings.choices_in_order(header, roles))
    except Refusal as refusal:
        raise unclear(refusal, shown) from None
    return notes + drafts, shown._replace(columns=roles)


def _parts(cells: Cells, told: Told) -> tuple[Row | None, list[Row], list[Draft | RowFault]]:
    """The headings, the rows of questions, and the rows that are neither."""
    named = None if cells.has_headings is False else headings.find_header(cells.rows)
    top = named or next((row for row in cells.rows if len(row.filled) > 1), cells.rows[0])
    above, rows = cells.rows[: cells.rows.index(top)], cells.rows[cells.rows.index(top) :]
    notes: list[Draft | RowFault] = [
        Draft(row.number, row.filled[0], "")
        if not named and row.filled[0].endswith("?")
        else aside(row.number)
        for row in above
    ]
    subheadings = {
        row.number
        for before, row, after in zip(rows, rows[1:], rows[2:], strict=False)
        if before.number + 1 < row.number == after.number - 1 and _is_subheading(row)
    }
    notes += map(aside, subheadings)
    rows = [row for row in rows if row.number not in subheadings]
    said = cells.has_headings if told.headings is None else told.headings
    if said is None and not named and headings.heads_a_word_list(top):
        notes.append(aside(top.number))  # it could be a pair of words, so she is told
    elif not (named if said is None else said):
        return None, rows, notes
    rows = [row for row in rows if row.cells != top.cells]
    if (
        rows
        and "question type" in map(str.lower, top.cells)
        and _INSTRUCTIONS.match(rows[0].cell(0))
    ):
        notes.append(aside(rows.pop(0).number))
    return top, rows, notes


def _is_subheading(row: Row) -> bool:
    return len(row.cells) == 1 and row.cell(0)[0].isupper() and "?" not in row.cell(0)


def _is_filled_in(row: Row, roles: list[Role], header: Row | None) -> bool:
    """A template's unused rows have only a number or a time limit."""
    return not header or any(row.cell(c) for c, role in enumerate(roles) if role != Role.IGNORE)
