"""Finding the row of headings."""

from collections.abc import Collection

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.meanings import meaning
from mazesheets.readers.class_list.names import is_group, is_title, looks_like_name
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.table import Row
from mazesheets.readers.workbook import Sheet

_KNOWN = words.LEVEL | words.ROLE | words.STATUS | words.JOINED | words.OTHER_HEADING
_MOST_TITLE_ROWS = 20
_CROATIAN_LETTERS = frozenset("čćđšžČĆĐŠŽ")


def headed(header: Row, headings: Collection[str]) -> list[int]:
    """The columns that have one of `headings`."""
    return [column for column, cell in enumerate(header.cells) if key(cell) in headings]


def is_heading(cell: str) -> bool:
    return key(cell) in _KNOWN or meaning(cell) is not None


def known_headings(row: Row) -> int:
    """How many different ones it has. One in doubtful words counts only beside another."""
    known = {key(cell): meaning(cell) for cell in set(row.filled) if is_heading(cell)}
    is_doubtful = all(found and not found.is_sure for found in known.values())
    return 0 if len(known) == 1 and is_doubtful else len(known)


def name_headings(row: Row) -> list[int]:
    found = [column for column, cell in enumerate(row.cells) if cell and meaning(cell)]
    # Alone, "Middle" is no column of middle names.
    heads_a_group = len(row.filled) == 1 and is_group(row.filled[0])
    return found if found and known_headings(row) and not heads_a_group else []


def find_header(rows: list[Row]) -> Row | None:
    """Of the early rows that head a column of names, the one with most known headings."""
    candidates = [row for row in rows[: _MOST_TITLE_ROWS + 1] if name_headings(row)]
    # "Student" is also what a column of roles says of each pupil.
    candidates = [row for row in candidates if not _is_record(row, rows)]
    return max(candidates, key=known_headings, default=None)


def may_be_pupil(header: Row) -> bool:
    """Whether its one heading is also a name: Ime is one, and is Croatian for "name"."""
    return known_headings(header) == 1 and bool(headed(header, words.ALSO_A_NAME))


def is_pupil_after_all(header: Row, rows: list[Row], lang: str) -> bool:
    if not may_be_pupil(header):
        return False
    above = [row for row in rows if row.number < header.number and not is_title(row.filled[0])]
    if sum(map(looks_like_name, header.filled)) > 1:
        return any(len(row.filled) > 1 for row in above)
    column = headed(header, words.ALSO_A_NAME)[0]
    below = [row.cell(column) for row in rows if row.number > header.number]
    is_over_whole_names = bool(below) and all(" " in name for name in below)
    letters = {letter for row in rows for cell in row.cells for letter in cell}
    return len(above) > 1 or not (
        lang == "hr" or letters & _CROATIAN_LETTERS or is_over_whole_names
    )


def with_merged_headings(sheet: Sheet) -> list[Row]:
    """The rows, with each merged heading written in all the cells that it covers."""
    early = {number: list(cells) for number, cells in sheet.rows[: _MOST_TITLE_ROWS + 2]}
    for top, left, bottom, right in sheet.merged:
        if top in early and is_heading(heading := Row(top, early[top]).cell(left)):
            for number, cells in early.items():
                if top <= number <= bottom:
                    cells[left : right + 1] = [heading] * len(cells[left : right + 1])
    return [Row(number, early.get(number, cells)) for number, cells in sheet.rows]


def _is_record(row: Row, rows: list[Row]) -> bool:
    column = name_headings(row)[0]
    alike = [other for other in rows[:50] if other.cell(column) == row.cell(column)]
    return known_headings(row) == 1 and any(other.filled != row.filled for other in alike)
