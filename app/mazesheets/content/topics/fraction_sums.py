"""Simplifying fractions, and the four operations on fractions and mixed numbers."""

from fractions import Fraction
from itertools import permutations
from math import gcd, lcm

from mazesheets.content.topics import misconceptions as slip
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
    problem = fractional(
        worded(
            N_("Simplify {} fully"),
            _over(top * factor, bottom * factor),
            answer=right,
            slips={
                slip.BOTH_TOO_LARGE: Fraction(top + 1, bottom + 1),
                slip.BOTTOM_TOO_LARGE: Fraction(top, bottom + 1),
                slip.TOP_TOO_LARGE: Fraction(top + 1, bottom) if top + 1 < bottom else None,
                slip.BOTTOM_TOO_SMALL: Fraction(top, bottom - 1) if top + 1 < bottom else None,
                slip.FACTOR_AS_BOTTOM: Fraction(top, factor) if top < factor else None,
                slip.TOP_TOO_SMALL: Fraction(top - 1, bottom),
                slip.UNLIKE_DIVISORS: [
                    each
                    for n in (2, 3)
                    if factor % n == 0
                    for each in (right * n, right / n)
                    if each < 1
                ],
            },
        )
    )
    unfinished = [_over(top * n, bottom * n) for n in range(2, factor) if factor % n == 0]
    # With two of these, the answer would be the only choice in its lowest terms.
    early = [Written(text, text) for text in unfinished[:1]]
    return problem._replace(slips={**problem.slips, slip.STOPPED_EARLY: early})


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
    common = lcm(b, d)
    return fractional(
        sum_of(
            f"{shown(x)} + {shown(y)}",
            x + y,
            {
                slip.BOTTOMS_ADDED: Fraction(a + c, b + d),
                slip.TOPS_NOT_SCALED: Fraction(a + c, common),
                slip.BOTTOM_KEPT: Fraction(a + c, min(b, d)),
                slip.WRONG_MULTIPLIER: Fraction(a * b + c * d, b * d),
                slip.TOPS_MULTIPLIED: Fraction(a * c, common),
                slip.ONE_TOP_SCALED: [x + Fraction(c, common), y + Fraction(a, common)],
                slip.ADDED_THE_SAME: Fraction(a + common - b + c + common - d, common),
                slip.SUBTRACTED: abs(x - y),
                slip.BOTTOMS_MULTIPLIED: Fraction(a + c, b * d),
                slip.PARTS_MISCOUNTED: _part_either_way(x + y, common),
            },
        )
    )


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
    common = lcm(b, d)
    return fractional(
        sum_of(
            f"{shown(x)} − {shown(y)}",
            x - y,
            {
                slip.BOTTOMS_SUBTRACTED: Fraction(a - c, b - d)
                if abs(a - c) < abs(b - d)
                else None,
                slip.BOTTOMS_ADDED: Fraction(a - c, b + d),
                slip.TOPS_NOT_SCALED: Fraction(abs(a - c), common),
                slip.ONE_TOP_SCALED: x - Fraction(c, common),
                slip.BOTTOM_KEPT: Fraction(abs(a - c), max(b, d)),
                slip.ADDED: x + y if x + y < 1 else None,
                slip.ADDED_THE_SAME: Fraction(a - b - c + d, common),
                slip.BOTTOMS_MULTIPLIED: Fraction(a - c, b * d),
                slip.PARTS_MISCOUNTED: _part_either_way(x - y, common),
            },
        )
    )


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
    return fractional(
        sum_of(
            f"{shown(x)} × {shown(y)}",
            x * y,
            {
                slip.TOP_AND_BOTTOM: x if d == 1 else None,
                slip.CROSS_MULTIPLIED: x / y,
                slip.TOPS_ADDED: Fraction(a + c, b * d),
                slip.BOTTOMS_ADDED: Fraction(a * c, b + d) if d > 1 else None,
                slip.ADDED: Fraction(a + c, b + d) if d > 1 else None,
                slip.BOTTOM_KEPT: Fraction(a * c, max(b, d)),
                slip.ONE_SIDE_CANCELLED: [x * y * gcd(b, c), x * y / gcd(b, c)],
                slip.NEXT_FACT: [Fraction(a * (c + n), b * d) for n in (1, -1)],
                slip.UPSIDE_DOWN: 1 / (x * y),
            },
        )
    )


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
    return fractional(
        sum_of(
            f"{shown(x)} ÷ {shown(y)}",
            x / y,
            {
                slip.MULTIPLIED: x * y,
                slip.FIRST_TURNED: y / x if d > 1 else None,
                slip.BOTH_TURNED: 1 / (x * y) if d > 1 else None,
                slip.BOTTOMS_ADDED: Fraction(a * d, b + c),
                slip.GROUP_TOO_MANY: Fraction(a * d, b * (c + 1)),
                slip.TOPS_ADDED: Fraction(a + d, b * c) if d > 1 else None,
                slip.TOP_AND_BOTTOM: x if d == 1 else None,
                slip.ONE_SIDE_CANCELLED: [x / y * gcd(b, d), x / y / gcd(b, d)],
                slip.NEXT_FACT: [Fraction(a * d, b * c + b * n) for n in (-1, 2) if c + n],
            },
        )
    )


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
        N_("{} as a mixed number"),
        units + part,
        answer=_mixed(units + part),
        slips={
            slip.WHOLES_MISCOUNTED: [_mixed(units + 1 + part), _mixed(units - 1 + part)],
            slip.COUNTED_UP: _mixed(units + 1 - part),
            slip.WENT_PAST: _mixed(units + 2 - part),
            slip.SWAPPED: _mixed(part.numerator + Fraction(units, part.denominator)),
        },
    )


