"""Which of a question's choices is right: by a key beside them, or a mark on one."""

import re
from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from mazesheets.readers.questions.labels import are_lettered, letter_of, without_letter
from mazesheets.readers.questions.question import Draft, RowFault, fault
from mazesheets.words import N_

CHOICE_WORD = (
    r"(?:option|choice|answer|alternativ[ea]|opci[oó]n|op[cç][aã]o|resp(?:uest|ost)a|odgovor"
    r"|opcija|izbor|response|ans|opt)"
)
_AND = re.compile(r"\s*(?:[,;&/]|\band\b)\s*|(?<=\d)\.(?=\d)")  # Excel may turn 1,3 into 1.3
_LABEL = re.compile(rf"(?:{CHOICE_WORD}:?[ _]?)?[(\[]?([a-z]|\d+)[.)\]]?\.?")
_TIMES = re.compile(r"(?<=\w) ?\* ?(?=\w)")
_MARK = re.compile(
    r"\*\*(.+)\*\*|[*✓✔✅]\ufe0f? ?([^*]+)|([^*]+?) ?[*✓✔✅]\ufe0f?"
    r"|(.+?) ?[(\[](?:correct[ao]?|corret[ao]|right|točno|točan)(?: answer)?[)\]]"
    r"|(.+?) ?(?:<-+|←| [-–]) ?correct(?: answer)?",
    re.IGNORECASE,
)


class Keyed(NamedTuple):
    key: str
    choices: Sequence[str]
    letters: str = ascii_lowercase  # of the choices


def entry(key: str, cells: Sequence[str]) -> Keyed:
    """Cells such as "A) Venus" and "B) Mars" lose their letters."""
    filled = [*filter(None, cells)]
    is_lettered = are_lettered(filled) and letter_of(filled[0]) == "a"
    if not is_lettered:
        return Keyed(key, cells)
    return Keyed(without_letter(key) if key in cells else key, [*map(without_letter, cells)])


Way = Callable[[Keyed], list[int]]  # of reading a key: the places that it names, from 0


def by_text(row: Keyed) -> list[int]:
    for fold in str, str.casefold, lambda text: text.casefold().rstrip("."):
        folded = [fold(choice) for choice in row.choices]
        if row.key and fold(row.key) in folded:
            return [folded.index(fold(row.key))]
    return []


def by_letter(row: Keyed) -> list[int]:
    """Of "B", and of "B) Mars" if that is what B says."""
    if spelt_out := re.fullmatch(r"\(?([a-z])(?:[.):]| [-–(]) ?(.+)", row.key, re.IGNORECASE):
        place = row.letters.find(spelt_out[1].lower())
        texts = spelt_out[2], spelt_out[2].removesuffix(")")
        if place >= 0 and any(by_text(Keyed(t, row.choices[place : place + 1])) for t in texts):
            return [place]
    return _places(row, list(row.letters))


def by_number(row: Keyed) -> list[int]:
    numbers = [str(place + 1) for place in range(len(row.choices))]
    return _places(row._replace(key=re.sub(r"[.,]0+$", "", row.key)), numbers)


def _places(row: Keyed, labels: list[str]) -> list[int]:
    found = [_LABEL.fullmatch(part) for part in _AND.split(row.key.lower())]
    places = [labels.index(match[1]) for match in found if match and match[1] in labels]
    is_valid = len(places) == len(found) and all(any(row.choices[p : p + 1]) for p in places)
    return places if is_valid else []


def best_ways(rows: Sequence[Keyed]) -> list[Way]:
    """The ways that read most keys of a column, places first. None, if no key can be read."""
    counts = {way: sum(bool(way(row)) for row in rows) for way in (by_letter, by_number, by_text)}
    return [way for way, count in counts.items() if count == max(counts.values()) > 0]


def convention(rows: Sequence[Keyed]) -> Way | None:
    """The one way that reads every key that can be read, if there is just one."""
    ways = by_letter, by_text
    readable = [row for row in rows if any(way(row) for way in ways)]
    fitting = [way for way in ways if all(map(way, readable))]
    return fitting[0] if len(fitting) == 1 else None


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


def from_key(number: int, text: str, row: Keyed, way: Way | None) -> Draft | RowFault:
    """With no `way` that all the keys follow, one that can be read in two ways is a fault."""
    if not way and row.key in row.choices and by_letter(row) not in ([], by_text(row)):
        message = N_(
            "In row {row}, “{answer}” is both a choice and another choice’s letter. "
            "Give the letter and the answer, as in: B) Mars."
        )
        return fault(number, message, answer=row.key)
    places = (way or by_letter)(row)
    if len(places) != 1:  # such as 1/2, which is more likely a choice than two places
        places = by_text(row) or places
    if not places and stands_out(row):
        places = by_letter(row) or (by_number(row) if is_wordy(row) else [])
    if row.key and not places:
        message = N_("In row {row}, “{answer}” names none of the choices.")
        return fault(number, message, answer=row.key[:60])
    return from_places(number, text, row, places)


def from_all(
    number: int, text: str, rows: Sequence[Keyed], way: Way | None, with_marks: bool = True
) -> Draft | RowFault:
    """`rows` has the choices once with each of their keys. All must agree, and so must a mark."""
    found = []
    if with_marks and has_one_mark(text, rows[0].choices):
        found.append(from_marks(number, text, rows[0]))
        rows = [row._replace(choices=[*map(unmarked, row.choices)]) for row in rows if row.key]
    found += [from_key(number, text, row, way) for row in rows]
    if faults := [each for each in found if isinstance(each, RowFault)]:
        return faults[0]
    message = N_("Row {row} has keys or marks that name different answers.")
    return found[0] if len(set(found)) == 1 else fault(number, message)


def unmarked(choice: str) -> str:
    """Without the star, tick, bold type or "(correct)" that marks it as right."""
    match = _MARK.fullmatch(choice)
    return next(filter(None, match.groups())) if match else choice


def marked(choices: Sequence[str]) -> list[int]:
    return [place for place, choice in enumerate(choices) if unmarked(choice) != choice]


def has_one_mark(text: str, choices: Sequence[str]) -> bool:
    """Not where stars are the subject, as in the grade A* or a question about `*args`."""
    starred = [cell for cell in (text, *choices) if "*" in _TIMES.sub("", cell)]
    is_subject = len(starred) > 1 or any(re.fullmatch(r"[A-Z]\*", cell) for cell in starred)
    return len(marked(choices)) == 1 and not is_subject


def from_marks(number: int, text: str, row: Keyed) -> Draft | RowFault:
    bare = row._replace(choices=[*map(unmarked, row.choices)])
    return from_places(number, text, bare, marked(row.choices))


def from_places(number: int, text: str, row: Keyed, places: list[int]) -> Draft | RowFault:
    if not places:
        message = N_("Row {row} does not say which answer is right. Put a star before it.")
        return fault(number, message)
    if len(set(places)) > 1:
        return fault(number, N_("Row {row} has more than one right answer. A maze needs just one."))
    order = [places[0], *(p for p, choice in enumerate(row.choices) if choice and p != places[0])]
    right, *wrong = (row.choices[place] for place in order)
    letters = "".join(row.letters[place : place + 1] or " " for place in order)
    return Draft(number, text, right, tuple(wrong), letters)
