"""Which of a question's choices is right: by a key beside them, or a mark on one."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazesheets.readers.questions.question import Draft, RowFault, fault
from mazesheets.words import N_

CHOICE_WORD = (
    r"(?:option|choice|answer|alternativ[ea]|opci[oó]n|op[cç][aã]o|resp(?:uest|ost)a|odgovor"
    r"|opcija|izbor|response|ans|opt)"
)
_AND = re.compile(r"\s*(?:[,;&/]|\band\b)\s*|(?<=\d)\.(?=\d)")  # Excel may turn 1,3 into 1.3
_MARK = re.compile(
    r"\*\*(.+)\*\*|[*✓✔✅]\ufe0f? ?([^*]+)|([^*]+?) ?[*✓✔✅]\ufe0f?"
    r"|(.+?) ?[(\[](?:correct[ao]?|corret[ao]|right|točno|točan)(?: answer)?[)\]]",
    re.IGNORECASE,
)


class Keyed(NamedTuple):
    key: str
    choices: Sequence[str]


Way = Callable[[Keyed], list[int]]  # of reading a key: the places that it names, from 0


def by_text(row: Keyed) -> list[int]:
    for fold in str, str.casefold:
        folded = [fold(choice) for choice in row.choices]
        if row.key and fold(row.key) in folded:
            return [folded.index(fold(row.key))]
    return []


def by_letter(row: Keyed) -> list[int]:
    if spelt_out := re.fullmatch(r"\(?([a-h])(?:[.):]| [-–]) ?(.+)", row.key, re.IGNORECASE):
        place = ord(spelt_out[1].lower()) - ord("a")
        if by_text(Keyed(spelt_out[2], row.choices[place : place + 1])):
            return [place]
    return _places(row, "abcdefgh")


def by_number(row: Keyed) -> list[int]:
    return _places(row._replace(key=re.sub(r"[.,]0+$", "", row.key)), "12345678")


def _places(row: Keyed, labels: str) -> list[int]:
    label = re.compile(rf"(?:{CHOICE_WORD}[ _]?)?\(?([{labels}])[.)]?")
    found = [label.fullmatch(part) for part in _AND.split(row.key.lower())]
    places = [labels.index(match[1]) for match in found if match]
    is_valid = len(places) == len(found) and all(any(row.choices[p : p + 1]) for p in places)
    return places if is_valid else []


def best_ways(rows: Sequence[Keyed]) -> list[Way]:
    """The ways that read most keys of a column, places first. None, if no key can be read."""
    counts = {way: sum(bool(way(row)) for row in rows) for way in (by_letter, by_number, by_text)}
    return [way for way, count in counts.items() if count == max(counts.values()) > 0]


def stands_out(row: Keyed) -> bool:
    """Whether the key is unlike the choices, as "B" is among words, or "2" among 54, 56 and 58."""
    alike = r"[-−]?(\d|1[0-2])([.,/]\d+)?" if row.key[:1].isdigit() else r"[^\W\d]\W?"
    return not any(re.fullmatch(alike, choice) for choice in row.choices)


def is_wordy(row: Keyed) -> bool:
    return not any(re.search(r"\d", choice) for choice in row.choices)


def are_keys(rows: Sequence[Keyed], way: Way) -> bool:
    """Whether a column that could hold answers holds keys. A long one may have a few slips."""
    read = [row for row in rows if sum(map(bool, row.choices)) > 1 and len(way(row)) == 1]
    odd = [row for row in read if way is by_text or stands_out(row)]
    if len(odd) == 1 and len(read) == len(rows) <= 2:
        # One letter among chemical symbols is just another symbol, as 2 may be among numbers.
        is_terse = any(choice.isalpha() and len(choice) < 3 for choice in odd[0].choices)
        return is_wordy(odd[0]) if way is by_number else not is_terse
    if len(read) == len(rows) > 2 and way is by_letter:
        return bool(odd) and (len(odd) > 1 or min(map(len, filter(None, odd[0].choices))) > 2)
    return len(odd) > 1 and 3 * len(read) >= 2 * len(rows)


def from_key(number: int, text: str, row: Keyed, way: Way) -> Draft | RowFault:
    places = way(row) or by_text(row)
    if not places and stands_out(row):
        places = by_letter(row) or (by_number(row) if is_wordy(row) else [])
    if row.key and not places:
        message = N_("In row {row}, “{answer}” names none of the choices.")
        return fault(number, message, answer=row.key[:60])
    return from_places(number, text, row.choices, places)


def unmarked(choice: str) -> str:
    """Without the star, tick, bold type or "(correct)" that marks it as right."""
    match = _MARK.fullmatch(choice)
    return next(filter(None, match.groups())) if match else choice


def marked(choices: Sequence[str]) -> list[int]:
    return [place for place, choice in enumerate(choices) if unmarked(choice) != choice]


def from_marks(number: int, text: str, choices: Sequence[str]) -> Draft | RowFault:
    return from_places(number, text, list(map(unmarked, choices)), marked(choices))


def from_places(
    number: int, text: str, choices: Sequence[str], places: list[int]
) -> Draft | RowFault:
    if not places:
        message = N_("Row {row} does not say which answer is right. Put a star before it.")
        return fault(number, message)
    if len(set(places)) > 1:
        return fault(number, N_("Row {row} has more than one right answer. A maze needs just one."))
    wrong = (choice for place, choice in enumerate(choices) if place not in places)
    return Draft(number, text, choices[places[0]], tuple(filter(None, wrong)))
