"""Into brackets and out of them."""

from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.algebra import expression, linear, signed
from mazesheets.content.topics.further.notation import polynomial, unbroken
from mazesheets.content.topics.topic import Problem, Step, Strand, Written, between, topic, worded
from mazesheets.core.rng import Rng
from mazesheets.words import N_

EXPAND, FACTORISE = N_("Expand {}"), N_("Factorise {}")
ONLY_THE_SUM = N_("Checked only the sum")
ONLY_THE_PRODUCT = N_("Checked only the product")


@topic(
    "double-brackets", N_("Double brackets"), Strand.ALGEBRA,
    Step(5, year=9, grade=9, standard="HSA-APR.A.1"),
    Step(6, year=10, grade=9, standard="HSA-APR.A.1"),
    words="FOIL, multiplying binomials, squaring a bracket, perfect squares, expanding",
)  # fmt: skip
def double_brackets(rng: Rng, step: int) -> Problem:
    """With no minus signs; then the square of a bracket."""
    if step == 0:
        p, q = between(rng, 2, 9), between(rng, 3, 9)
        total, product = p + q, p * q
        return worded(EXPAND, _pair(1, p, q).text, answer=polynomial(1, total, product), slips={
            N_("Added the last terms"): polynomial(1, total, total),
            slip.SUM_FOR_PRODUCT: polynomial(1, product, total),
            N_("Multiplied for the middle term"): polynomial(1, product, product),
            slip.TERM_IGNORED: polynomial(1, max(p, q), product),
            slip.NEXT_FACT: polynomial(1, total, product + p),
        })  # fmt: skip
    a, b = between(rng, 1, 4), signed(rng, 3, 9)
    first, middle, last = a * a, 2 * a * b, b * b
    return worded(EXPAND, f"({linear(a, b)})²", answer=polynomial(first, middle, last), slips={
        slip.EACH_SQUARED: polynomial(first, 0, last),
        slip.TERM_IGNORED: polynomial(first, a * b, last),
        slip.TIMES_THE_INDEX: polynomial(2 * a, middle, 2 * abs(b)),
        slip.WRONG_SIGN: [polynomial(first, -middle, last), polynomial(first, middle, -last)],
    })  # fmt: skip


@topic(
    "factorising", N_("Factorising"), Strand.ALGEBRA,
    Step(5, year=8, grade=7, standard="7.EE.A.1"),
    Step(6, year=10, grade=9, standard="HSA-SSE.B.3"),
    Step(7, year=11, grade=9, standard="HSA-SSE.B.3"),
    words="factoring, common factor, GCF, trinomials, factorising quadratics, into brackets",
)  # fmt: skip
def factorising(rng: Rng, step: int) -> Problem:
    """A common factor; then x² + bx + c; then ax² + bx + c."""
    if step == 0:
        return _common_factor(rng)
    a, p, q = rng.choice((2, 3, 5)) if step == 2 else 1, signed(rng, 1, 7), signed(rng, 2, 7)
    if abs(p) == abs(q) or gcd(a, p * q) > 1:
        return factorising(rng, step)
    maths = polynomial(a, a * q + p, p * q).text
    return worded(FACTORISE, maths, answer=_pair(a, p, q), slips={
        slip.WRONG_SIGN: [_pair(a, -p, -q), _pair(a, p, -q), _pair(a, -p, q)],
        ONLY_THE_PRODUCT: _pair(a, q, p) if step == 2 else _pair(1, 1, p * q),
        ONLY_THE_SUM: [_pair(1, p + n, q - n) for n in (-1, 1) if step == 1 and p + n],
    })  # fmt: skip


def _common_factor(rng: Rng) -> Problem:
    k, a, b = between(rng, 3, 9), between(rng, 2, 7), signed(rng, 2, 9)
    if gcd(a, b) > 1:
        return _common_factor(rng)

    def taken(factor: int, slope: int, constant: int) -> Written:
        return Written(f"{factor}({linear(slope, constant)})", (factor * slope, factor * constant))

    way = 1 if b > 0 else -1
    return worded(FACTORISE, linear(k * a, k * b), answer=taken(k, a, b), slips={
        N_("Divided only one term"): taken(k, a, k * b),
        slip.WRONG_SIGN: taken(k, a, -b),
        slip.SWAPPED: [taken(a, k, b), taken(k, abs(b), way * a)],
        slip.DIVIDED_WRONGLY: [taken(k, a, b - way), taken(k, a - 1, b)],
    })  # fmt: skip


def _pair(a: int, p: int, q: int) -> Written:
    """(ax + p)(x + q)."""
    return Written(unbroken(f"({linear(a, p)})({linear(1, q)})"), (a, a * q + p, p * q))


@topic(
    "completing-the-square", N_("Completing the square"), Strand.ALGEBRA,
    Step(6, year=10, grade=9, standard="HSA-SSE.B.3"),
    Step(7, year=11, grade=9, standard="HSA-SSE.B.3"),
    words="vertex form, turning point, complete the square, quadratics",
)  # fmt: skip
def completing_the_square(rng: Rng, step: int) -> Problem:
    a, p, c = between(rng, 2, 3) if step else 1, signed(rng, 2, 6 - 2 * step), signed(rng, 1, 12)

    def square(shift: int, rest: int) -> Written:
        return Written(expression((a, f"({linear(1, shift)})²"), (rest, "")), (shift, rest))

    rest = c - a * p * p
    maths = polynomial(a, 2 * a * p, c).text
    return worded(N_("Complete the square: {}"), maths, answer=square(p, rest), slips={
        N_("Added the square"): square(p, c + a * p * p),
        N_("Did not take away the square"): square(p, c),
        slip.FIRST_TERM_ONLY: square(p, c - p * p),
        slip.NOT_HALVED: square(2 * p, c - 4 * a * p * p),
        slip.WRONG_SIGN: [square(-p, rest), square(-p, c + a * p * p)],
    })  # fmt: skip
