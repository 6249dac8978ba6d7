"""Tables that say of each choice whether it is right: Blackboard's, or a row for each choice."""

import re
from collections.abc import Sequence

from mazesheets.readers.questions import headings, keys
from mazesheets.readers.questions.layout import Role
from mazesheets.readers.questions.question import NOT_A_CHOICE, Draft, RowFault, aside, fault
from mazesheets.readers.table import Row
from mazesheets.words import N_

_BLACKBOARD = {"correct", "incorrect"}
_YES = re.compile(
    r"1(\.0+)?|100%?|true|yes|y|[x*✓✔]|correct|right|s[ií]m?|da|točno|verdade(i?ro)", re.I
)
_NO = re.compile(r"|0(\.0+|%)?|false|no?|[-✗]|incorrect|wrong|não|ne|netočno|falso", re.IGNORECASE)
_NO_VERDICT = N_("In row {row}, “{answer}” does not say whether the choice is right.")


def drafts(rows: list[Row]) -> list[Draft | RowFault]:
    """Empty if the table is of another kind."""
    header = headings.find_header(rows)
    is_blackboard = any(map(_has_verdicts, rows)) or (
        any(map(_is_true_or_false, rows)) and all(row.cell(0).isupper() for row in rows)
    )
    return [*map(_blackboard, rows)] if is_blackboard and not header else _by_rows(rows, header)


def _blackboard(row: Row) -> Draft | RowFault:
    """A type, a question, then each answer and whether it is correct."""
    if _is_true_or_false(row):
        return Draft(row.number, row.cell(1), row.cell(2))
    if not _has_verdicts(row):
        return fault(row.number, NOT_A_CHOICE)
    right = [place for place, word in enumerate(row.cells[3::2]) if word.lower() == "correct"]
    return keys.from_places(row.number, row.cell(1), keys.Keyed("", row.cells[2::2]), right)


def _has_verdicts(row: Row) -> bool:
    verdicts = {cell.lower() for cell in row.cells[3::2]}
    return row.cell(0).upper() in ("MC", "MA") and bool(verdicts) and verdicts <= _BLACKBOARD


def _is_true_or_false(row: Row) -> bool:
    return row.cell(0) == "TF" and row.cell(2).lower() in ("true", "false")


def _by_rows(table: list[Row], header: Row | None) -> list[Draft | RowFault]:
    """The question is repeated, or left blank, beside each further choice."""
    named = headings.roles_of(header) if header else []
    top = header or next((row for row in table if len(row.filled) > 1), table[0])
    above, rows = table[: table.index(top)], table[table.index(top) + bool(header) :]
    if not rows or Role.WRONG in named:
        return []
    ignored = {column for column, role in enumerate(named) if role is Role.IGNORE}
    columns = sorted({*range(max(len(row.cells) for row in rows))} - ignored)
    asking = [c for c in columns if 2 * len(_groups(rows, c)) <= len(rows)]
    if header:
        asking = [c for c in asking if Role.QUESTION in named[c : c + 1]]
    if not asking:
        return []
    question = max(asking, key=lambda column: _length(rows, column))
    groups = _groups(rows, question)
    others = [c for c in columns if c > question or (c < question and any(named[c : c + 1]))]
    varied = [c for c in others if _mostly([len({r.cell(c) for r in g}) > 1 for g in groups])]
    verdict = next((c for c in reversed(others) if _holds_verdicts(groups, c)), None)
    varied = [column for column in varied if column != verdict]
    choices = [column for column in varied if not _counts(groups, column)] or varied[-1:]
    if len(choices) != 1:
        return []
    key = next((c for c in others if Role.RIGHT in named[c : c + 1] and c not in choices), None)
    found = [_grouped(group, question, choices[0], verdict, key) for group in groups]
    if not _mostly([isinstance(each, Draft) for each in found]) and verdict is None:
        return []
    return [*(aside(row.number) for row in above), *found]


def _groups(rows: list[Row], question: int) -> list[list[Row]]:
    groups: list[list[Row]] = []
    for row in rows:
        if groups and row.cell(question) in ("", groups[-1][0].cell(question)):
            groups[-1].append(row)
        else:
            groups.append([row])
    return groups


def _grouped(
    rows: list[Row], question: int, choice: int, verdict: int | None, key: int | None
) -> Draft | RowFault:
    number, text = rows[0].number, rows[0].cell(question)
    entry = keys.entry(rows[0].cell(key), [row.cell(choice) for row in rows])
    if verdict is None:
        return keys.from_all(number, text, [entry], way=None)
    for row in rows:
        if not _is_verdict(row.cell(verdict)):
            return fault(row.number, _NO_VERDICT, answer=row.cell(verdict)[:60])
    right = [place for place, row in enumerate(rows) if _YES.fullmatch(row.cell(verdict))]
    return keys.from_places(number, text, entry, right)


def _holds_verdicts(groups: list[list[Row]], column: int) -> bool:
    is_known = _mostly([_is_verdict(row.cell(column)) for rows in groups for row in rows], 0.7)
    counts = [sum(bool(_YES.fullmatch(row.cell(column))) for row in rows) for rows in groups]
    return is_known and _mostly([count == 1 for count in counts], 0.4)


def _is_verdict(cell: str) -> bool:
    return bool(_YES.fullmatch(cell) or _NO.fullmatch(cell))


def _counts(groups: list[list[Row]], column: int) -> bool:
    """Whether it only letters or numbers the choices."""
    labels = ("".join(row.cell(column).strip("().").lower() for row in rows) for rows in groups)
    return all("abcdefghijkl".startswith(each) or "123456789".startswith(each) for each in labels)


def _length(rows: list[Row], column: int) -> int:
    return sum(len(row.cell(column)) for row in rows)


def _mostly(truths: Sequence[bool], share: float = 0.5) -> bool:
    return sum(truths) > share * len(truths)
