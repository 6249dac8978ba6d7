"""The layout of a table with no headings: question, right, wrong, unless its cells differ."""

import re

from mazesheets.readers.questions import keys
from mazesheets.readers.questions.layout import Layout, Role, keyed
from mazesheets.readers.questions.pairs import LIST_MARK
from mazesheets.readers.questions.question import RowFault, fault
from mazesheets.readers.table import Row
from mazesheets.words import N_

_NUMBERING = re.compile(r"(?:[QP#] ?)?\d+[.)]?", re.IGNORECASE)
_KEY_OR_NOT = N_(
    "Column {column} may say which answer is right, or hold something else. "
    "Add a row of headings, such as: Question, A, B, C, Correct option."
)
_STRAY_MARK = N_(
    "Row {row} marks an answer as right, but most rows do not. Mark one in every row, "
    "or add a row of headings: Question, Right answer, Wrong answer."
)


def without_list_marks(rows: list[Row]) -> list[Row]:
    """Without the "1." or the bullet before each question, in its cell or in one of its own."""
    asked = [row for row in rows if len(row.filled) > 1]
    texts = [LIST_MARK.sub("", f"{row.cell(0)} ").strip() for row in asked]
    is_list = all(text != row.cell(0) for text, row in zip(texts, asked, strict=True))
    if not is_list or len(asked) < 2 or (all(texts) and len({*texts}) == 1):
        return rows
    if not any(texts) and all(len(row.filled) == 2 for row in asked):
        return rows  # nothing else could be the question
    return [
        Row(row.number, [LIST_MARK.sub("", f"{row.cell(0)} ").strip(), *row.cells[1:]])
        for row in rows
    ]


def with_keys_aligned(rows: list[Row]) -> list[Row]:
    """Typed rows have more or fewer choices, so the keys at their ends need one column."""
    width = max(len(row.cells) for row in rows)
    ends = [keys.Keyed(row.cells[-1], row.cells[1:-1]) for row in rows]
    if not (
        keys.are_keys(ends, keys.by_letter)
        or keys.are_keys(ends, keys.by_number)
        or _are_repeats(ends)
    ):
        return rows
    return [
        Row(number, [*cells[:-1], *[""] * (width - len(cells)), cells[-1]])
        if _names_a_choice(end)
        else Row(number, cells)
        for (number, cells), end in zip(rows, ends, strict=True)
    ]


def unheaded_layout(rows: list[Row], width: int) -> Layout:
    used = [column for column in range(width) if any(row.cell(column) for row in rows)]
    question = _question_column(rows, used)
    # An empty column between others may be the right answers, forgotten.
    answers = list(range(question + 1, max(width, question + 2)))
    roles, doubt = _answer_roles(rows, question, answers)
    if _only_counts(rows, used, question):
        message = N_(
            "Row {row} starts with its number. Leave that column out, or add a row of headings: "
            "Question, Right answer, Wrong answer."
        )
        doubt = fault(rows[0].number, message)
        if len(answers) > 1:
            question += 1
            roles, _ = _answer_roles(rows, question, answers[1:])
    return Layout([*[Role.IGNORE] * question, Role.QUESTION, *roles], doubt)


def _only_counts(rows: list[Row], used: list[int], question: int) -> bool:
    """Whether 1, 2, 3 may number the rows. In "1, uno" and "1, uno, dos" they are the questions."""
    cells = [row.cell(question) for row in rows]
    if [cell.rstrip(".)") for cell in cells] != [str(n) for n in range(1, len(rows) + 1)]:
        return False
    if len(used) > 3 or not cells[0].isdecimal():
        return True
    first, second = ({row.cell(question + step) for row in rows} for step in (1, 2))
    is_wordy = not any(re.search(r"\d", cell) for cell in first)
    return len(used) == 3 and len(rows) > 2 and is_wordy and first.isdisjoint(second)


def _question_column(rows: list[Row], used: list[int]) -> int:
    """The first, unless it only numbers the questions or names their topic."""
    if len(used) < 3:
        return used[0]
    first, second, *later = ([row.cell(column) for row in rows] for column in used)
    asks = _mostly([cell.endswith(("?", "…", "__")) for cell in second])
    answers_ask = any(cell.endswith("?") for cells in later for cell in cells)
    is_longest = all(2 * len("".join(cells)) < len("".join(second)) for cells in later)
    if all(map(_NUMBERING.fullmatch, first)):
        has_prefix = len(rows) > 1 and all(cell[0] in "Qq" for cell in first)
        is_label = (asks and not answers_ask) or (has_prefix and is_longest)
    else:
        is_topic = all(len(cell.split()) <= 3 and "?" not in cell for cell in first)
        is_label = is_topic and asks and is_longest and not answers_ask
    return used[1] if is_label else used[0]


def _answer_roles(rows: list[Row], question: int, answers: list[int]) -> Layout:
    """The first answer is the right one only if no key, mark or letter is then left over."""
    for key in [*answers[:1:-1], answers[0]]:
        is_first, is_last = key == answers[0], key == answers[-1]
        choices = answers[1:] if is_first else [column for column in answers if column < key]
        entries = keyed(rows, key, choices)
        roles = [
            Role.KEY if c == key else Role.CHOICE if c in choices else Role.IGNORE for c in answers
        ]
        doubt: RowFault | None = fault(rows[0].number, _KEY_OR_NOT, column=key + 1)
        if keys.are_keys(entries, keys.by_letter) and (is_last or len(rows) > 1):
            return Layout(roles, None if is_last else doubt)
        if _are_repeats(entries):
            # The last wrong answer may have been typed twice to fill the row.
            is_padding = not is_first and all(e.key == e.choices[-1] for e in entries)
            way, *_ = keys.best_ways(entries)
            is_place = any(way(e) != keys.by_text(e) for e in entries if keys.by_text(e))
            return Layout(roles, doubt if is_padding or is_place else None)
        if keys.are_keys(entries, keys.by_number) and not is_first:
            return Layout(roles, doubt)  # they may be marks
    cells = [[*map(row.cell, answers)] for row in rows]
    marked = [
        row
        for row, choices in zip(rows, cells, strict=True)
        if keys.has_one_mark(row.cell(question), choices) and len(choices) > 1
    ]
    are_lettered = all(keys.entry("", choices).choices != choices for choices in cells)
    is_each_marked = len(rows) > 1 and all(len(keys.marked(choices)) == 1 for choices in cells)
    if are_lettered or 2 * len(marked) >= len(rows) or (marked and is_each_marked):
        return Layout([Role.CHOICE] * len(answers))
    doubt = fault(marked[0].number, _STRAY_MARK) if marked else None
    return Layout([Role.RIGHT, *[Role.WRONG] * (len(answers) - 1)], doubt)


def _mostly(truths: list[bool]) -> bool:
    return 2 * sum(truths) > len(truths)


def _has_choices(entry: keys.Keyed) -> bool:
    return sum(map(bool, entry.choices)) > 1


def _names_a_choice(entry: keys.Keyed) -> bool:
    return bool(keys.by_letter(entry) or keys.by_number(entry) or keys.by_text(entry))


def _are_repeats(entries: list[keys.Keyed]) -> bool:
    repeats = [_has_choices(e) and bool(e.key) and e.key in e.choices for e in entries]
    if len(entries) == 1:
        return repeats[0] and entries[0].key in entries[0].choices[:-1]
    return _mostly(repeats)
