"""A teacher's own questions, as typed or as pasted from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from mazesheets.options.lines import Lines
from mazesheets.options.text import is_garbled
from mazesheets.words import N_, Refusal

MOST_QUESTIONS = 20
LONGEST_QUESTION, LONGEST_ANSWER = 200, 60
LINK_BYTES = 6000  # of 8 KB; the form's other fields need the rest

_DECLARED = re.compile(r'\A"?sep=([;,|\t])"?[;,]*$', re.IGNORECASE | re.MULTILINE)
_QUESTION = re.compile(r"(question|pergunta|questão|pregunta|pitanj[ea]|problem|prompt)s?|q")
_WRONG = re.compile(r"\b(wrong|incorre|distra|errad|errón|fals|neto[čc]|kriv|pogre[šs])")
_RIGHT = re.compile(r"\b(right|correc?t|cert[ao]|to[čc]|answer|resp[ou]|odgovor|solu)\D*$")
_HEAD_THE_COLUMNS = N_("Head the columns in row {row}: Question, Right answer, Wrong answer.")


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]


class _Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def headings(self) -> list[str]:
        return [" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in self.cells]

    @property
    def is_header(self) -> bool:
        names_answers = any(_RIGHT.search(each) or _WRONG.search(each) for each in self.headings)
        return len(self.filled) > 1 and any(
            _QUESTION.fullmatch(each) and (names_answers or each != "q") for each in self.headings
        )

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def fault(self, message: str, **values: object) -> Refusal:
        return Refusal("rows", message, row=self.number, **values)


class Rows(Lines):
    """Kept as it was typed, so that the form shows it again."""

    def read(self, name: str, text: str) -> str:
        # A form sends it twice: as its field, and inside the link that it was filled from.
        sent = len(quote_plus(text.replace("\n", "\r\n")) + quote_plus(quote_plus(text)))
        if sent > LINK_BYTES:
            message = N_("These rows are too long for a link. Shorten them by about {share}%.")
            raise Refusal(name, message, share=100 - 100 * LINK_BYTES // sent)
        if is_garbled(text):
            raise Refusal(name, N_("Some letters arrived garbled. Type them again, or use UTF-8."))
        questions_in(text)
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": LINK_BYTES // 2}


def questions_in(text: str) -> list[Question]:
    separator = _separator(text)
    rows = list(_split(_DECLARED.sub("", text), separator))
    header = next((row for row in rows if len(row.filled) > 1), None)
    if header and header.is_header:  # lone cells above it are a title
        rows = [row for row in rows[rows.index(header) :] if row.cells != header.cells]
    else:
        header = None
    if not 1 <= len(rows) <= MOST_QUESTIONS:
        message = N_("Give 1 to {most} questions; this has {count}.")
        raise Refusal("rows", message, most=MOST_QUESTIONS, count=len(rows))
    if separator == ",":
        _check_commas(rows, header, text.split("\n"))
    width = max(len(row.cells) for row in rows)
    used = [column for column in range(width) if any(row.cell(column) for row in rows)]
    columns = _named_columns(header, used) if header else _unnamed_columns(rows, used)
    return [_question(row, columns) for row in rows]


def _separator(text: str) -> str:
    """The one that is least likely within a cell, of those that make a table."""
    if declared := _DECLARED.match(text):
        return declared[1]
    unquoted = re.sub(r'"[^"]*"', "", text)
    if "\t" in unquoted:
        return "\t"
    lines = [line for line in unquoted.split("\n") if line]
    for separator in ";|":
        if 2 * sum(separator in line for line in lines) >= len(lines) and any(
            line.count(separator) > 1 or "," not in line for line in lines if separator in line
        ):
            return separator
    return ","


def _split(text: str, separator: str) -> Iterator[_Row]:
    lines, done = StringIO(text).readlines(), 0
    while done < len(lines):
        reader = csv.reader(lines[done:], delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # Spreadsheets copy a cell such as `"Big" means?` as it is.
            cells, taken = lines[done].split(separator), 1
            if separator == "," or any(cell.count('"') % 2 for cell in cells):
                message = N_("Row {row} cannot be read. Check its quotation marks.")
                raise _Row(done + 1, cells).fault(message) from None
        if (row := _Row(done + 1, [" ".join(cell.split()) for cell in cells])).filled:
            yield row
        done += taken


def _check_commas(rows: list[_Row], header: _Row | None, lines: list[str]) -> None:
    """A comma may belong to a sentence or a number, and would then shift the answers."""
    tables = [row for row in rows if len(row.cells) > 2]
    for row in tables:
        unquoted = re.sub(r'"[^"]*"', "", lines[row.number - 1])
        width = len(header.cells) if header else min(len(each.cells) for each in tables)
        if unquoted.strip(", ") and (
            any(row.cells[width:])
            or (", " in unquoted and re.search(r"\d,\d", unquoted))
            or (not header and "?" not in row.filled[0] and "?" in "".join(row.cells))
        ):
            message = N_(
                "In row {row} a comma may be part of a question or an answer. "
                "Put semicolons between the cells instead."
            )
            raise row.fault(message)


def _named_columns(header: _Row, used: list[int]) -> list[int]:
    """The question's, the right answer's, and those of wrong answers."""
    names = dict(enumerate(header.headings))
    question = next(column for column, name in names.items() if _QUESTION.fullmatch(name))
    wrong = [column for column, name in names.items() if _WRONG.search(name)]
    right = [c for c, name in names.items() if _RIGHT.search(name) and c not in wrong]
    # After columns of choices, "Correct" may well hold a choice's letter.
    if len(right) != 1 or (not wrong and right[0] != question + 1):
        raise header.fault(_HEAD_THE_COLUMNS)
    later = [c for c in used if c > right[0] and not (wrong and names.get(c))]
    return [question, right[0], *wrong, *later]


def _unnamed_columns(rows: list[_Row], used: list[int]) -> list[int]:
    numbering = [str(number) for number in range(1, len(rows) + 1)]
    if len(used) > 3 and [row.cell(used[0]).rstrip(".)") for row in rows] == numbering:
        message = N_(
            "Row {row} starts with its number. Leave that column out, or add a row of headings: "
            "Question, Right answer, Wrong answer."
        )
        raise rows[0].fault(message)
    if _may_be_header(rows):
        raise rows[0].fault(_HEAD_THE_COLUMNS)
    # An empty column between others may be the right answers, forgotten.
    return list(range(used[0], used[-1] + 3))


def _may_be_header(rows: list[_Row]) -> bool:
    """Such as "Word, Translation, Wrong", unless right and wrong are other rows' answers too."""
    first, *others = rows
    judged = [any(map(_WRONG.search, row.headings[1:])) for row in rows]
    is_terse = "?" not in first.filled[0] and len(first.filled[0].split()) <= 2
    is_suspect = first.headings[:2] == ["q", "a"] or (judged[0] and not any(judged[1:]))
    return bool(others) and is_terse and is_suspect


def _question(row: _Row, columns: list[int]) -> Question:
    text, right, *others = map(row.cell, columns)
    wrong = tuple(dict.fromkeys(filter(None, others)))
    if not (text and right and wrong):
        message = N_(
            "Row {row} needs a question, its right answer and at least one wrong answer, "
            "with tabs or semicolons between them."
        )
        raise row.fault(message)
    if right in wrong:
        raise row.fault(N_("Row {row} has “{answer}” as both right and wrong."), answer=right)
    if len(text) > LONGEST_QUESTION or max(map(len, (right, *wrong))) > LONGEST_ANSWER:
        message = N_(
            "Row {row} is too long. A question can have {question} characters, "
            "and an answer {answer}."
        )
        raise row.fault(message, question=LONGEST_QUESTION, answer=LONGEST_ANSWER)
    return Question(text, right, wrong)
