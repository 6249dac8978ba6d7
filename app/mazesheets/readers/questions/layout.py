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


def keyed(rows: Sequence[Row], key: int | None, choices: Sequence[int]) -> list[keys.Keyed]:
    return [keys.entry(row.cell(key), list(map(row.cell, choices))) for row in rows]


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
    entries = keyed(rows, roles.index(Role.KEY) if Role.KEY in roles else None, in_order)
    asked = [(row.number, row.cell(question), e) for row, e in zip(rows, entries, strict=True)]
    if Role.KEY not in roles:
        return [keys.from_marks(*each) for each in asked]
    way, *_ = keys.best_ways(entries) or [keys.by_text]
    for row, entry in zip(rows, entries, strict=True):
        if entry.key == "0" and way is keys.by_number and not keys.by_text(entry):
            message = N_("In row {row} the key is 0. Number the choices from 1, or use letters.")
            raise fault(row.number, message)
    is_mixed = way is not keys.by_number and not all(way(e) or not keys.by_text(e) for e in entries)
    is_marked = 2 * sum(keys.has_one_mark(text, e.choices) for _, text, e in asked) > len(asked)
    return [
        keys.from_all(number, text, [entry], None if is_mixed else way, is_marked)
        if any(entry.choices)
        else Draft(number, text, entry.key)
        for number, text, entry in asked
    ]


def _with_answer(
    row: Row, question: int, right: int, wrong: list[int], choices: list[int]
) -> Draft:
    answer = row.cell(right)
    others = (row.cell(c) for c in sorted(wrong + choices) if c in wrong or row.cell(c) != answer)
    return Draft(row.number, row.cell(question), answer, tuple(filter(None, others)))
