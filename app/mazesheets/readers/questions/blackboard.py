"""Blackboard's upload format: a type, a question, then each answer and whether it is correct."""

from mazesheets.readers.questions.keys import from_places
from mazesheets.readers.questions.question import Draft, RowFault, fault
from mazesheets.readers.table import Row
from mazesheets.words import N_

_VERDICTS = {"correct", "incorrect"}


def is_blackboard(rows: list[Row]) -> bool:
    return any(_has_verdicts(row) for row in rows) or (
        any(map(_is_true_or_false, rows)) and all(row.cell(0).isupper() for row in rows)
    )


def drafts(rows: list[Row]) -> list[Draft | RowFault]:
    return list(map(_draft, rows))


def _draft(row: Row) -> Draft | RowFault:
    if _is_true_or_false(row):
        return Draft(row.number, row.cell(1), row.cell(2))
    if not _has_verdicts(row):
        return fault(
            row.number, N_("Row {row} is not a multiple-choice or true-or-false question.")
        )
    right = [place for place, word in enumerate(row.cells[3::2]) if word.lower() == "correct"]
    return from_places(row.number, row.cell(1), row.cells[2::2], right)


def _has_verdicts(row: Row) -> bool:
    verdicts = {cell.lower() for cell in row.cells[3::2]}
    return row.cell(0).upper() in ("MC", "MA") and bool(verdicts) and verdicts <= _VERDICTS


def _is_true_or_false(row: Row) -> bool:
    return row.cell(0) == "TF" and row.cell(2).lower() in ("true", "false")
