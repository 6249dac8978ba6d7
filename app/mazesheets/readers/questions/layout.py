"""What each column of a table is for, and the questions that follow from that."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from mazesheets.readers.questions import keys
from mazesheets.readers.questions.question import Draft, RowFault, fault
from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal

HEAD_THE_COLUMNS = N_("Head the columns in row {row}: Question, Right answer, Wrong answer.")


class Role(StrEnum):
    QUESTION = auto()
    RIGHT = auto()  # the answer itself
    WRONG = auto()
    CHOICE = auto()  # right or wrong, as the key or a mark says
    KEY = auto()  # a choice's letter, number or text
    IGNORE = auto()


class Layout(NamedTuple):
    roles: list[Role]
    doubt: RowFault | None = None  # with one, the roles are only a guess


def columns_of(roles: Sequence[Role], *wanted: Role) -> list[int]:
    return [column for column, role in enumerate(roles) if role in wanted]


def keyed(rows: Sequence[Row], key: int, choices: Sequence[int]) -> list[keys.Keyed]:
    return [keys.Keyed(row.cell(key), list(map(row.cell, choices))) for row in rows]


def chosen_layout(names: str, width: int) -> Layout:
    """From roles with commas between them, as the teacher chose them."""
    try:
        roles = [Role(name.strip().lower()) for name in names.split(",")]
    except ValueError:
        raise Refusal("columns", N_("Choose one of: {choices}."), choices=", ".join(Role)) from None
    if len(roles) < width:
        raise Refusal("columns", N_("Say what each of the {count} columns holds."), count=width)
    answers = len(columns_of(roles, Role.RIGHT, Role.KEY))
    has_choices = Role.CHOICE in roles or (Role.KEY in roles and Role.WRONG in roles)
    is_keyed = Role.RIGHT in roles or has_choices
    if roles.count(Role.QUESTION) != 1 or answers > 1 or not is_keyed:
        message = N_(
            "Choose one column of questions, and either one of right answers "
            "or the choices and their key."
        )
        raise Refusal("columns", message)
    return Layout(roles)


def drafts(rows: list[Row], roles: list[Role], in_order: list[int]) -> list[Draft | RowFault]:
    """`in_order` are the columns of choices, as a key counts them."""
    question = roles.index(Role.QUESTION)
    choices, wrong = columns_of(roles, Role.CHOICE), columns_of(roles, Role.WRONG)
    if Role.RIGHT in roles:
        right = roles.index(Role.RIGHT)
        return [_with_answer(row, question, right, wrong, choices) for row in rows]
    if Role.KEY not in roles:
        return [keys.from_marks(r.number, r.cell(question), [*map(r.cell, in_order)]) for r in rows]
    entries = keyed(rows, roles.index(Role.KEY), in_order)
    way, *_ = keys.best_ways(entries) or [keys.by_text]
    for row, entry in zip(rows, entries, strict=True):
        if entry.key == "0" and way is keys.by_number and not keys.by_text(entry):
            message = N_("In row {row} the key is 0. Number the choices from 1, or use letters.")
            raise fault(row.number, message)
    return [
        keys.from_key(row.number, row.cell(question), entry, way)
        if any(entry.choices)
        else Draft(row.number, row.cell(question), entry.key)
        for row, entry in zip(rows, entries, strict=True)
    ]


def _with_answer(
    row: Row, question: int, right: int, wrong: list[int], choices: list[int]
) -> Draft:
    answer = row.cell(right)
    others = (row.cell(c) for c in sorted(wrong + choices) if c in wrong or row.cell(c) != answer)
    return Draft(row.number, row.cell(question), answer, tuple(filter(None, others)))
