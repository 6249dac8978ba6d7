"""A table of text, as typed, pasted from a spreadsheet or saved as CSV."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from typing import NamedTuple

from mazesheets.words import Refusal

NO_SEPARATOR = "\0"  # each line is one cell
_MOST_LINES_IN_CELL = 50
# Exports write ="007", in a cell's own quotation marks or without, so that Excel shows 007.
_TEXT_FORMULA = re.compile(r'(?<![^\n\t;,|])(?:="([^"\n]*)"|"=""([^"\n]*)""")(?![^\n\t;,|])')

Record = tuple[list[str], int]  # a row's cells, and how many lines they took


class Row(NamedTuple):
    number: int  # as a spreadsheet or an editor shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Rules(NamedTuple):
    """How one kind of table is read."""

    declaration: re.Pattern[str]  # Excel's first line, such as "sep=;", with the separator captured
    guess_separator: Callable[[str], str]  # for text without that line
    quoting: Callable[[list[str], int, str], Record]  # `lenient_quotes` or `strict_quotes`
    tidied: Callable[[Iterable[Row]], list[Row]]  # cleans cells, drops blank rows, applies limits
    unreadable: Callable[[int], Refusal]  # given the row's number


class Table(NamedTuple):
    rows: list[Row]
    separator: str
    is_declared: bool  # the text named its separator


def read_table(text: str, rules: Rules) -> Table:
    text = _TEXT_FORMULA.sub(r'"\1\2"', text)
    if declared := rules.declaration.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = rules.guess_separator(text)
    return Table(split(text, separator, rules), separator, bool(declared))


def split(text: str, separator: str, rules: Rules) -> list[Row]:
    return rules.tidied(_raw_rows(text, separator, rules))


def _raw_rows(text: str, separator: str, rules: Rules) -> Iterator[Row]:
    lines, done = StringIO(text).readlines(), 0
    while done < len(lines):
        if lines[done].isspace():
            done += 1
            continue
        try:
            cells, taken = rules.quoting(lines, done, separator)
        except csv.Error:
            raise rules.unreadable(done + 1) from None
        yield Row(done + 1, cells)
        done += taken


def strict_quotes(lines: list[str], first: int, separator: str) -> Record:
    """The row that starts at line `first`. A quotation mark that is never closed is an error."""
    reader = csv.reader(lines[first:], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        # Spreadsheets copy a cell such as `"Big" means?` as it is.
        cells = lines[first].split(separator)
        if separator == "," or any(cell.count('"') % 2 for cell in cells):
            raise
        return cells, 1


def lenient_quotes(lines: list[str], first: int, separator: str) -> Record:
    """The row that starts at line `first`. A stray quotation mark does not swallow later rows."""
    taken = _lines_in_row(lines, first, separator)
    record = "".join(lines[first : first + taken]).rstrip("\n")
    if separator == NO_SEPARATOR and not re.fullmatch(r'\s*"([^"]|"")*"\s*', record):
        return [record], taken
    return next(csv.reader([record], delimiter=separator, skipinitialspace=True)), taken


def _lines_in_row(lines: list[str], first: int, separator: str) -> int:
    """One, unless a quotation mark opens here and closes at the end of a cell further down."""
    if lines[first].count('"') % 2:
        for taken, line in enumerate(lines[first + 1 : first + _MOST_LINES_IN_CELL], 2):
            if line.count('"') % 2:
                return taken if re.search(rf'"\s*($|{re.escape(separator)})', line) else 1
    return 1
