"""A class list as rows of text, whatever it was saved as."""

from collections.abc import Iterable
from typing import NamedTuple

from mazesheets.readers.class_list.pupil import MAX_PUPILS, tidy
from mazesheets.words import N_, Refusal, TooLarge

MAX_BYTES = 1024 * 1024
MAX_ROWS = 2_000
MAX_COLUMNS = 500


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def table(lines: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """The numbered lines that hold anything, with their cells tidied."""
    rows = []
    for number, cells in lines:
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


def not_a_list() -> Refusal:
    message = N_(
        "This file cannot be read as a class list. "
        "Save it as CSV, xlsx, xls or ods without a password, or paste the names."
    )
    return Refusal("file", message)
