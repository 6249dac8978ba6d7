"""Carrying what the teacher changed in the rows over to a new reading of her list."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import filterfalse, zip_longest
from typing import NamedTuple
from unicodedata import combining, normalize

from mazesheets.readers.class_list.pupil import MAX_PUPILS, Pupil
from mazesheets.web.pages.class_list.row import Row
from mazesheets.web.pages.class_list.source import fingerprint

MOST_FORMER = 2 * MAX_PUPILS
_COMPARED_LETTERS = 40  # of a name, to bound the work
_COMPARED_WORDS = 4

_Spellings = list[frozenset[str]]


class Merged(NamedTuple):
    rows: list[Row]
    former: list[Row]  # rows that have left the list, the latest first
    is_same_class: bool


def rows_of(pupils: Sequence[Pupil]) -> list[Row]:
    seen: Counter[Pupil] = Counter()
    rows = []
    for pupil in pupils:
        seen[entry := pupil._replace(picture="")] += 1
        origin = fingerprint(entry.name, entry.level, entry.word, entry.namesake, seen[entry])
        rows.append(Row(pupil, origin, Pupil(pupil.name, pupil.level)))
    return rows


def merged(
    fresh: Sequence[Row], shown: Sequence[Row], former: Sequence[Row], entries: Collection[str]
) -> Merged:
    """The `fresh` rows, with the edits of those `shown` or `former` that are the same pupils.

    `entries` are the origins of the last reading. One that no row has was removed by hand. Another
    class takes no edits, even if it shares a few names.
    """
    removed = set(entries) - {row.origin for row in shown}
    staying = [row for row in fresh if row.origin not in removed]
    shared = len(_pairs(staying, shown)) + len(fresh) - len(staying)
    is_same_class = _is_half(shared, len(fresh), max(len(entries), len(shown)))
    old = [*shown, *former] if is_same_class else [*former, *shown]
    if is_same_class:
        fresh, pairs = staying, _pairs(staying, old)
    else:
        pairs = _pairs(fresh, former)
        pairs = pairs if _is_half(len(pairs), len(fresh), len(former)) else {}
    rows = [_carried(old[pairs[n]], row) if n in pairs else row for n, row in enumerate(fresh)]
    left = [row for n, row in enumerate(old) if n not in pairs.values()]
    newest_first = sorted(left, key=lambda row: row not in shown)
    return Merged(
        rows + [row for row in left if not row.origin],
        [row for row in newest_first if row.origin][:MOST_FORMER],
        is_same_class,
    )


def _is_half(shared: int, *lengths: int) -> bool:
    return 2 * shared >= min(lengths) > 0


def _carried(old: Row, fresh: Row) -> Row:
    """A name or level that the list has changed is the latest word. Otherwise the row's stays."""
    mine, before, now = old.pupil, old.listed, fresh.listed
    if old.origin != fresh.origin:
        is_relevelled = now.level != before.level and (now.level or mine.level == before.level)
        mine = mine._replace(
            name=mine.name if now.name == before.name else now.name,
            level=now.level if is_relevelled else mine.level,
        )
    return old.changed(mine)._replace(origin=fresh.origin, listed=now)


def _pairs(fresh: Sequence[Row], old: Sequence[Row]) -> dict[int, int]:
    """For each fresh row that is one of the `old`, the index of that. The surest rule goes first.

    A half-typed name makes a row of its own for a moment, so likeness prefers an edited row.
    """
    edited = {o for o, row in enumerate(old) if row.is_edited}
    spellings = cache(_spellings)  # for this call alone, since names must not outlive a request

    def is_respelt(n: int, o: int) -> bool:
        return _is_respelt(spellings(fresh[n].listed.name), spellings(old[o].listed.name))

    rules: list[Callable[[int, int], bool]] = [
        lambda n, o: fresh[n].origin == old[o].origin,
        lambda n, o: fresh[n].pupil.name in (old[o].listed.name, old[o].pupil.name),
        lambda n, o: o in edited and is_respelt(n, o),
        is_respelt,
        lambda n, o: n == o and _is_close(fresh[n], old[o]),
    ]
    pairs: dict[int, int] = {}
    free = list(range(len(old)))
    for is_same in rules:
        for n in sorted(range(len(fresh)) - pairs.keys()):
            found = next((o for o in free if is_same(n, o)), None)
            if found is not None:
                pairs[n] = found
                free.remove(found)
    return pairs


def _is_respelt(one: _Spellings, other: _Spellings) -> bool:
    """Whether each word of the shorter name is in the longer, but for one slip of the keys."""
    few, many = sorted((one, other), key=len)
    unused = list(many)
    for word in few:
        twin = next((each for each in unused if not each.isdisjoint(word)), None)
        if twin is None:
            return False
        unused.remove(twin)
    return bool(few)


def _is_close(fresh: Row, old: Row) -> bool:
    """Whether each word is alike or half typed. That counts only at the same place in the list."""
    pairs = zip_longest(_words(fresh.listed.name), _words(old.listed.name), fillvalue="")
    return bool(old.origin) and all(
        one.startswith(other)
        or other.startswith(one)
        or SequenceMatcher(None, one, other).ratio() > 0.6
        for one, other in pairs
    )


def _spellings(name: str) -> _Spellings:
    """For each word, itself and itself less any one letter. Words one slip apart share one."""
    return [
        frozenset({word, *(word[:n] + word[n + 1 :] for n in range(len(word)))} - {""})
        for word in _words(name)
    ]


def _words(name: str) -> list[str]:
    """Without capitals or accents."""
    letters = normalize("NFD", name[:_COMPARED_LETTERS].casefold())
    return re.findall(r"\w+", "".join(filterfalse(combining, letters)))[:_COMPARED_WORDS]
