"""Questions with lettered choices under them: Moodle's Aiken format, or a test as it is typed."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from mazesheets.readers.questions import keys, pairs
from mazesheets.readers.questions.labels import choices_on, letter_of, without_letter
from mazesheets.readers.questions.question import FALSE, TRUE, Draft, RowFault, aside, fault
from mazesheets.readers.questions.typed.items import Item, items_of
from mazesheets.readers.questions.typed.lines import lines_of
from mazesheets.readers.questions.typed.listed_keys import hand_out
from mazesheets.words import N_

_LETTERS = N_("The choices of the question in row {row} skip or repeat a letter.")
_NO_CHOICES = N_("Row {row} has a key, but no lettered choices.")
_EXPLAINED = re.compile(r"\(?([a-z])(?:[.):,]| [-–—(]| because) ?(.+)", re.I)


def is_test(text: str) -> bool:
    """Whether questions have choices or answers under them, and are not the rows of a table."""
    raw = [line.strip() for line in text.split("\n")]
    if _are_rows([*filter(None, raw)], "\t;|"):
        return False
    items = items_of(lines_of(text))
    if _is_lettered_list(items) and pairs.as_table(text):
        return False
    for item in items:
        if item.text and choices_on(item.choices):
            rows = [*filter(None, raw[item.row - 1 :])][:3]
            is_one_row = item.choices[0] in rows[0] and bool(re.search("[\t;]", rows[0]))
            return not (_are_rows(rows, "\t;|,") or (is_one_row and not item.keys))
    answered = [item for item in items if item.keys and (item.number or "?" in item.text)]
    return len(answered) > 1 and not any(re.search("[;|]", item.keys[0]) for item in answered)


def _is_lettered_list(items: list[Item]) -> bool:
    """Whether the letters follow a title, with no sign of a question or of a right answer."""
    asks = any(item.keys or item.number or "?" in item.text for item in items)
    lists = [choices_on(item.choices) for item in items if item.choices]
    return not asks and len(lists) == 1 and not keys.marked(lists[0])


def _are_rows(lines: Sequence[str], separators: str) -> bool:
    # A tab after a number or a letter is Word's, and parts no cells.
    cells = [re.sub(r"(?:^|\t)\*?\(?(?:\d+|\w)[.)]\t", "", line) for line in lines]
    return any(all(line.count(mark) > 1 for line in cells) for mark in separators)


def drafts(text: str) -> list[Draft | RowFault]:
    items = items_of(lines_of(text))
    left_over = hand_out(items)
    for item in items:
        _letter_bare_choices(item)
    asked = [(item, _keyed(item)) for item in items if not item.is_key]
    way = keys.convention([entry for _, entries in asked for entry in entries])
    has_choices = any(item.choices for item in items)
    return [*left_over, *(_draft(item, entries, way, has_choices) for item, entries in asked)]


def _letter_bare_choices(item: Item) -> None:
    """Lines under a question are its choices, if its answer is one of them."""
    bare = [pairs.LIST_MARK.sub("", line) for line in item.lines[1:]]
    is_asked = item.lines[0].endswith(("?", ":", ")")) and not item.choices
    if not is_asked or not item.keys or not 1 < len(bare) <= len(ascii_lowercase):
        return
    entry = keys.Keyed(item.keys[0], bare)
    places = keys.by_number(entry) if item.statements == len(bare) else []
    if places := keys.by_text(entry) or places:
        item.choices = [f"{a}) {each}" for a, each in zip(ascii_lowercase, bare, strict=False)]
        item.lines, item.keys = item.lines[:1], [item.choices[place] for place in places]


def _keyed(item: Item) -> list[keys.Keyed]:
    """Its choices, once with each key that it has, or with none."""
    lettered = choices_on(item.choices)
    choices, letters = [*map(without_letter, lettered)], "".join(map(letter_of, lettered))
    return [_unexplained(keys.Keyed(key, choices, letters)) for key in item.keys or [""]]


def _unexplained(entry: keys.Keyed) -> keys.Keyed:
    """The letter alone of "B, as it is red". Not of "B) Venus", if Venus is another choice."""
    explained = _EXPLAINED.fullmatch(entry.key)
    if not explained or keys.by_text(entry) or keys.by_letter(entry):
        return entry
    if keys.by_text(entry._replace(key=explained[2].strip("()"))):
        return entry
    return entry._replace(key=f"{explained[1]})")


def _draft(
    item: Item, entries: list[keys.Keyed], way: keys.Way | None, has_choices: bool
) -> Draft | RowFault:
    row, text, entry = item.row, item.text, entries[0]
    if item.is_title:
        return aside(row)
    if not item.choices:
        answer = {"T": TRUE, "F": FALSE}.get(entry.key, entry.key)
        is_letter = has_choices and re.fullmatch(r"[a-e]\W?", entry.key, re.IGNORECASE)
        return fault(row, _NO_CHOICES) if is_letter else Draft(row, text, answer)
    if not entry.choices:
        return fault(row, _LETTERS)
    if not entry.key:
        return keys.from_marks(row, text, entry)
    # "Answer: C" under a), b) and c) is not written as the letters are.
    is_alike = entry.key.isupper() == re.sub(r"\W", "", item.choices[0])[0].isupper()
    return keys.from_all(row, text, entries, way if is_alike or way is keys.by_text else None)
