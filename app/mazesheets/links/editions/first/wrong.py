"""Wrong answers in edition 1, which had fewer slips and filled up with unnamed near misses."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from decimal import Decimal
from fractions import Fraction
from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.topic import (
    OVER,
    Answer,
    Number,
    Problem,
    Slip,
    Written,
    shown,
    value_of,
)
from mazesheets.core.rng import Rng

WRONG_ANSWERS, ON_EACH_SIDE = 3, 2
_IN_COLUMNS = "add", "add-carrying", "subtract", "subtract-borrowing"
# The slips that each topic has gained since. Its others are as they were, and in the same order.
_LATER = defaultdict(tuple, {
    "counting": (slip.COPIED, slip.WRONG_END),
    "number-bonds": (slip.GAVE_THE_TOTAL,),
    **dict.fromkeys(_IN_COLUMNS, (slip.USED_TWICE, slip.COPIED)),
    "missing-numbers": (slip.COPIED,),
    "division-facts": (slip.LOST_COUNT,),
    "fraction-of-amount": (slip.COPIED, slip.LOST_COUNT),
    "simplest-form": (slip.TOP_TOO_SMALL, slip.UNLIKE_DIVISORS, slip.STOPPED_EARLY),
    "add-fractions": (slip.ONE_TOP_SCALED, slip.ADDED_THE_SAME, slip.SUBTRACTED,
        slip.BOTTOMS_MULTIPLIED, slip.PARTS_MISCOUNTED),
    "subtract-fractions": (slip.ADDED_THE_SAME, slip.BOTTOMS_MULTIPLIED, slip.PARTS_MISCOUNTED),
    "multiply-fractions": (slip.BOTTOM_KEPT, slip.ONE_SIDE_CANCELLED, slip.NEXT_FACT,
        slip.UPSIDE_DOWN),
    "divide-fractions": (slip.TOPS_ADDED, slip.TOP_AND_BOTTOM, slip.ONE_SIDE_CANCELLED,
        slip.NEXT_FACT),
    "mixed-numbers": (slip.STOPPED_EARLY, slip.TIMES_AS_PLUS, slip.PARTS_MISCOUNTED),
    "add-decimals": (slip.WRONG_PLACE, slip.PART_LEFT_OUT),
    "subtract-decimals": (slip.ADDED, slip.WRONG_PLACE, slip.USED_TWICE),
    "ratio": (slip.UNLIKE_DIVISORS,),
    "order-of-operations": (slip.STOPPED_EARLY, slip.MISREAD_OPERATION, slip.NEXT_FACT),
    "hcf": (slip.FACTOR_OF_SOME, slip.STOPPED_EARLY),
    "lcm": (slip.MULTIPLE_OF_SOME,),
    "substitution": (slip.STOPPED_EARLY,),
    "expand-brackets": (slip.NEXT_FACT, slip.UNLIKE_TERMS),
    "one-step-equations": (slip.UNDONE_TWICE, slip.TERM_IGNORED),
    "two-step-equations": (slip.COEFFICIENT_SUBTRACTED, slip.UNDONE_TWICE),
    "unknowns-on-both-sides": (slip.TERM_IGNORED,),
})  # fmt: skip
_OF_FRACTIONS = {
    *("simplest-form", "add-fractions", "subtract-fractions"),
    *("multiply-fractions", "divide-fractions"),
}


def offered(topic: str, problem: Problem, rng: Rng) -> list[Slip]:
    """The right answer is as often the smallest or the largest as it is in between.

    So each wrong answer's side is drawn first. On that side slips come before near misses,
    but two times in three one as long as the right answer is preferred: length would tell too.
    """
    right, by_value = value_of(problem.answer), dict[Hashable, Slip]()
    slips, near = [each for each in problem.each_slip if each.why not in _LATER[topic]], []
    if (misses := _misses(topic, problem)) is not None:
        slips = _filled_in(slips, problem.answer, misses)
        slips += _unsimplified(problem) if topic == "simplest-form" else []
    elif not isinstance(problem.answer, Written):
        if topic == "one-step-equations" and slip.COPIED in problem.slips:
            slips += (Slip("", problem.answer + n) for n in (1, -1))
        near = [Slip("", n) for n in _near(problem.answer, [each.answer for each in slips])]
    for each in (*rng.shuffled(slips), *rng.shuffled(near)):
        if value_of(each.answer) != right:
            by_value.setdefault(value_of(each.answer), each)
    sizes = [value for value in by_value if isinstance(value, Number)]
    if not isinstance(right, Number) or len(sizes) < len(by_value):
        return list(by_value.values())[:WRONG_ANSWERS]
    sizes = [size for size in sizes if problem.most is None or 0 <= size <= problem.most]
    below, above = [n for n in sizes if n < right], [n for n in sizes if n > right]
    rank = rng.below(WRONG_ANSWERS + 1)
    sides = rng.shuffled([below] * rank + [above] * (WRONG_ANSWERS - rank))
    chosen, length = [], len(shown(problem.answer))
    for drawn in sides[: len(sizes)]:
        side = drawn or below or above
        alike = [size for size in side if len(shown(by_value[size].answer)) == length]
        size = (alike if alike and rng.below(3) else side)[0]
        side.remove(size)
        chosen.append(by_value[size])
    return chosen


def _near(right: Number, slips: list[Answer]) -> list[Number]:
    """Out by a few in its last place, and never below zero unless it is itself."""
    offsets = [sign * size for size in range(1, WRONG_ANSWERS + 1) for sign in (1, -1)]
    near: list[Number]
    if isinstance(right, Decimal) and (last := int(right.normalize().as_tuple().exponent)) < 0:
        near = [right + Decimal(offset).scaleb(last) for offset in offsets]
    elif isinstance(right, Fraction) and right.denominator > 1:
        near = [right + Fraction(offset, right.denominator) for offset in offsets]
    else:
        near = [int(right) + offset * _roundness(int(right), slips) for offset in offsets]
    return [each for each in near if each >= 0 or right < 0]


def _roundness(right: int, slips: list[Answer]) -> int:
    """The power of ten that it shares with most slips: 401 would stand out beside 400 and 500."""
    wholes, unit = [each for each in slips if isinstance(each, int)], 10
    while right and right % unit == 0 and 2 * sum(n % unit == 0 for n in wholes) > len(slips):
        unit *= 10
    return unit // 10


def _misses(topic: str, problem: Problem) -> Sequence[int | Fraction] | None:
    """What stood in for the usual near misses, where those would have looked wrong."""
    right, numbers = problem.answer, [int(n) for n in re.findall(r"\d+", " ".join(problem.parts))]
    if topic in ("tens-hundreds", "metric-units") or (topic == "place-value" and not problem.most):
        return []
    if topic in _OF_FRACTIONS and isinstance(right, Fraction):
        return _like_fractions(*right.as_integer_ratio())
    if topic == "hcf":
        return [n for n in range(2, numbers[-1]) if any(each % n == 0 for each in numbers)]
    if topic == "lcm" and isinstance(right, int):
        multiples = (right + n * each for each in numbers for n in (-2, -1, 1, 2))
        return [n for n in multiples if n >= numbers[-1]]
    if slip.RATE_OF_NEW in problem.slips and isinstance(right, int):
        amounts = (right + n * 100 // gcd(numbers[1], 100) for n in (-2, -1, 1, 2))
        return [n for n in amounts if n > 0]
    return None


def _like_fractions(top: int, bottom: int) -> list[Fraction]:
    tops = [Fraction(n, bottom) for n in range(max(top - 4, 1), top + 5)]
    misses = [miss for miss in tops if miss.denominator == bottom and (miss < 1) == (top < bottom)]
    misses += [Fraction(top, n) for n in range(max(bottom - 2, 2), bottom + 3) if top % n]
    return misses + [Fraction(top + n, bottom + n) for n in (1, 2) if top < bottom]


def _filled_in(slips: list[Slip], answer: Answer, misses: Sequence[int | Fraction]) -> list[Slip]:
    """With the nearest `misses` on a side that has too few slips."""
    assert isinstance(answer, Number)
    right, filled = Fraction(answer), list(slips)
    for miss in sorted(misses, key=lambda each: abs(each - right)):
        sizes = {each.answer for each in filled if isinstance(each.answer, int | Fraction)}
        same_side = [size for size in sizes if (size - right) * (miss - right) > 0]
        is_listed = Slip("", miss) in filled
        if miss != right and len(same_side) < ON_EACH_SIDE and not is_listed:
            filled.append(Slip("", miss))
    return filled


def _unsimplified(problem: Problem) -> list[Slip]:
    top, bottom = map(int, problem.parts[0].split(OVER))
    factor = gcd(top, bottom)
    scales = [n for n in range(2, factor) if factor % n == 0][:2]
    texts = (f"{top // factor * n}{OVER}{bottom // factor * n}" for n in scales)
    return [Slip("", Written(text, text)) for text in texts]
