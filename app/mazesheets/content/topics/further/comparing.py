"""Choosing <, = or >. Each is right as often as the others."""

from fractions import Fraction

from mazesheets.content.topics.forms import decimal, mixed
from mazesheets.content.topics.further.notation import unbroken
from mazesheets.content.topics.topic import (
    Problem,
    Slips,
    Step,
    Strand,
    Written,
    between,
    sum_of,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_


@topic(
    "comparing-numbers", N_("Comparing numbers"), Strand.NUMBER,
    Step(2, year=2, grade=1, standard="1.NBT.B.3"),
    Step(3, year=3, grade=2, standard="2.NBT.A.4"),
    Step(4, year=5, grade=5, standard="5.NBT.A.3"),
    words="greater than, less than, more than, inequality signs, comparing decimals, ordering",
)  # fmt: skip
def comparing_numbers(rng: Rng, step: int) -> Problem:
    """Two digits and three, against their expanded form; then decimals of unlike length."""
    if step == 2:
        tenths = 10 * between(rng, 0, 9) + between(rng, 1, 8)
        other = 10 * tenths + rng.choice((-1, 0, 1)) * between(rng, 1, 9)
        padded = Written(f"{other // 100}.{other % 100:02}", Fraction(other, 100))
        size = Fraction(tenths, 10)
        return _compared(
            rng, Written(decimal(size), size), padded, N_("Judged by the number of digits")
        )
    digits = rng.shuffled(range(1, 10))[: 2 + step]
    others = [*digits[:-2], *digits[:-3:-1]] if rng.below(3) else digits
    number = int("".join(map(str, digits)))
    places = [digit * 10**place for place, digit in enumerate(reversed(others))][::-1]
    expanded = Written(" + ".join(map(str, places)), sum(places))
    return _compared(rng, Written(str(number), number), expanded, N_("Compared the ones first"))


@topic(
    "comparing-fractions", N_("Comparing fractions"), Strand.FRACTIONS,
    Step(3, year=3, grade=3, standard="3.NF.A.3"),
    Step(4, year=6, grade=4, standard="4.NF.A.2"),
    words="ordering fractions, greater than, less than, which fraction is bigger",
)  # fmt: skip
def comparing_fractions(rng: Rng, step: int) -> Problem:
    """With a numerator or a denominator in common, unless they are equal; then with neither."""
    bottom = between(rng, 3, (6, 9)[step])
    top, scale = between(rng, 1, bottom - 1), between(rng, 2, 3)
    if rng.below(3) == 0:
        other = top * scale, bottom * scale
    elif step:
        other = top * scale + rng.choice((1, -1)), bottom * scale
    else:
        other = rng.choice([(top, bottom + scale), (top % (bottom - 1) + 1, bottom)])
    is_plain = other[1] == bottom
    why = N_("Read the sign backwards") if is_plain else N_("Compared only one part of each")
    return _compared(rng, mixed(top, bottom), mixed(*other), why)


def _compared(rng: Rng, one: Written, other: Written, why: str) -> Problem:
    """`why` is how a pupil comes to the opposite sign."""
    left, right = rng.shuffled([one, other])
    assert isinstance(left.value, int | Fraction)
    assert isinstance(right.value, int | Fraction)
    less, equal, more = (Written(sign, sign) for sign in "<=>")
    slips: Slips
    if left.value == right.value:
        answer, slips = equal, {N_("Missed that they are equal"): [less, more]}
    else:
        answer, opposite = (less, more) if left.value < right.value else (more, less)
        slips = {why: opposite, N_("Took them to be equal"): equal}
    return sum_of(f"{unbroken(left.text)} □ {unbroken(right.text)}", answer, slips)
