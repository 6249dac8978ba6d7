"""A teacher's own questions, as typed or as pasted from a spreadsheet."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from mazesheets.draw.latex import DEEPEST, LATEX, UNREADABLE, BadLatex, formula
from mazesheets.options.lines import Lines
from mazesheets.options.text import is_garbled
from mazesheets.readers.table import Row, Rules, read_table, strict_quotes
from mazesheets.words import N_, Refusal

MOST_QUESTIONS = 23
LONGEST_QUESTION, LONGEST_ANSWER = 200, 60
LINK_BYTES = 6000  # of 8 KB; the form's other fields need the rest

_DECLARATION = re.compile(r'\A"?sep=([;,|\t])"?[;,]*$', re.IGNORECASE | re.MULTILINE)
_QUESTION = re.compile(r"(question|pergunta|questão|pregunta|pitanj[ea]|problem|prompt)s?|q")
_WRONG = re.compile(r"\b(wrong|incorre|distra|errad|errón|fals|neto[čc]|kriv|pogre[šs])")
_RIGHT = re.compile(r"\b(right|correc?t|cert[ao]|to[čc]|answer|resp[ou]|odgovor|solu)\D*$")
# Inside a formula these part no cells, so noncharacters stand in while the table is read.
_SEPARATORS, _STAND_INS = ",;|", "\ufdd0\ufdd1\ufdd2"
_HIDE, _SHOW = str.maketrans(_SEPARATORS, _STAND_INS), str.maketrans(_STAND_INS, _SEPARATORS)
_HEAD_THE_COLUMNS = N_("Head the columns in row {row}: Question, Right answer, Wrong answer.")


class Question(NamedTuple):
    text: str
    right: str
    wrong: tuple[str, ...]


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
    text = LATEX.sub(lambda match: match[0].translate(_HIDE), text)
    rows, separator, _ = read_table(text, _RULES)
    header = next((row for row in rows if len(row.filled) > 1), None)
    if header and _is_header(header):  # lone cells above it are a title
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
    """A tab if there is one, else a semicolon or bar that most lines have, else a comma."""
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


def _tidied(raw: Iterable[Row]) -> list[Row]:
    rows = (Row(number, [" ".join(cell.split()) for cell in cells]) for number, cells in raw)
    return [row for row in rows if row.filled]


def _unreadable(row: int) -> Refusal:
    return Refusal("rows", N_("Row {row} cannot be read. Check its quotation marks."), row=row)


_RULES = Rules(_DECLARATION, _separator, strict_quotes, _tidied, _unreadable)


def _fault(row: Row, message: str, **values: object) -> Refusal:
    return Refusal("rows", message, row=row.number, **values)


def _headings(row: Row) -> list[str]:
    return [" ".join(re.findall(r"[^\W_]+", cell.casefold())) for cell in row.cells]


def _is_header(row: Row) -> bool:
    headings = _headings(row)
    names_answers = any(_RIGHT.search(each) or _WRONG.search(each) for each in headings)
    return any(_QUESTION.fullmatch(each) and (names_answers or each != "q") for each in headings)


def _check_commas(rows: list[Row], header: Row | None, lines: list[str]) -> None:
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
            raise _fault(row, message)


def _named_columns(header: Row, used: list[int]) -> list[int]:
    """The columns of the question, the right answer and the wrong answers, in that order."""
    names = dict(enumerate(_headings(header)))
    question = next(column for column, name in names.items() if _QUESTION.fullmatch(name))
    wrong = [column for column, name in names.items() if _WRONG.search(name)]
    right = [c for c, name in names.items() if _RIGHT.search(name) and c not in wrong]
    # After columns of choices, "Correct" may well hold a choice's letter.
    if len(right) != 1 or (not wrong and right[0] != question + 1):
        raise _fault(header, _HEAD_THE_COLUMNS)
    later = [c for c in used if c > right[0] and not (wrong and names.get(c))]
    return [question, right[0], *wrong, *later]


def _unnamed_columns(rows: list[Row], used: list[int]) -> list[int]:
    numbering = [str(number) for number in range(1, len(rows) + 1)]
    if len(used) > 3 and [row.cell(used[0]).rstrip(".)") for row in rows] == numbering:
        message = N_(
            "Row {row} starts with its number. Leave that column out, or add a row of headings: "
            "Question, Right answer, Wrong answer."
        )
        raise _fault(rows[0], message)
    if _may_be_header(rows):
        raise _fault(rows[0], _HEAD_THE_COLUMNS)
    # An empty column between others may be the right answers, forgotten.
    return list(range(used[0], used[-1] + 3))


def _may_be_header(rows: list[Row]) -> bool:
    """Whether the first row is like "Word, Translation, Wrong", and no other row says "wrong"."""
    first, *others = rows
    judged = [any(map(_WRONG.search, _headings(row)[1:])) for row in rows]
    is_terse = "?" not in first.filled[0] and len(first.filled[0].split()) <= 2
    is_suspect = _headings(first)[:2] == ["q", "a"] or (judged[0] and not any(judged[1:]))
    return bool(others) and is_terse and is_suspect


def _question(row: Row, columns: list[int]) -> Question:
    text, right, *others = (row.cell(column).translate(_SHOW) for column in columns)
    wrong = tuple(dict.fromkeys(filter(None, others)))
    if not (text and right and wrong):
        message = N_(
            "Row {row} needs a question, its right answer and at least one wrong answer, "
            "with tabs or semicolons between them."
        )
        raise _fault(row, message)
    if right in wrong:
        raise _fault(row, N_("Row {row} has “{answer}” as both right and wrong."), answer=right)
    for cell in (text, right, *wrong):
        _check_latex(row, cell)
    if len(text) > LONGEST_QUESTION or max(map(len, (right, *wrong))) > LONGEST_ANSWER:
        message = N_(
            "Row {row} is too long. A question can have {question} characters, "
            "and an answer {answer}."
        )
        raise _fault(row, message, question=LONGEST_QUESTION, answer=LONGEST_ANSWER)
    return Question(text, right, wrong)


def _check_latex(row: Row, cell: str) -> None:
    if re.search(r"\\[()]", LATEX.sub("", cell)):  # one end of a formula, without the other
        raise _fault(row, UNREADABLE, latex=cell[:LONGEST_QUESTION])
    for match in LATEX.finditer(cell):
        try:
            formula(match["latex"])
        except BadLatex as error:
            raise _fault(row, error.args[0], latex=match[0], deepest=DEEPEST) from error
