"""How large a class list may be, and what is said of one that cannot be read."""

from collections.abc import Iterable

from mazesheets.readers.class_list.pupil import MAX_PUPILS, tidy
from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal, TooLarge

MAX_BYTES = 1024 * 1024
MAX_ROWS = 2_000
MAX_COLUMNS = 500

NOT_A_LIST = N_(
    "This file cannot be read as a class list. "
    "Save it as CSV, xlsx, xls or ods without a password, or paste the names."
)
WORKBOOK_TOO_LARGE = N_(
    "This workbook is far larger inside than a class list, or damaged. "
    "Copy the names into a new one, or paste them."
)


def tidied(raw: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, with clean cells. Too many rows or columns are refused."""
    rows = []
    for number, cells in raw:
        if any(cells[MAX_COLUMNS:]):
            message = N_("Row {row} has over {most} columns. Copy just the names.")
            raise Refusal("names", message, row=number, most=MAX_COLUMNS)
        if any(cells) and (row := Row(number, list(map(tidy, cells[:MAX_COLUMNS])))).filled:
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise too_many_pupils()
    return rows


def too_many_pupils() -> Refusal:
    message = N_("A class set takes up to {most} pupils. Split the list into classes.")
    return Refusal("names", message, most=MAX_PUPILS)


def too_many_bytes() -> TooLarge:
    return TooLarge("file", N_("A class list can be up to 1 MB. Copy just the names."))
