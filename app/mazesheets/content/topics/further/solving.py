"""Inequalities, pairs of equations and quadratics. Each is built around its solution."""

from fractions import Fraction
from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.algebra import expression, linear, signed
from mazesheets.content.topics.further.brackets import ONLY_THE_PRODUCT, ONLY_THE_SUM
from mazesheets.content.topics.further.notation import listed, polynomial, unbroken
from mazesheets.content.topics.topic import (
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

SOLVE = N_("Solve {}")
REVERSED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}


@topic(
    "inequalities", N_("Inequalities"), Strand.ALGEBRA,
    Step(5, year=9, grade=7, standard="7.EE.B.4"),
    Step(6, year=10, grade=9, standard="HSA-REI.B.3"),
    words="solving inequalities, two-step inequalities, linear inequalities, flip the sign",
)  # fmt: skip
def inequalities(rng: Rng, step: int) -> Problem:
    """Two steps; then with a coefficient that may be negative."""
    a, x = (
        (signed(rng, 2, 6), signed(rng, 2, 9))
        if step
        else (between(rng, 2, 6), between(rng, 4, 12))
    )
    shift, sign = signed(rng, 1, 3), rng.choice(list(REVERSED))
    b = a * shift  # so that the slips are whole numbers too
    right = sign if a > 0 else REVERSED[sign]

    def solved(bound: int, relation: str = right) -> Written:
        return Written(f"x {relation} {shown(bound)}", (relation, bound))

    moved = x + 2 * shift
    turned = N_("Turned the sign needlessly") if a > 0 else N_("Did not turn the sign")
    return sum_of(f"{linear(a, b)} {sign} {shown(a * x + b)}", solved(x), {
        turned: solved(x, REVERSED[right]),
        slip.NOT_INVERTED: [solved(moved), solved(moved, REVERSED[right])],
        N_("Divided only one term"): solved(x + shift - b),
    })  # fmt: skip


@topic(
    "simultaneous-equations", N_("Simultaneous equations"), Strand.ALGEBRA,
    Step(5, year=9, grade=8, standard="8.EE.C.8"),
    Step(6, year=10, grade=8, standard="8.EE.C.8"),
    Step(7, year=11, grade=9, standard="HSA-REI.C.6"),
    words="systems of equations, elimination, substitution, two unknowns, linear systems",
)  # fmt: skip
def simultaneous_equations(rng: Rng, step: int) -> Problem:
    """Adding or subtracting removes y; then one must be multiplied; then both."""
    x, y = (signed(rng, 1, 7) if step else between(rng, 3, 9) for _ in range(2))
    a, c = rng.shuffled(range(2, 6) if step == 2 else range(1, 4))[:2]
    b, d = [(1, 1), (between(rng, 2, 3), 1), rng.shuffled((2, 3, 5))[:2]][step]
    d *= rng.choice((1, -1))
    if a * d == b * c or gcd(a, b) > 1 or gcd(c, d) > 1:
        return simultaneous_equations(rng, step)

    def point(first: int, second: int) -> Written:
        return Written(f"({listed([first, second])})", (first, second))

    rows = (
        f"{expression((m, 'x'), (n, 'y'))} = {shown(m * x + n * y)}" for m, n in ((a, b), (c, d))
    )
    wording = N_("{} and {}. Find (x,\u00a0y).")
    return worded(wording, *map(unbroken, rows), answer=point(x, y), slips={
        slip.SWAPPED: point(y, x),
        N_("Checked only the first equation"): [point(x + b, y - a), point(x - b, y + a)],
        N_("Checked only the second equation"): [point(x + d, y - c), point(x - d, y + c)],
    })  # fmt: skip


@topic(
    "quadratics", N_("Quadratic equations"), Strand.ALGEBRA,
    Step(5, year=9, grade=8, standard="8.EE.A.2"),
    Step(6, year=10, grade=9, standard="HSA-REI.B.4"),
    Step(7, year=11, grade=9, standard="HSA-REI.B.4"),
    words="solving quadratics, roots, zeros, factoring, factorising, quadratic formula",
)  # fmt: skip
def quadratics(rng: Rng, step: int) -> Problem:
    """By a square root; then by factorising; then with a root that is a fraction."""
    if step == 0:
        return _by_a_square_root(rng)
    a, p, q = rng.choice((2, 3, 5)) if step == 2 else 1, signed(rng, 1, 7), signed(rng, 2, 8)
    if abs(p) == abs(q) or gcd(a, p * q) > 1:
        return quadratics(rng, step)

    def roots(top: int, other: int, bottom: int = a) -> Written:
        both = sorted([Fraction(top, bottom), Fraction(other)])
        return Written(listed(both), tuple(both))

    return worded(SOLVE, f"{polynomial(a, -a * q - p, p * q).text} = 0", answer=roots(p, q), slips={
        N_("Kept the signs of the brackets"): roots(-p, -q),
        slip.WRONG_SIGN: [roots(p, -q), roots(-p, q)],
        ONLY_THE_PRODUCT: roots(q, p) if step == 2 else roots(1, p * q),
        ONLY_THE_SUM: roots(p + 1, q - 1) if step == 1 else None,
    })  # fmt: skip


def _by_a_square_root(rng: Rng) -> Problem:
    x, c = between(rng, 3, 12), signed(rng, 1, 20)

    def either(size: int) -> Written:
        return Written(f"±{size}", size)

    maths = f"{polynomial(1, 0, c).text} = {shown(x * x + c)}"
    return worded(SOLVE, maths, answer=either(x), slips={
        N_("Did not take the square root"): either(x * x),
        N_("Halved instead of taking the root"): None if x % 2 else either(x * x // 2),
        N_("Took the wrong square root"): [either(x + n) for n in (-2, -1, 1)],
    })  # fmt: skip
