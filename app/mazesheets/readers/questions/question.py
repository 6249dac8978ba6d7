"""A question, and what it must have before it can be printed."""

import re
from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.draw.latex import DEEPEST, LATEX, UNREADABLE, BadLatex, formula
from mazesheets.options.text import is_garbled
from mazesheets.words import N_, Refusal

LONGEST_QUESTION, LONGEST_ANSWER = 200, 60
TRUE, FALSE = N_("True"), N_("False")
GARBLED = N_("Some letters arrived garbled. Type them again, or use UTF-8.")
NOT_A_CHOICE = N_("Row {row} is not a multiple-choice or true-or-false question.")


class Draft(NamedTuple):
    """A question as its row gives it. Any part may be missing."""

    row: int
    text: str
    right: str
    wrong: tuple[str, ...] = ()
    letters: str = ""  # of the right answer and each wrong one, if they came as ordered choices


class RowFault(Refusal):
    """Why a row gives no question. The other rows can still be read."""

    @property
    def row(self) -> int:
        return int(str(self.values["row"]))


class Aside(RowFault):
    """A row that was never meant as a question, such as a title."""


def fault(row: int, message: str, **values: object) -> RowFault:
    return RowFault("rows", message, row=row, **values)


def aside(row: int) -> Aside:
    return Aside("rows", N_("Row {row} looks like a title, headings or a note."), row=row)


def checked(draft: Draft) -> Question | RowFault:
    row, text, right, others, _ = draft
    wrong = tuple(dict.fromkeys(filter(None, others)))
    cells = (text, right, *wrong)
    if not (text and right and (wrong or right in (TRUE, FALSE))):
        message = N_(
            "Row {row} needs a question, its right answer and at least one wrong answer, "
            "with tabs or semicolons between them."
        )
        return fault(row, message)
    if right in wrong:
        return fault(row, N_("Row {row} has “{answer}” as both right and wrong."), answer=right)
    if any(map(is_garbled, cells)):
        return fault(row, GARBLED)
    for cell in cells:
        if bad_latex := _latex_fault(row, cell):
            return bad_latex
    if len(text) > LONGEST_QUESTION or max(map(len, cells[1:])) > LONGEST_ANSWER:
        message = N_(
            "Row {row} is too long. A question can have {question} characters, "
            "and an answer {answer}."
        )
        return fault(row, message, question=LONGEST_QUESTION, answer=LONGEST_ANSWER)
    return Question(text, right, wrong)


def _latex_fault(row: int, cell: str) -> RowFault | None:
    if re.search(r"\\[()]", LATEX.sub("", cell)):  # one end of a formula, without the other
        return fault(row, UNREADABLE, latex=cell[:LONGEST_QUESTION])
    for match in LATEX.finditer(cell):
        try:
            formula(match["latex"])
        except BadLatex as error:
            return fault(row, error.args[0], latex=match[0], deepest=DEEPEST)
    return None