def _to_improper(rng: Rng) -> Problem:
    units, part = between(rng, 2, 6), _proper(rng, between(rng, 3, 8))
    top, bottom = part.as_integer_ratio()

    def parts(count: int) -> Written:
        return Written(_over(count, bottom), Fraction(count, bottom))

    return worded(
        N_("{} as an improper fraction"),
        _mixed(units + part),
        answer=parts(units * bottom + top),
        slips={
            slip.DIGITS_JOINED: parts(10 * units + top),
            slip.WHOLE_TIMES_TOP: parts(units * top + bottom),
            slip.SUBTRACTED: parts(units * bottom - top),
            slip.WHOLES_MISCOUNTED: parts((units + 1) * bottom + top),
            slip.STOPPED_EARLY: parts(units * bottom),
            slip.TIMES_AS_PLUS: parts(units + bottom + top),
        },
    )


def _add_mixed(rng: Rng) -> Problem:
    (x, y), m, n = _pair(rng, 1), between(rng, 1, 5), between(rng, 1, 4)
    tops, right = x.numerator + y.numerator, m + x + n + y
    return sum_of(
        f"{_mixed(m + x).text} + {_mixed(n + y).text}",
        _mixed(right),
        {
            slip.BOTTOMS_ADDED: _mixed(m + n + Fraction(tops, x.denominator + y.denominator)),
            slip.BOTTOM_KEPT: _mixed(m + n + Fraction(tops, min(x.denominator, y.denominator))),
            slip.WHOLES_MISCOUNTED: [_mixed(right - 1), _mixed(right + 1)],
        },
    )


def _subtract_mixed(rng: Rng) -> Problem:
    (x, y), n = _pair(rng, 1), between(rng, 1, 4)
    m = n + between(rng, 3, 5)
    right = m + x - n - y
    return sum_of(
        f"{_mixed(m + x).text} − {_mixed(n + y).text}",
        _mixed(right),
        {
            slip.SWAPPED: _mixed(m - n + y - x),
            slip.PARTS_ADDED: _mixed(m - n + x + y),
            slip.EXCHANGE_KEPT if x < y else slip.WRONG_CARRY: _mixed(right + 1),
            slip.EXCHANGED_TWICE if x < y else slip.WHOLES_MISCOUNTED: _mixed(right - 1),
            slip.BOTH_PARTS_TAKEN: _mixed(m - n - x - y),
        },
    )


def _times_mixed(rng: Rng) -> Problem:
    x, y = (_proper(rng, between(rng, 2, 5)) for _ in range(2))
    m, n = between(rng, 1, 3), between(rng, 1, 3)
    return sum_of(
        f"{_mixed(m + x).text} × {_mixed(n + y).text}",
        _mixed((m + x) * (n + y)),
        {
            slip.WHOLES_APART: _mixed(m * n + x * y),
            slip.PART_LEFT_OUT: _mixed((m + x) * n + y),
            slip.CONVERTED_WRONGLY: _mixed((m + x + Fraction(1, x.denominator)) * (n + y)),
            slip.WHOLES_MISCOUNTED: _mixed((m + x) * (n + y) + 1),
        },
    )


def _over_mixed(rng: Rng) -> Problem:
    x, y = (_proper(rng, between(rng, 2, 5)) for _ in range(2))
    m, n = between(rng, 4, 7), between(rng, 1, 2)
    return sum_of(
        f"{_mixed(m + x).text} ÷ {_mixed(n + y).text}",
        _mixed((m + x) / (n + y)),
        {
            slip.WHOLES_APART: _mixed(Fraction(m, n) + x / y),
            slip.MULTIPLIED: _mixed((m + x) * (n + y)),
            slip.FIRST_TURNED: _mixed((n + y) / (m + x)),
            slip.PART_LEFT_OUT: _mixed(m / (n + y)),
            slip.PARTS_MISCOUNTED: [
                _mixed(each / (n + y)) for each in _part_either_way(m + x, x.denominator)
            ],
        },
    )


def _part_either_way(right: Fraction, parts: int) -> list[Fraction]:
    return [right + Fraction(1, parts), right - Fraction(1, parts)]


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
