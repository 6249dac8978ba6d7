"""Which question each entry in a list of keys is for, when parts number from 1 again."""

from collections import defaultdict

from mazesheets.readers.questions import keys
from mazesheets.readers.questions.labels import without_letter
from mazesheets.readers.questions.question import RowFault, fault
from mazesheets.readers.questions.typed.items import Item
from mazesheets.readers.questions.typed.lines import PART
from mazesheets.words import N_

_NO_QUESTION = N_("Row {row} has a key for question {number}, but there is no such question.")
_WHICH_PART = N_(
    "Row {row} has a key for question {number}, but several have that number. "
    "Head each part’s keys as its questions are headed, such as Part A."
)


def hand_out(items: list[Item]) -> list[RowFault]:
    """Gives each question its listed key. The keys that are left over are returned."""
    titles = _titles(items)
    numbered: dict[int | None, list[int]] = defaultdict(list)
    claims: dict[tuple[int, ...], list[Item]] = defaultdict(list)
    for place, item in enumerate(items):
        if item.number is not None and not item.is_key:
            numbered[item.number].append(place)
    if not numbered:  # then the keys count the questions
        asked = (place for place, item in enumerate(items) if item.choices)
        numbered.update((number, [place]) for number, place in enumerate(asked, 1))
    for place, item in enumerate(items):
        if item.is_key:
            named = [each for each in numbered[item.number] if titles[each] & titles[place]]
            claims[tuple(named or numbered[item.number])].append(item)
    left_over = []
    for places, entries in sorted(claims.items(), key=lambda claim: len(claim[0])):
        questions = [items[place] for place in places]
        if len(questions) == 1:
            questions *= len(entries)
        elif len(questions) != len(entries):
            questions = [each for each in questions if not _is_keyed(each)]
        if len(questions) == len(entries):
            for question, entry in zip(questions, entries, strict=True):
                question.keys.append(entry.text)
        elif places:
            raise fault(entries[0].row, _WHICH_PART, number=entries[0].number)
        else:
            left_over += [fault(each.row, _NO_QUESTION, number=each.number) for each in entries]
    return left_over


def _titles(items: list[Item]) -> list[frozenset[str]]:
    """For each item, those above the run of rising numbers that it is in."""
    found, above, current, number = [], set[str](), frozenset[str](), 0
    for item in items:
        if item.is_title:
            above.add((part[0] if (part := PART.search(item.text)) else item.text).casefold())
        elif item.number is not None:
            if item.number <= number or not number:
                current = frozenset(title.strip(".: ") for title in above)
            above, number = set(), item.number
        found.append(current)
    return found


def _is_keyed(item: Item) -> bool:
    return bool(item.keys or keys.marked([*map(without_letter, item.choices)]))
