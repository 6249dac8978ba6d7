"""Negative numbers, the order of operations, powers and roots, factors and multiples."""

from fractions import Fraction
from itertools import combinations
from math import gcd, lcm, prod

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    between,
    shown,
    sum_of,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# For each step, the bases and indices of its powers.
POWERS = (
    [(n, 2) for n in range(3, 13)] + [(n, 3) for n in (2, 3, 4, 5, 10)],
    [(n, 2) for n in range(11, 21)]
    + [(n, 3) for n in range(3, 11)]
    + [(2, 5), (2, 6), (2, 7), (2, 8), (3, 4), (3, 5), (5, 4), (10, 4)],
    [
        (n, i)
        for n in range(-10, 11)
        for i in range(-5, 6)
        if min(n, i) < 0 and min(abs(n), abs(i)) > 1 and 4 < abs(n) ** abs(i) < 250
    ],
)


@topic(
    "negatives", N_("Negative numbers"), Strand.NUMBER,
    Step(4, year=6, grade=7, standard="7.NS.A.1"),
    Step(5, year=7, grade=7, standard="7.NS.A.1"),
    Step(6, year=8, grade=7, standard="7.NS.A.2"),
    Step(7, year=9, grade=7, standard="7.NS.A.3"),
    words="integers, directed numbers, signed numbers, integer operations",
)  # fmt: skip
def negatives(rng: Rng, step: int) -> Problem:
    """Across zero, then adding and subtracting them, then × and ÷, then two operations."""
    small, large = sorted(rng.shuffled(range(2, [13, 21, 13, 10][step]))[:2])
    a, b = rng.shuffled((small, large))
    if step == 0:
        a, b = rng.choice(((small, -large), (-a, b), (-a, -b)))
        return _signed_sum(f"{shown(a)} {'+' if b > 0 else '−'} {abs(b)}", a, b)
    if step == 1:
        a, (sign, change) = rng.choice((a, -a)), rng.choice((("+", -b), ("−", b)))
        return _signed_sum(f"{shown(a)} {sign} {_bracketed(-b)}", a, change)
    a, b = rng.choice(((-a, b), (a, -b), (-a, -b), (-a, -b)))
    if step == 3:
        c = rng.choice((1, -1)) * between(rng, 2, 15)
        return sum_of(
            f"{shown(c)} − {_bracketed(a)} × {_bracketed(b)}",
            c - a * b,
            {
                slip.PRODUCT_SIGN: c + a * b,
                slip.LEFT_TO_RIGHT: (c - a) * b,
                slip.WRONG_SIGN: a * b - c,
                slip.SIGN_IGNORED: -c - a * b,
            },
        )
    maths, right = rng.choice(((f"{shown(a)} ×", a * b), (f"{shown(a * b)} ÷", a)))
    out = b if right == a * b else 1
    return sum_of(
        f"{maths} {_bracketed(b)}",
        right,
        {
            slip.WRONG_SIGN: -right,
            slip.NEXT_FACT: [right + out, right - out],
            slip.SIGN_AND_FACT: -right - out,
        },
    )


def _signed_sum(maths: str, start: int, change: int) -> Problem:
    right = start + change
    return sum_of(
        maths,
        right,
        {
            slip.WRONG_SIGN: -right,
            slip.WRONG_WAY: start - change,
            slip.SIGN_IGNORED: change - start,
            slip.COUNTED_THE_START: right - (1 if change > 0 else -1),
        },
    )


