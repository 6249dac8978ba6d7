"""Which of a problem's slips are offered as wrong answers.

A pupil may choose without reading the question: the largest answer, the longest, the odd one out.
Slips are chosen for a whole sheet, so that no such rule does much better than chance on it.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import combinations, zip_longest
from operator import add
from typing import Any, NamedTuple

from mazesheets.content.topics.topic import (
    OVER,
    WRONG_ANSWERS,
    Answer,
    Number,
    Problem,
    Slip,
    shown,
    value_of,
)
from mazesheets.core.rng import Rng

WIN = 6  # in parts, so that two or three answers can tie for it
CHANCE = WIN // (1 + WRONG_ANSWERS)
LEEWAY = 4  # how far a rule may get ahead of chance
FINE = 10**9
RULES = 2 * (1 + WRONG_ANSWERS) + 4  # as `_wins` lists them
_NUMBER = re.compile(rf"(−?\d+(?:\.\d+)?)(?:{OVER}([1-9]\d*))?")


class Look(NamedTuple):
    """What a glance takes in."""

    numbers: tuple[int, ...]  # in billionths, since fractions are slow to compare
    size: int
    length: int
    form: str  # with 0 for each number: a sign, a point or a fraction's bar stands out


def offered(problems: Sequence[Problem], rng: Rng) -> Iterator[Sequence[Slip]]:
    """For each problem: the first pair that keeps every rule near chance, or else the nearest."""
    wins = [0] * RULES
    for count, problem in enumerate(problems, 1):
        slips, right = _candidates(problem, rng), _look(problem.answer)
        looks, tried = [_look(slip.answer) for slip in slips], []
        fair = count * CHANCE + LEEWAY
        for pair in combinations(range(len(slips)), min(len(slips), WRONG_ANSWERS)):
            after = list(map(add, wins, _wins(right, *[looks[index] for index in pair])))
            lead = sum([(won - fair) ** 2 for won in after if won > fair])
            tried.append((lead, pair, after))
            if not lead:
                break
        _, pair, wins = min(tried, key=lambda each: each[0])
        yield [slips[index] for index in pair]


def _candidates(problem: Problem, rng: Rng) -> list[Slip]:
    """Misconceptions take turns, so that one with many answers does not crowd out the rest.

    A topic lists its commonest first, and that one leads half of the time.
    """
    by_reason: dict[str, list[Slip]] = {}
    for slip in problem.wrong:
        by_reason.setdefault(slip.why, []).append(slip)
    groups, kept = list(by_reason.values()), rng.below(2)
    turns = zip_longest(*map(rng.shuffled, groups[:kept] + rng.shuffled(groups[kept:])))
    return [slip for turn in turns for slip in turn if slip]


def _look(answer: Answer) -> Look:
    look, value = _look_of_text(shown(answer)), value_of(answer)
    return look._replace(size=int(value * FINE)) if isinstance(value, Number) else look


@lru_cache(maxsize=4096)
def _look_of_text(text: str) -> Look:
    found = _NUMBER.findall(text)
    numbers = tuple(int(Decimal(n.replace("−", "-")) * FINE) // int(d or 1) for n, d in found)
    return Look(numbers, (*numbers, 0)[0], len(text), re.sub(r"\d+", "0", text))


@lru_cache(maxsize=4096)
def _wins(*looks: Look) -> list[int]:
    """What each rule gains from these answers, of which the first is right."""
    numbers, sizes, lengths, forms = zip(*looks, strict=True)
    gaps = [sorted([abs(a - b) for b in sizes])[:2][-1] for a in sizes]  # to the nearest other
    by_length = _by_place(lengths)
    far_from_the_others = _by_place(gaps)[-1]
    of_another_form = _by_place([forms.count(form) for form in forms])[0]
    unfilled = [0] * (1 + WRONG_ANSWERS - len(looks))
    by_order = [*_by_place(numbers), *unfilled, *_by_place(sizes), *unfilled]
    return [*by_order, by_length[0], by_length[-1], far_from_the_others, of_another_form]


def _by_place(measures: Sequence[Any]) -> list[int]:
    """The gain from choosing the least, the next, and so on."""
    right, share = measures[0], WIN // measures.count(measures[0])
    return [share if each == right else 0 for each in sorted(measures)]
