"""Percentages and ratio."""

from fractions import Fraction
from itertools import permutations
from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    Written,
    between,
    sum_of,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

RATIOS = [pair for pair in permutations(range(2, 10), 2) if gcd(*pair) == 1]


@topic(
    "percentages", N_("Percentages"), Strand.RATIO,
    Step(4, year=6, grade=6, standard="6.RP.A.3"),
    Step(5, year=7, grade=6, standard="6.RP.A.3"),
    Step(6, year=8, grade=7, standard="7.RP.A.3"),
    Step(7, year=9, grade=7, standard="7.RP.A.3"),
    words="percent of an amount, percent change, increase, decrease, reverse percentages, "
    "discount",
)  # fmt: skip
def percentages(rng: Rng, step: int) -> Problem:
    """Easy ones of an amount, then any, then a change, then the amount before a change."""
    rates = (10, 20, 25, 50, 75) if step == 0 else (5, 15, 30, 35, 40, 45, 60, 65, 70, 80)
    rate = rng.choice(rates if step < 3 else (5, 10, 15, 20, 25, 30, 40))
    amount = 20 * rng.choice([n for n in range(2, 21 if step else 13) if n != 5])
    if step < 2:
        return positive(whole(_percent_of(rate, amount)))
    rate = rng.choice((rate, -rate))
    if step == 2:
        return positive(_changed(rate, amount))
    # Any amount that gives a whole number, or the round one would always be right.
    unit = 100 // gcd(rate, 100)
    amount = unit * between(rng, 40 // unit, 300 // unit)
    return positive(_before_change(rate, amount))


def _percent_of(rate: int, amount: int) -> Problem:
    part = amount * rate // 100
    return worded(
        N_("{} of {}"),
        f"{rate}%",
        amount,
        answer=part,
        slips={
            slip.DIVIDED_BY_RATE: Fraction(amount, rate),
            slip.THE_REST: amount - part,
            slip.RATE_AS_AMOUNT: amount - rate,
            slip.TENTH_ONLY: amount // 10,
            slip.WRONG_RATE: [part + amount // 10, part - amount // 20],
        },
    )


def _changed(rate: int, amount: int) -> Problem:
    change = amount * rate // 100
    return worded(
        N_("Increase {} by {}") if rate > 0 else N_("Decrease {} by {}"),
        amount,
        f"{abs(rate)}%",
        answer=amount + change,
        slips={
            slip.CHANGE_ONLY: abs(change),
            slip.WRONG_WAY: amount - change,
            slip.RATE_AS_AMOUNT: amount + rate,
            slip.WRONG_RATE: [amount + change + amount // 10, amount + change - amount // 10],
        },
    )


def _before_change(rate: int, amount: int) -> Problem:
    after = amount * (100 + rate) // 100
    rise, fall = N_("{} after a {} rise. What was it?"), N_("{} after a {} fall. What was it?")
    return worded(
        rise if rate > 0 else fall,
        after,
        f"{abs(rate)}%",
        answer=amount,
        slips={
            slip.RATE_OF_NEW: round(Fraction(after * (100 - rate), 100)),
            slip.CHANGED_AGAIN: round(Fraction(after * (100 + rate), 100)),
            slip.RATE_AS_AMOUNT: after - rate,
            slip.UNDONE_TWICE: 2 * amount - after,
        },
    )


@topic(
    "ratio", N_("Ratio"), Strand.RATIO,
    Step(4, year=6, grade=6, standard="6.RP.A.3"),
    Step(5, year=7, grade=6, standard="6.RP.A.3"),
    Step(6, year=9, grade=7, standard="7.RP.A.3"),
    words="equivalent ratios, simplifying, sharing in a ratio, proportion",
)  # fmt: skip
def ratio(rng: Rng, step: int) -> Problem:
    """Scaling, then simplifying and sharing, then three shares or a given difference."""
    steps = ((_scaled,), (_simplified, _shared), (_shared_by_three, _from_difference))
    (a, b), scale = rng.choice(RATIOS), between(rng, *[(2, 6), (3, 9), (4, 12)][step])
    return positive(whole(rng.choice(steps[step])(a, b, scale)))


def _scaled(a: int, b: int, scale: int) -> Problem:
    return sum_of(
        f"{a}:{b} = {a * scale}:?",
        b * scale,
        {
            slip.ADDED_THE_SAME: b + a * scale - a,
            slip.MULTIPLIED: a * b,
            slip.WRONG_MULTIPLIER: [b * (scale + 1), b * (scale - 1)],
        },
    )


def _simplified(a: int, b: int, scale: int) -> Problem:
    def to(first: int, second: int) -> Written:
        common = gcd(first, second)
        return Written(f"{first // common}:{second // common}", Fraction(first, second))

    return worded(
        N_("Simplify {} fully"),
        f"{a * scale}:{b * scale}",
        answer=to(a, b),
        slips={
            slip.SWAPPED: to(b, a),
            slip.PART_TO_WHOLE: to(a, a + b),
            slip.DIVIDED_WRONGLY: [to(a + 1, b), to(a, b + 1), to(a, b - 1)],
            slip.UNLIKE_DIVISORS: [to(2 * a, b), to(a, 2 * b)],
        },
    )


def _shared(a: int, b: int, scale: int) -> Problem:
    total, most = (a + b) * scale, max(a, b)
    return worded(
        N_("Share {} in the ratio {}. Larger part?"),
        total,
        f"{a}:{b}",
        answer=most * scale,
        slips={
            slip.THE_REST: min(a, b) * scale,
            slip.ONE_PART_ONLY: scale,
            slip.ALL_BUT_ONE: total - scale,
            slip.DIVIDED_BY_TERM: Fraction(total, min(a, b)),
            slip.DIVIDED_WRONGLY: most * (scale + 1),
        },
    )


def _shared_by_three(a: int, b: int, scale: int) -> Problem:
    most = a + b - 1
    total = (a + b + most) * scale
    return worded(
        N_("Share {} in the ratio {}. Largest part?"),
        total,
        f"{a}:{most}:{b}",
        answer=most * scale,
        slips={
            slip.THE_REST: max(a, b) * scale,
            slip.SHARED_EQUALLY: Fraction(total, 3),
            slip.PARTS_MISCOUNTED: (a + b) * scale,
            slip.DIVIDED_WRONGLY: most * (scale + 1),
        },
    )


def _from_difference(a: int, b: int, scale: int) -> Problem:
    a, b = min(a, b), max(a, b) + min(a, b)  # still in lowest terms, and at least 2 apart
    gap = (b - a) * scale
    return worded(
        N_("Parts in the ratio {} differ by {}. Total?"),
        f"{a}:{b}",
        gap,
        answer=(a + b) * scale,
        slips={
            slip.ONE_PART_ONLY: b * scale,
            slip.USED_TWICE: [2 * a * scale, 2 * b * scale],
            slip.DIFFERENCE_AS_SHARE: (a + b) * gap,
        },
    )
