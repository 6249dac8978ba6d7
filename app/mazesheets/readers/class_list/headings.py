"""Finding the row of headings."""

from collections.abc import Collection

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.table import Row

NAME_HEADINGS = (
    words.WHOLE_NAME | words.NAME | words.FIRST_NAME | words.PREFERRED_NAME | words.LAST_NAME
)
_KNOWN = NAME_HEADINGS | words.LEVEL | words.ROLE | words.STATUS | words.OTHER_HEADING
_MOST_TITLE_ROWS = 20


def headed(header: Row, headings: Collection[str]) -> list[int]:
    """The columns that have one of `headings`."""
    return [column for column, cell in enumerate(header.cells) if key(cell) in headings]


def known_headings(row: Row) -> int:
    return len(headed(row, _KNOWN))


def find_header(rows: list[Row]) -> Row | None:
    """Of the early rows that head a column of names, the one with most known headings."""
    candidates = [row for row in rows[: _MOST_TITLE_ROWS + 1] if headed(row, NAME_HEADINGS)]
    # "Student" is also what a column of roles says of each pupil.
    candidates = [row for row in candidates if not _is_record(row, rows)]
    return max(candidates, key=known_headings, default=None)


def _is_record(row: Row, rows: list[Row]) -> bool:
    columns = headed(row, NAME_HEADINGS)
    alike = [other for other in rows[:50] if other.cell(columns[0]) == row.cell(columns[0])]
    return known_headings(row) == 1 and any(other.filled != row.filled for other in alike)