@topic(
    "order-of-operations", N_("Order of operations"), Strand.NUMBER,
    Step(4, year=6, grade=5, standard="5.OA.A.1"),
    Step(5, year=7, grade=6, standard="6.EE.A.2"),
    Step(6, year=8, grade=6, standard="6.EE.A.2"),
    words="BIDMAS, BODMAS, PEMDAS, brackets, parentheses",
)  # fmt: skip
def order_of_operations(rng: Rng, step: int) -> Problem:
    """Two operations, then three, then with squares."""
    a, b, c, d = rng.shuffled(range(2, 10))[:4]
    n = b * c + a + d  # large enough to take from
    steps = (
        (
            sum_of(
                f"{a} + {b} × {c}",
                a + b * c,
                {
                    slip.LEFT_TO_RIGHT: (a + b) * c,
                    slip.TIMES_AS_PLUS: a + b + c,
                    slip.OPERATIONS_SWAPPED: a * b + c,
                    slip.STOPPED_EARLY: b * c,
                    slip.MISREAD_OPERATION: a * b * c,
                },
            ),
            sum_of(
                f"{n} − {b} × {c}",
                n - b * c,
                {
                    slip.LEFT_TO_RIGHT: (n - b) * c,
                    slip.TIMES_AS_PLUS: n - b - c,
                    slip.STOPPED_EARLY: b * c,
                    slip.NEXT_FACT: [a + d - b, a + d + b],
                },
            ),
            sum_of(
                f"{a} × ({b} + {c})",
                a * (b + c),
                {
                    slip.BRACKETS_IGNORED: a * b + c,
                    slip.MULTIPLIED: a * b * c,
                    slip.STOPPED_EARLY: b + c,
                    slip.NEXT_FACT: [a * (b + c + 1), a * (b + c - 1)],
                },
            ),
            sum_of(
                f"{a * c} + {b * c} ÷ {c}",
                a * c + b,
                {
                    slip.LEFT_TO_RIGHT: a + b,
                    slip.WRONG_ORDER: a + b * c,
                    slip.STEP_LEFT_OUT: (a + b) * c,
                    slip.STOPPED_EARLY: b,
                    slip.MISREAD_OPERATION: a * c - b,
                },
            ),
        ),
        (
            sum_of(
                f"{a} × {b} + {c} × {d}",
                a * b + c * d,
                {
                    slip.LEFT_TO_RIGHT: (a * b + c) * d,
                    slip.WRONG_ORDER: a * (b + c) * d,
                    slip.TIMES_AS_PLUS: a * b + c + d,
                    slip.STOPPED_EARLY: c * d,
                },
            ),
            sum_of(
                f"{n} − {b} × {c} + {d}",
                a + 2 * d,
                {
                    slip.LEFT_TO_RIGHT: (n - b) * c + d,
                    slip.WRONG_ORDER: a,
                    slip.TIMES_AS_PLUS: n - b - c + d,
                    slip.STOPPED_EARLY: a + d,
                },
            ),
            sum_of(
                f"{a} + {b} × ({c + d} − {d})",
                a + b * c,
                {
                    slip.LEFT_TO_RIGHT: (a + b) * c,
                    slip.BRACKETS_IGNORED: a + b * (c + d) - d,
                    slip.TIMES_AS_PLUS: a + b + c,
                    slip.STOPPED_EARLY: b * c,
                },
            ),
            sum_of(
                f"{a * b * c} ÷ {b} × {c} + {d}",
                a * c * c + d,
                {
                    slip.WRONG_ORDER: [a + d, a * c * (c + d)],
                    slip.STOPPED_EARLY: a * c * c,
                    slip.MISREAD_OPERATION: a * c * c * d,
                },
            ),
        ),
        (
            sum_of(
                f"{a} + {b} × {c}²",
                a + b * c * c,
                {
                    slip.PRODUCT_SQUARED: a + (b * c) ** 2,
                    slip.LEFT_TO_RIGHT: (a + b) * c * c,
                    slip.TIMES_THE_INDEX: a + b * c * 2,
                    slip.STOPPED_EARLY: b * c * c,
                },
            ),
            sum_of(
                f"({a + b} − {b})² × {c} − {d}",
                a * a * c - d,
                {
                    slip.TIMES_THE_INDEX: 2 * a * c - d,
                    slip.EACH_SQUARED: ((a + b) ** 2 - b * b) * c - d,
                    slip.WRONG_ORDER: a * a * (c - d),
                    slip.STOPPED_EARLY: a * a * c,
                },
            ),
            sum_of(
                f"{n + a * a} − ({a}² + {b} × {c})",
                a + d,
                {
                    slip.BRACKETS_IGNORED: n + b * c,
                    slip.TIMES_THE_INDEX: a * a - a + d,
                    slip.LEFT_TO_RIGHT: n + a * a - (a * a + b) * c,
                    slip.TIMES_AS_PLUS: n - b - c,
                    slip.STOPPED_EARLY: a * a + b * c,
                    slip.NEXT_FACT: [a + d - b, a + d - c],
                },
            ),
        ),
    )
    return positive(rng.choice(steps[step]))


