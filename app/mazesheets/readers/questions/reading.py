"""From text or cells to questions. Every other row that holds anything is reported."""

from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.readers.questions import blackboard, lettered
from mazesheets.readers.questions.cells import MOST_ROWS, Cells, cells_in
from mazesheets.readers.questions.completing import completed
from mazesheets.readers.questions.headings import find_header
from mazesheets.readers.questions.question import Aside, Draft, RowFault, checked
from mazesheets.readers.questions.tables import NO_TABLE, Shown, Told, read_cells, unclear
from mazesheets.words import N_, Refusal

UNTOLD = Told()


class Reading(NamedTuple):
    questions: list[Question]  # at least one
    skipped: list[RowFault]
    shown: Shown

    def all_questions(self) -> list[Question]:
        """The questions, or a refusal if one was lost. For printing without a preview."""
        for fault in self.skipped:
            if not isinstance(fault, Aside):
                raise fault
        return self.questions


def read_text(text: str, told: Told = UNTOLD) -> Reading:
    """`text` has been through `clean_lines`."""
    if not told.columns and lettered.is_lettered(text):
        return _finished(lettered.drafts(text), NO_TABLE)
    return read_table(cells_in(text), told)


def read_table(cells: Cells, told: Told) -> Reading:
    if not cells.rows:
        raise no_questions()
    if not told.columns and blackboard.is_blackboard(cells.rows) and not find_header(cells.rows):
        return _finished(blackboard.drafts(cells.rows), NO_TABLE)
    return _finished(*read_cells(cells, told))


def no_questions() -> Refusal:
    return Refusal("rows", N_("There are no questions. Paste them, or choose a file."))


def _finished(found: list[Draft | RowFault], shown: Shown) -> Reading:
    if len(found) > MOST_ROWS:
        message = N_("Give 1 to {most} questions; this has {count}.")
        raise Refusal("rows", message, most=MOST_ROWS, count=len(found))
    drafts = completed([d for d in found if isinstance(d, Draft)])
    results = [*map(checked, drafts), *(each for each in found if isinstance(each, RowFault))]
    questions = [each for each in results if isinstance(each, Question)]
    skipped = sorted((each for each in results if isinstance(each, RowFault)), key=lambda f: f.row)
    if not questions:
        raise unclear(next((f for f in skipped if not isinstance(f, Aside)), no_questions()), shown)
    return Reading(questions, skipped, shown)
