"""From text or cells to questions. Every other row that holds anything is reported."""

import re
from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.readers.questions import gift, typed, verdicts
from mazesheets.readers.questions.cells import (
    MOST_ROWS,
    Cells,
    cells_in,
    too_many_rows,
    with_pairs_parted,
)
from mazesheets.readers.questions.completing import completed
from mazesheets.readers.questions.headings import PLAIN_HEADINGS
from mazesheets.readers.questions.markup import as_shown
from mazesheets.readers.questions.question import Aside, Draft, RowFault, checked, fault
from mazesheets.readers.questions.references import self_contained
from mazesheets.readers.questions.tables import NO_TABLE, Shown, Told, read_cells, unclear
from mazesheets.readers.workbook import NO_RESULT, SHOWS_ERROR, cell_fault
from mazesheets.words import N_, Refusal

UNTOLD = Told()
MOST_LINES = 20 * MOST_ROWS  # a typed question takes several

_ABOUT_ERRORS = re.compile(r"\b(erro|excel|spreadsheet|f[oó]rmul|gre[šs]k)(?!\w*!)", re.IGNORECASE)
_WITHOUT_VALUE = {
    SHOWS_ERROR: N_("Row {row} has a spreadsheet’s error in place of a value."),
    NO_RESULT: N_(
        "Row {row} has a formula that was never worked out. "
        "Open the file in a spreadsheet program and save it again."
    ),
}


class Reading(NamedTuple):
    questions: list[Question]  # at least one
    skipped: list[RowFault]
    shown: Shown

    def all_questions(self) -> list[Question]:
        """The questions, or a refusal if one was lost. For printing without a preview."""
        for each in self.skipped:
            if not isinstance(each, Aside):
                raise each
        return self.questions


def read_text(text: str, told: Told = UNTOLD) -> Reading:
    """`text` has been through `clean_lines`."""
    if len(re.findall(".+", text)) > MOST_LINES:
        raise too_many_rows()
    is_table = told.columns or text.startswith("\t".join(PLAIN_HEADINGS))
    if not is_table and gift.is_gift(text):
        return _finished(gift.drafts(text), NO_TABLE)
    if not is_table and typed.is_test(text):
        return _finished(typed.drafts(text), NO_TABLE)
    return read_table(cells_in(text), told)


def read_table(cells: Cells, told: Told) -> Reading:
    if not cells.rows:
        raise no_questions()
    if not told.columns and (found := verdicts.drafts(cells.rows)):
        return _finished(found, NO_TABLE)
    return _finished(*read_cells(cells if told.columns else with_pairs_parted(cells), told))


def no_questions() -> Refusal:
    return Refusal("rows", N_("There are no questions. Paste them, or choose a file."))


def _printable(draft: Draft) -> Draft | RowFault:
    causes = filter(None, map(cell_fault, (draft.text, draft.right, *draft.wrong)))
    if not _ABOUT_ERRORS.search(draft.text) and (cause := next(causes, None)):
        return fault(draft.row, _WITHOUT_VALUE[cause])
    return self_contained(as_shown(draft))


def _finished(found: list[Draft | RowFault], shown: Shown) -> Reading:
    if len(found) > MOST_ROWS:
        message = N_("Give 1 to {most} questions; this has {count}.")
        raise Refusal("rows", message, most=MOST_ROWS, count=len(found))
    found = [_printable(d) if isinstance(d, Draft) else d for d in found]
    drafts = completed([d for d in found if isinstance(d, Draft)])
    results = [*map(checked, drafts), *(each for each in found if isinstance(each, RowFault))]
    questions = [each for each in results if isinstance(each, Question)]
    skipped = sorted((each for each in results if isinstance(each, RowFault)), key=lambda f: f.row)
    if not questions:
        raise unclear(next((f for f in skipped if not isinstance(f, Aside)), no_questions()), shown)
    return Reading(questions, skipped, shown)
