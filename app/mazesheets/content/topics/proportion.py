"""Percentages and ratio."""

from fractions import Fraction
from itertools import permutations
from math import gcd

from mazesheets.content.topics.plausible import among, positive, whole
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
    misses = [amount + n * unit for n in (-2, -1, 1, 2)]
    return positive(among(misses, _before_change(rate, amount)))


def _percent_of(rate: int, amount: int) -> Problem:
    part = amount * rate // 100
    return worded(
        N_("{} of {}"), f"{rate}%", amount, answer=part,
        divided_by_the_rate=Fraction(amount, rate), the_rest=amount - part,
        took_the_rate_away=amount - rate, found_a_tenth=amount // 10,
        a_tenth_too_much=part + amount // 10, a_twentieth_too_little=part - amount // 20,
    )  # fmt: skip


def _changed(rate: int, amount: int) -> Problem:
    change = amount * rate // 100
    return worded(
        N_("Increase {} by {}") if rate > 0 else N_("Decrease {} by {}"), amount, f"{abs(rate)}%",
        answer=amount + change, only_the_change=abs(change), the_wrong_way=amount - change,
        rate_as_an_amount=amount + rate, a_tenth_too_much=amount + change + amount // 10,
        a_tenth_too_little=amount + change - amount // 10,
    )  # fmt: skip


def _before_change(rate: int, amount: int) -> Problem:
    after = amount * (100 + rate) // 100
    rise, fall = N_("{} after a {} rise. What was it?"), N_("{} after a {} fall. What was it?")
    return worded(
        rise if rate > 0 else fall, after, f"{abs(rate)}%", answer=amount,
        percentage_of_the_new_amount=round(Fraction(after * (100 - rate), 100)),
        changed_it_again=round(Fraction(after * (100 + rate), 100)),
        rate_as_an_amount=after - rate, undid_it_twice=2 * amount - after,
    )  # fmt: skip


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
        f"{a}:{b} = {a * scale}:?", b * scale, added_the_same=b + a * scale - a,
        multiplied_across=a * b, one_lot_too_many=b * (scale + 1), one_lot_too_few=b * (scale - 1),
    )  # fmt: skip


def _simplified(a: int, b: int, scale: int) -> Problem:
    def to(first: int, second: int) -> Written:
        common = gcd(first, second)
        return Written(f"{first // common}:{second // common}", Fraction(first, second))

    return worded(
        N_("Simplify {} fully"), f"{a * scale}:{b * scale}", answer=to(a, b), reversed=to(b, a),
        part_to_whole=to(a, a + b), first_one_too_many=to(a + 1, b),
        second_one_too_many=to(a, b + 1), second_one_too_few=to(a, b - 1),
    )  # fmt: skip


def _shared(a: int, b: int, scale: int) -> Problem:
    total, most = (a + b) * scale, max(a, b)
    return worded(
        N_("Share {} in the ratio {}. Larger part?"), total, f"{a}:{b}", answer=most * scale,
        smaller_part=min(a, b) * scale, one_share=scale, all_but_one_share=total - scale,
        divided_by_a_term=Fraction(total, min(a, b)), share_one_too_large=most * (scale + 1),
    )  # fmt: skip


def _shared_by_three(a: int, b: int, scale: int) -> Problem:
    most = a + b - 1
    total = (a + b + most) * scale
    return worded(
        N_("Share {} in the ratio {}. Largest part?"), total, f"{a}:{most}:{b}",
        answer=most * scale, middle_part=max(a, b) * scale, equal_parts=Fraction(total, 3),
        the_other_two=(a + b) * scale, share_one_too_large=most * (scale + 1),
    )  # fmt: skip


def _from_difference(a: int, b: int, scale: int) -> Problem:
    a, b = min(a, b), max(a, b) + min(a, b)  # still in lowest terms, and at least 2 apart
    gap = (b - a) * scale
    return worded(
        N_("Parts in the ratio {} differ by {}. Total?"), f"{a}:{b}", gap, answer=(a + b) * scale,
        larger_part=b * scale, smaller_part_twice=2 * a * scale, larger_part_twice=2 * b * scale,
        difference_as_one_share=(a + b) * gap,
    )  # fmt: skip