@topic(
    "powers-and-roots", N_("Powers and roots"), Strand.NUMBER,
    Step(4, year=5, grade=6, standard="6.EE.A.1"),
    Step(5, year=7, grade=8, standard="8.EE.A.2"),
    Step(6, year=10, grade=8, standard="8.EE.A.1"),
    words="exponents, indices, square numbers, cube numbers, square roots, cube roots",
)  # fmt: skip
def powers_and_roots(rng: Rng, step: int) -> Problem:
    """Squares, their roots and cubes; then higher ones; then negative bases and indices."""
    base, index = rng.choice(POWERS[step])
    maths, right = _bracketed(base) + str(index).translate(RAISED), Fraction(base) ** index
    if step == 2:
        product = Fraction(base * abs(index))
        return sum_of(
            maths,
            right,
            {
                slip.WRONG_SIGN: -right,
                slip.TIMES_THE_INDEX: product if index > 0 else 1 / product,
                slip.INDEX_AND_SIGN: -product if index > 0 else -1 / product,
                slip.INDEX_AS_SIGN: -1 / right if index < 0 else None,
                slip.FACTORS_MISCOUNTED: right * (base if index > 0 else Fraction(1, base)),
            },
        )
    if index <= 2 + step and rng.below(2):
        return whole(
            sum_of(
                f"{'√' if index == 2 else '∛'}{right}",
                base,
                {
                    slip.OVER_THE_INDEX: right / index,
                    slip.NEXT_FACT: [base + 1, base - 1],
                    slip.TIMES_THE_INDEX: base * index,
                },
            )
        )
    return sum_of(
        maths,
        right,
        {
            slip.TIMES_THE_INDEX: base * index,
            slip.GROUP_TOO_MANY: right + right / base,
            slip.GROUP_TOO_FEW: right - right / base,
            slip.NEXT_FACT: (base + 1) ** index,
            slip.FACTORS_MISCOUNTED: right / base if index > 2 else None,
        },
    )


@topic(
    "hcf", N_("Highest common factor"), Strand.NUMBER,
    Step(4, year=6, grade=6, standard="6.NS.B.4"),
    Step(5, year=7, grade=6, standard="6.NS.B.4"),
    Step(6, year=8, grade=6, standard="6.NS.B.4"),
    words="HCF, GCF, GCD, greatest common factor, divisor, common factors",
)  # fmt: skip
def highest_common_factor(rng: Rng, step: int) -> Problem:
    right = rng.choice(
        [(3, 4, 5, 6, 8, 10), (6, 8, 9, 12, 14, 15, 16), (6, 8, 12, 14, 15, 18)][step]
    )
    sets = combinations(range(2, [6, 8, 11][step]), 3 if step == 2 else 2)
    numbers = [right * n for n in rng.choice([each for each in sets if gcd(*each) == 1])]
    first, second = numbers[:2]
    wording = N_("HCF of {}, {} and {}") if step == 2 else N_("HCF of {} and {}")
    factors = [n for n in range(2, numbers[-1]) if any(each % n == 0 for each in numbers)]
    return worded(
        wording,
        *numbers,
        answer=right,
        slips={
            slip.COPIED: first,
            slip.SUBTRACTED: second - first,
            slip.NOT_THE_HIGHEST: max((n for n in range(2, right) if right % n == 0), default=None),
            slip.TWO_OF_THREE: gcd(first, second),
            slip.FACTOR_OF_SOME: [n for n in factors if right % n and n < 3 * right],
            slip.STOPPED_EARLY: [n for n in factors if right % n == 0],
        },
    )


@topic(
    "lcm", N_("Lowest common multiple"), Strand.NUMBER,
    Step(4, year=6, grade=6, standard="6.NS.B.4"),
    Step(5, year=7, grade=6, standard="6.NS.B.4"),
    Step(6, year=8, grade=6, standard="6.NS.B.4"),
    words="LCM, least common multiple, common multiples",
)  # fmt: skip
def lowest_common_multiple(rng: Rng, step: int) -> Problem:
    pool, size, most = [(range(2, 13), 2, 60), (range(6, 26), 2, 150), (range(3, 21), 3, 180)][step]
    numbers = sorted(rng.shuffled(pool)[:size])
    right, last = lcm(*numbers), numbers[-1]
    if not last < right <= most or (step and right == prod(numbers)):
        return lowest_common_multiple(rng, step)
    wording = N_("LCM of {}, {} and {}") if step == 2 else N_("LCM of {} and {}")
    multiples = [right + n * each for each in numbers for n in (-2, -1, 1, 2)]
    return worded(
        wording,
        *numbers,
        answer=right,
        slips={
            slip.NOT_THE_LOWEST: 2 * right,
            slip.MULTIPLIED: prod(numbers) if size == 2 else None,
            slip.TWO_OF_THREE: lcm(*numbers[:2]),
            slip.FACTOR_FOR_MULTIPLE: gcd(*numbers) if gcd(*numbers) > 1 else None,
            slip.MULTIPLE_OF_SOME: [n for n in multiples if n >= last and n % right],
        },
    )


def _bracketed(number: int) -> str:
    return f"({shown(number)})" if number < 0 else shown(number)
