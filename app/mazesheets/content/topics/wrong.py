"""Which of a problem's slips are offered as wrong answers."""

from collections.abc import Hashable
from decimal import Decimal
from fractions import Fraction

from mazesheets.content.topics.topic import Answer, Number, Problem, Slip, Written, shown, value_of
from mazesheets.core.rng import Rng

WRONG_ANSWERS = 3


def offered(problem: Problem, rng: Rng) -> list[Slip]:
    """The right answer is as often the smallest or the largest as it is in between.

    So each wrong answer's side is drawn first. On that side slips come before near misses,
    but two times in three one as long as the right answer is preferred: length would tell too.
    """
    right, by_value = value_of(problem.answer), dict[Hashable, Slip]()
    slips, near = problem.each_slip, list[Slip]()
    if not isinstance(problem.answer, Written) and all(why.islower() for why in problem.slips):
        near = [Slip("", n) for n in _near(problem.answer, [slip.answer for slip in slips])]
    for slip in (*rng.shuffled(slips), *rng.shuffled(near)):
        if value_of(slip.answer) != right:
            by_value.setdefault(value_of(slip.answer), slip)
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
    wholes, unit = [slip for slip in slips if isinstance(slip, int)], 10
    while right and right % unit == 0 and 2 * sum(n % unit == 0 for n in wholes) > len(slips):
        unit *= 10
    return unit // 10
