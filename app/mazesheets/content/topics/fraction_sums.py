"""Simplifying fractions, and the four operations on fractions and mixed numbers."""

from fractions import Fraction
from itertools import permutations
from math import gcd, lcm

from mazesheets.content.topics.plausible import fractional
from mazesheets.content.topics.topic import (
    OVER,
    Problem,
    Step,
    Strand,
    Written,
    between,
    shown,
    sum_of,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

# Pairs of denominators: the same, unlike, and unlike with a common multiple that takes finding.
DENOMINATORS = (
    [(d, d) for d in (5, 7, 11, 13)],  # primes, so that there is nothing to cancel
    [pair for pair in permutations((2, 3, 4, 5, 6, 8, 9, 10, 12), 2) if lcm(*pair) <= 24],
    [
        pair
        for pair in permutations((6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20), 2)
        if max(*pair, 24) < lcm(*pair) <= 72
    ],
)


@topic(
    "simplest-form", N_("Simplest form"), Strand.FRACTIONS,
    Step(4, year=6, grade=4, standard="4.NF.A.1"),
    Step(5, year=7, grade=4, standard="4.NF.A.1"),
    Step(6, year=8, grade=4, standard="4.NF.A.1"),
    words="simplifying fractions, simplify, reducing, lowest terms, cancelling",
)  # fmt: skip
def simplest_form(rng: Rng, step: int) -> Problem:
    right = _proper(rng, between(rng, *[(3, 6), (4, 10), (7, 15)][step]))
    factor = rng.choice([(2, 3, 4, 5, 10), (3, 4, 6, 7, 8, 9), (6, 8, 9, 12, 14, 15)][step])
    top, bottom = right.as_integer_ratio()
    problem = fractional(worded(
        N_("Simplify {} fully"), _over(top * factor, bottom * factor), answer=right,
        both_one_too_many=Fraction(top + 1, bottom + 1),
        bottom_one_too_many=Fraction(top, bottom + 1),
        top_one_too_many=Fraction(top + 1, bottom) if top + 1 < bottom else None,
        bottom_one_too_few=Fraction(top, bottom - 1) if top + 1 < bottom else None,
        factor_as_bottom=Fraction(top, factor) if top < factor else None,
    ))  # fmt: skip
    unfinished = [_over(top * n, bottom * n) for n in range(2, factor) if factor % n == 0]
    early = {f"stopped at {text}": Written(text, text) for text in unfinished[:2]}
    return problem._replace(slips={**problem.slips, **early})


@topic(
    "add-fractions", N_("Adding fractions"), Strand.FRACTIONS,
    Step(4, year=4, grade=4, standard="4.NF.B.3"),
    Step(5, year=6, grade=5, standard="5.NF.A.1"),
    Step(6, year=7, grade=5, standard="5.NF.A.1"),
    words="addition, like and unlike denominators, common denominator",
)  # fmt: skip
def add_fractions(rng: Rng, step: int) -> Problem:
    x, y = _pair(rng, step)
    while x + y >= 1 and step < 2:
        x, y = _pair(rng, step)
    (a, b), (c, d) = x.as_integer_ratio(), y.as_integer_ratio()
    return fractional(sum_of(
        f"{shown(x)} + {shown(y)}", x + y,
        added_denominators=Fraction(a + c, b + d),
        tops_not_scaled=Fraction(a + c, lcm(b, d)),
        kept_smaller_denominator=Fraction(a + c, min(b, d)),
        scaled_by_own_denominators=Fraction(a * b + c * d, b * d),
        multiplied_tops=Fraction(a * c, lcm(b, d)),
    ))  # fmt: skip


@topic(
    "subtract-fractions", N_("Subtracting fractions"), Strand.FRACTIONS,
    Step(4, year=4, grade=4, standard="4.NF.B.3"),
    Step(5, year=6, grade=5, standard="5.NF.A.1"),
    Step(6, year=7, grade=5, standard="5.NF.A.1"),
    words="subtraction, like and unlike denominators, common denominator",
)  # fmt: skip
def subtract_fractions(rng: Rng, step: int) -> Problem:
    y, x = sorted(_pair(rng, step))
    (a, b), (c, d) = x.as_integer_ratio(), y.as_integer_ratio()
    return fractional(sum_of(
        f"{shown(x)} − {shown(y)}", x - y,
        subtracted_denominators=Fraction(a - c, b - d) if abs(a - c) < abs(b - d) else None,
        added_denominators=Fraction(a - c, b + d),
        tops_not_scaled=Fraction(abs(a - c), lcm(b, d)),
        second_top_not_scaled=x - Fraction(c, lcm(b, d)),
        kept_larger_denominator=Fraction(abs(a - c), max(b, d)),
        added=x + y if x + y < 1 else None,
    ))  # fmt: skip


@topic(
    "multiply-fractions", N_("Multiplying fractions"), Strand.FRACTIONS,
    Step(4, year=5, grade=4, standard="4.NF.B.4"),
    Step(5, year=6, grade=5, standard="5.NF.B.4"),
    Step(6, year=8, grade=5, standard="5.NF.B.4"),
    words="multiplication, times, cancelling",
)  # fmt: skip
def multiply_fractions(rng: Rng, step: int) -> Problem:
    """By a whole number, then by a fraction, then with cancelling to do."""
    x, y = _factors(rng, step)
    while (x * y).denominator == 1 or (step == 2 and not _cancels(x, y)):
        x, y = _factors(rng, step)
    (a, b), (c, d) = x.as_integer_ratio(), y.as_integer_ratio()
    return fractional(sum_of(
        f"{shown(x)} × {shown(y)}", x * y,
        multiplied_top_and_bottom=x if d == 1 else None,
        cross_multiplied=x / y,
        added_tops=Fraction(a + c, b * d),
        added_bottoms=Fraction(a * c, b + d) if d > 1 else None,
        added_both=Fraction(a + c, b + d) if d > 1 else None,
    ))  # fmt: skip


@topic(
    "divide-fractions", N_("Dividing fractions"), Strand.FRACTIONS,
    Step(4, year=6, grade=6, standard="6.NS.A.1"),
    Step(5, year=7, grade=6, standard="6.NS.A.1"),
    Step(6, year=8, grade=6, standard="6.NS.A.1"),
    words="division, reciprocal, keep change flip",
)  # fmt: skip
def divide_fractions(rng: Rng, step: int) -> Problem:
    """By a whole number, then by a fraction, then with cancelling to do."""
    x, y = _factors(rng, step)
    while (x / y).denominator == 1 or (step == 2 and not _cancels(x, 1 / y)):
        x, y = _factors(rng, step)
    (a, b), (c, d) = x.as_integer_ratio(), y.as_integer_ratio()
    return fractional(sum_of(
        f"{shown(x)} ÷ {shown(y)}", x / y,
        multiplied=x * y,
        turned_the_first=y / x if d > 1 else None,
        turned_both=1 / (x * y) if d > 1 else None,
        added_bottoms=Fraction(a * d, b + c),
        one_too_many_in_bottom=Fraction(a * d, b * (c + 1)),
    ))  # fmt: skip


@topic(
    "mixed-numbers", N_("Mixed numbers"), Strand.FRACTIONS,
    Step(4, year=5, grade=4, standard="4.NF.B.3"),
    Step(5, year=6, grade=5, standard="5.NF.A.1"),
    Step(6, year=8, grade=6, standard="6.NS.A.1"),
    words="improper fractions, top heavy, converting",
)  # fmt: skip
def mixed_numbers(rng: Rng, step: int) -> Problem:
    """Converting, then adding and subtracting, then multiplying and dividing."""
    steps = ((_to_mixed, _to_improper), (_add_mixed, _subtract_mixed), (_times_mixed, _over_mixed))
    return rng.choice(steps[step])(rng)


def _to_mixed(rng: Rng) -> Problem:
    units, part = between(rng, 2, 6), _proper(rng, between(rng, 3, 8))
    return worded(
        N_("{} as a mixed number"), units + part, answer=_mixed(units + part),
        one_whole_too_many=_mixed(units + 1 + part), one_whole_too_few=_mixed(units - 1 + part),
        counted_up_to_next_whole=_mixed(units + 1 - part),
        counted_back_from_next_whole=_mixed(units + 2 - part),
        swapped_whole_and_remainder=_mixed(part.numerator + Fraction(units, part.denominator)),
    )  # fmt: skip


def _to_improper(rng: Rng) -> Problem:
    units, part = between(rng, 2, 6), _proper(rng, between(rng, 3, 8))
    top, bottom = part.as_integer_ratio()

    def parts(count: int) -> Written:
        return Written(_over(count, bottom), Fraction(count, bottom))

    return worded(
        N_("{} as an improper fraction"), _mixed(units + part),
        answer=parts(units * bottom + top), joined_digits=parts(10 * units + top),
        multiplied_by_top=parts(units * top + bottom), took_top_away=parts(units * bottom - top),
        one_whole_too_many=parts((units + 1) * bottom + top),
    )  # fmt: skip


def _add_mixed(rng: Rng) -> Problem:
    (x, y), m, n = _pair(rng, 1), between(rng, 1, 5), between(rng, 1, 4)
    tops, right = x.numerator + y.numerator, m + x + n + y
    return sum_of(
        f"{_mixed(m + x).text} + {_mixed(n + y).text}", _mixed(right),
        added_denominators=_mixed(m + n + Fraction(tops, x.denominator + y.denominator)),
        kept_smaller_denominator=_mixed(m + n + Fraction(tops, min(x.denominator, y.denominator))),
        lost_a_whole=_mixed(right - 1), carried_an_extra_whole=_mixed(right + 1),
    )  # fmt: skip


def _subtract_mixed(rng: Rng) -> Problem:
    (x, y), n = _pair(rng, 1), between(rng, 1, 4)
    m = n + between(rng, 3, 5)
    right = m + x - n - y
    return sum_of(
        f"{_mixed(m + x).text} − {_mixed(n + y).text}", _mixed(right),
        parts_the_wrong_way=_mixed(m - n + y - x), added_the_parts=_mixed(m - n + x + y),
        kept_the_exchanged_whole=_mixed(right + 1), exchanged_an_extra_whole=_mixed(right - 1),
        took_both_parts_away=_mixed(m - n - x - y),
    )  # fmt: skip


def _times_mixed(rng: Rng) -> Problem:
    x, y = (_proper(rng, between(rng, 2, 5)) for _ in range(2))
    m, n = between(rng, 1, 3), between(rng, 1, 3)
    return sum_of(
        f"{_mixed(m + x).text} × {_mixed(n + y).text}", _mixed((m + x) * (n + y)),
        wholes_and_parts_apart=_mixed(m * n + x * y), ignored_second_part=_mixed((m + x) * n + y),
        first_top_too_large=_mixed((m + x + Fraction(1, x.denominator)) * (n + y)),
        one_whole_too_many=_mixed((m + x) * (n + y) + 1),
    )  # fmt: skip


def _over_mixed(rng: Rng) -> Problem:
    x, y = (_proper(rng, between(rng, 2, 5)) for _ in range(2))
    m, n = between(rng, 4, 7), between(rng, 1, 2)
    return sum_of(
        f"{_mixed(m + x).text} ÷ {_mixed(n + y).text}", _mixed((m + x) / (n + y)),
        wholes_and_parts_apart=_mixed(Fraction(m, n) + x / y), multiplied=_mixed((m + x) * (n + y)),
        turned_the_first=_mixed((n + y) / (m + x)), ignored_first_part=_mixed(m / (n + y)),
    )  # fmt: skip


def _proper(rng: Rng, bottom: int) -> Fraction:
    return Fraction(rng.choice([top for top in range(1, bottom) if gcd(top, bottom) == 1]), bottom)


def _pair(rng: Rng, step: int) -> tuple[Fraction, Fraction]:
    """Two different fractions to add or subtract."""
    b, d = rng.choice(DENOMINATORS[step])
    x, y = _proper(rng, b), _proper(rng, d)
    return (x, y) if x != y else _pair(rng, step)


def _factors(rng: Rng, step: int) -> tuple[Fraction, Fraction]:
    least, most = [(3, 9), (2, 9), (6, 16)][step]
    x = _proper(rng, between(rng, least, most))
    return x, _proper(rng, between(rng, least, most)) if step else Fraction(between(rng, 2, 6))


def _cancels(x: Fraction, y: Fraction) -> bool:
    """Whether their product cancels along both diagonals."""
    return gcd(x.numerator, y.denominator) > 1 and gcd(y.numerator, x.denominator) > 1


def _over(top: int, bottom: int) -> str:
    return f"{top}{OVER}{bottom}"


def _mixed(number: Fraction) -> Written:
    return Written(" ".join(shown(part) for part in divmod(number, 1) if part), number)
