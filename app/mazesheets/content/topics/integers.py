"""Negative numbers, the order of operations, powers and roots, factors and multiples."""

from fractions import Fraction
from itertools import combinations
from math import gcd, lcm, prod

from mazesheets.content.topics.plausible import among, positive, whole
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
            f"{shown(c)} − {_bracketed(a)} × {_bracketed(b)}", c - a * b,
            sign_of_product=c + a * b, left_to_right=(c - a) * b, wrong_sign=a * b - c,
            sign_of_first=-c - a * b,
        )  # fmt: skip
    maths, right = rng.choice(((f"{shown(a)} ×", a * b), (f"{shown(a * b)} ÷", a)))
    out = b if right == a * b else 1
    return sum_of(
        f"{maths} {_bracketed(b)}", right, wrong_sign=-right, one_lot_more=right + out,
        one_lot_less=right - out, wrong_sign_and_a_lot_out=-right - out,
    )  # fmt: skip


def _signed_sum(maths: str, start: int, change: int) -> Problem:
    right = start + change
    return sum_of(
        maths, right, wrong_sign=-right, the_wrong_way=start - change,
        ignored_first_sign=change - start, counted_the_start=right - (1 if change > 0 else -1),
    )  # fmt: skip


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
                left_to_right=(a + b) * c,
                added_all=a + b + c,
                swapped_signs=a * b + c,
            ),
            sum_of(
                f"{n} − {b} × {c}", n - b * c, left_to_right=(n - b) * c, took_each_away=n - b - c
            ),
            sum_of(
                f"{a} × ({b} + {c})",
                a * (b + c),
                ignored_brackets=a * b + c,
                multiplied_all=a * b * c,
            ),
            sum_of(
                f"{a * c} + {b * c} ÷ {c}",
                a * c + b,
                left_to_right=a + b,
                divided_the_first=a + b * c,
                did_not_divide=(a + b) * c,
            ),
        ),
        (
            sum_of(
                f"{a} × {b} + {c} × {d}",
                a * b + c * d,
                left_to_right=(a * b + c) * d,
                added_first=a * (b + c) * d,
                added_the_last=a * b + c + d,
            ),
            sum_of(
                f"{n} − {b} × {c} + {d}",
                a + 2 * d,
                left_to_right=(n - b) * c + d,
                added_before_subtracting=a,
                took_each_away=n - b - c + d,
            ),
            sum_of(
                f"{a} + {b} × ({c + d} − {d})",
                a + b * c,
                left_to_right=(a + b) * c,
                ignored_brackets=a + b * (c + d) - d,
                added_all=a + b + c,
            ),
            sum_of(
                f"{a * b * c} ÷ {b} × {c} + {d}",
                a * c * c + d,
                multiplied_before_dividing=a + d,
                added_first=a * c * (c + d),
            ),
        ),
        (
            sum_of(
                f"{a} + {b} × {c}²",
                a + b * c * c,
                squared_the_product=a + (b * c) ** 2,
                left_to_right=(a + b) * c * c,
                doubled=a + b * c * 2,
            ),
            sum_of(
                f"({a + b} − {b})² × {c} − {d}",
                a * a * c - d,
                doubled=2 * a * c - d,
                squared_each=((a + b) ** 2 - b * b) * c - d,
                subtracted_first=a * a * (c - d),
            ),
            sum_of(
                f"{n + a * a} − ({a}² + {b} × {c})",
                a + d,
                ignored_brackets=n + b * c,
                doubled=a * a - a + d,
                left_to_right=n + a * a - (a * a + b) * c,
                added_all=n - b - c,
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
            maths, right, wrong_sign=-right, multiplied=product if index > 0 else 1 / product,
            multiplied_with_wrong_sign=-product if index > 0 else -1 / product,
            index_as_a_sign=-1 / right if index < 0 else None,
            one_factor_too_many=right * (base if index > 0 else Fraction(1, base)),
        )  # fmt: skip
    if index <= 2 + step and rng.below(2):
        return whole(sum_of(
            f"{'√' if index == 2 else '∛'}{right}", base, divided_by_the_index=right / index,
            one_too_many=base + 1, one_too_few=base - 1, multiplied_by_the_index=base * index,
        ))  # fmt: skip
    return sum_of(
        maths, right, multiplied=base * index, one_lot_too_many=right + right / base,
        one_lot_too_few=right - right / base, next_base=(base + 1) ** index,
        one_factor_too_few=right / base if index > 2 else None,
    )  # fmt: skip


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
    return among(factors, worded(
        wording, *numbers, answer=right, smallest_number=first, difference=second - first,
        not_the_highest=max((n for n in range(2, right) if right % n == 0), default=None),
        of_two_only=gcd(first, second),
    ))  # fmt: skip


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
    return among([n for n in multiples if n >= last], worded(
        wording, *numbers, answer=right, not_the_lowest=2 * right,
        multiplied=prod(numbers) if size == 2 else None, of_two_only=lcm(*numbers[:2]),
        highest_common_factor=gcd(*numbers) if gcd(*numbers) > 1 else None,
    ))  # fmt: skip


def _bracketed(number: int) -> str:
    return f"({shown(number)})" if number < 0 else shown(number)
