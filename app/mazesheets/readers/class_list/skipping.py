"""Why a row is not a pupil."""

import re
from collections.abc import Collection, Iterator

from mazesheets.options.text import is_garbled
from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.columns import Layout
from mazesheets.readers.class_list.headings import headed, known_headings, name_headings
from mazesheets.readers.class_list.meanings import meaning
from mazesheets.readers.class_list.name_columns import Entry
from mazesheets.readers.class_list.names import is_group, is_service, is_title
from mazesheets.readers.class_list.pupil import MAX_NAME
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.table import Row
from mazesheets.readers.workbook import NO_RESULT, cell_fault
from mazesheets.words import N_

TOO_LONG = N_("The name is longer than 80 characters.")
GARBLED = N_("Some letters of the name are garbled.")
PART_LOST = N_("A part of the name is a spreadsheet’s error.")
LOST = (TOO_LONG, GARBLED, PART_LOST, NO_RESULT)  # the reasons that leave out a real pupil
HEADINGS = N_("Read as the columns’ headings.")
_TITLE = N_("It looks like a title, a total or a note.")
_OTHER_TABLE = N_("It belongs to another table, below the list.")


def name_fault(name: str) -> str | None:
    return TOO_LONG if len(name) > MAX_NAME else GARBLED if is_garbled(name) else None


def judged(
    rows: list[Row], where: Layout, hidden: Collection[int]
) -> Iterator[tuple[Row, str | None]]:
    """Each row, with the reason to skip it if there is one."""
    later = _later_headings(rows, where)
    table = where.header
    seen: set[tuple[str, ...]] = set()
    for row in rows:
        entry = where.name.read(row)
        table = later.get(row.number, table)
        reason: str | None
        if row.number in hidden and row is not where.header:
            reason = N_("The row is hidden in the workbook.")
        elif row.number in later:
            reason = HEADINGS if row is table else _TITLE
        elif table and table is not where.header and not _has_same_names(table, where):
            reason = _OTHER_TABLE
        else:
            reason = _why_not(row, entry, where)
        if table and not reason:
            # A meeting's report lists a pupil each time she joins, and again in each table.
            person = (entry.name, *(cell for cell in row.cells if "@" in cell))
            if person in seen and (table is not where.header or headed(table, words.JOINED)):
                reason = N_("This pupil was already read from an earlier row.")
            seen.add(person)
        yield row, reason


def _later_headings(rows: list[Row], where: Layout) -> dict[int, Row]:
    """The headings of each further table, by their row's number and by that of their title."""
    found = {}
    if header := where.header:
        for before, title, row in zip([header, *rows], rows, rows[1:], strict=False):
            is_later = row.number > header.number and row.filled != header.filled
            names_a_column = any(meaning(row.cell(column)) for column in where.name.parts)
            is_after_gap = row.number > before.number + 2
            if not (is_later and (names_a_column or is_after_gap)):
                continue
            if name_headings(row) and known_headings(row) > 1:
                found[row.number] = row
                if len(title.filled) == 1 and title.number > before.number + 1:
                    found[title.number] = row
    return found


def _has_same_names(table: Row, where: Layout) -> bool:
    return all(meaning(table.cell(column)) for column in where.name.parts)


def _cells_fault(cells: list[str]) -> str | None:
    faults = [NO_RESULT if re.match(r"=[^\s=]", cell) else cell_fault(cell) for cell in cells]
    fault = next(filter(None, faults), None)
    return PART_LOST if fault and fault != NO_RESULT and not all(faults) else fault


def _why_not(row: Row, entry: Entry, where: Layout) -> str | None:
    name, _, remarks = entry
    if row is where.header:
        return HEADINGS
    if where.header and row.number < where.header.number:
        return N_("It is above the headings.")
    if where.header and row.filled == where.header.filled:
        return N_("It repeats the headings.")
    is_staff = not words.STAFF.isdisjoint(map(key, [name, *remarks]))
    if is_staff or key(row.cell(where.role)) in words.OTHER_ROLES:
        return N_("Its role is not that of a pupil.")
    if key(row.cell(where.status)) in words.DEPARTED:
        return N_("Its status says that the pupil has left.")
    if fault := _cells_fault(where.name.cells(row)):
        return fault
    if not any(map(str.isalpha, name)) or ("@" in name and " " not in name):
        return N_("It has no name.")
    is_note = row in where.titles or (is_title if len(row.filled) == 1 else is_group)(name)
    return _TITLE if len(name) <= MAX_NAME and (is_note or is_service(name)) else name_fault(name)
