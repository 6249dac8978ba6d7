"""First fractions: a share of an amount, and the same share in other parts."""

from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.topic import (
    OVER,
    Problem,
    Step,
    Strand,
    between,
    sum_of,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_


@topic(
    "fraction-of-amount", N_("Fractions of an amount"), Strand.FRACTIONS,
    Step(2, year=2, grade=4, standard="4.NF.B.4"),
    Step(3, year=3, grade=4, standard="4.NF.B.4"),
    Step(4, year=5, grade=5, standard="5.NF.B.4"),
    words="fraction of a number, of a set, of a quantity",
)  # fmt: skip
def fraction_of_amount(rng: Rng, step: int) -> Problem:
    """Halves, thirds and quarters, one at a time; then several parts; then harder tables."""
    bottom = rng.choice([(2, 3, 4), (3, 4, 5, 10), (5, 6, 7, 8, 9, 12)][step])
    top = rng.choice([n for n in _tops(bottom) if (n == 1) == (step == 0)])
    part = between(rng, 2, (12 if bottom == 2 else 7, 10, 12)[step])
    amount, right = part * bottom, part * top
    return worded(
        N_("{} of {}"),
        f"{top}{OVER}{bottom}",
        amount,
        answer=right,
        slips={
            slip.ONE_PART_ONLY: part,
            slip.THE_REST: amount - right,
            slip.PARTS_MISCOUNTED: [right + part, right - part or None],
            slip.DIVIDED_WRONGLY: [right + top, right - top],
            slip.SUBTRACTED: amount - bottom if top == 1 else None,
            slip.COPIED: bottom if top == 1 else None,
            slip.LOST_COUNT: part - 2 if top == 1 and part > 2 else None,
        },
    )


@topic(
    "equivalent-fractions", N_("Equivalent fractions"), Strand.FRACTIONS,
    Step(3, year=3, grade=3, standard="3.NF.A.3"),
    Step(4, year=5, grade=4, standard="4.NF.A.1"),
    Step(5, year=6, grade=4, standard="4.NF.A.1"),
    words="equal fractions, missing numerator, denominator",
)  # fmt: skip
def equivalent_fractions(rng: Rng, step: int) -> Problem:
    """A top to scale up; then a top or a bottom; then to scale down as well."""
    bottom = rng.choice([(2, 3, 4, 5), (3, 4, 5, 6, 8, 10), (5, 6, 7, 8, 9, 12)][step])
    top, times = rng.choice(_tops(bottom)), between(rng, 2, (4, 6, 9)[step])
    given, wanted = (top, bottom), (top * times, bottom * times)
    if step == 2 and rng.below(2):
        given, wanted = wanted, given
    hidden = rng.below(2) if step else 0
    right, other = wanted[hidden], wanted[1 - hidden]
    gap = f"{other}{OVER}?" if hidden else f"?{OVER}{other}"
    added = given[hidden] + other - given[1 - hidden]
    stride = given[hidden] if given < wanted else 1
    return sum_of(
        f"{given[0]}{OVER}{given[1]} = {gap}",
        right,
        {
            slip.ADDED_THE_SAME: added if added > 0 else None,
            slip.COPIED: given[hidden],
            slip.GAVE_THE_MULTIPLIER: times,
            slip.WRONG_MULTIPLIER: [right + stride, right - stride or None],
        },
    )


def _tops(bottom: int) -> list[int]:
    return [top for top in range(1, bottom) if gcd(top, bottom) == 1]
