"""Powers of a letter, powers of ten, and square roots left exact."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.algebra import signed
from mazesheets.content.topics.forms import decimal, in_form
from mazesheets.content.topics.further.notation import power, unbroken
from mazesheets.content.topics.topic import (
    Problem,
    Slips,
    Step,
    Strand,
    Written,
    between,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

SIMPLIFY = N_("Simplify {}")
ADDED_INDICES = N_("Added the indices")
MULTIPLIED_INDICES = N_("Multiplied the indices")
SUBTRACTED_INDICES = N_("Subtracted the indices")


@topic(
    "index-laws", N_("Index laws"), Strand.ALGEBRA,
    Step(5, year=8, grade=8, standard="8.EE.A.1"),
    Step(6, year=10, grade=8, standard="8.EE.A.1"),
    Step(7, year=11, grade=9, standard="HSA-SSE.A.2"),
    words="laws of indices, exponent rules, properties of exponents, negative exponents, powers",
)  # fmt: skip
def index_laws(rng: Rng, step: int) -> Problem:
    """Multiplying and dividing; then negative indices and brackets; then with a coefficient."""
    if step == 2:
        return _power_of_a_term(rng)
    a, b = (
        (signed(rng, 2, 7), signed(rng, 2, 5))
        if step
        else (between(rng, 5, 12), between(rng, 2, 4))
    )
    left, right = power("x", a), power("x", b)
    maths, index = rng.choice([
        (f"{left} × {right}", a + b), (f"{left} ÷ {right}", a - b), (power(f"({left})", b), a * b),
    ][: 2 + step])  # fmt: skip
    problem = worded(SIMPLIFY, maths, answer=index, slips={
        ADDED_INDICES: a + b, SUBTRACTED_INDICES: a - b, MULTIPLIED_INDICES: a * b,
        N_("Divided the indices"): a // b if a % b == 0 else None,
        slip.WRONG_SIGN: -index if step else None,
        slip.MISCOUNTED: [index - 1, index + 1],
    })  # fmt: skip
    return in_form(lambda n: power("x", int(n)) if n else "1", problem)


def _power_of_a_term(rng: Rng) -> Problem:
    size, a, b = between(rng, 2, 5), between(rng, 3, 7), between(rng, 2, 3)

    def term(coefficient: int, index: int) -> Written:
        return Written(f"{coefficient}{power('x', index)}", (coefficient, index))

    raised = size**b
    return worded(SIMPLIFY, power(f"({term(size, a).text})", b), answer=term(raised, a * b), slips={
        ADDED_INDICES: term(raised, a + b),
        N_("Raised the index to the power"): term(raised, a**b),
        slip.TIMES_THE_INDEX: term(size * b, a * b),
        slip.FACTORS_MISCOUNTED: [term(raised * size, a * n) for n in (b, b + 1)],
        N_("Left the number as it was"): term(size, a * b),
    })  # fmt: skip


@topic(
    "standard-form", N_("Standard form"), Strand.NUMBER,
    Step(5, year=8, grade=8, standard="8.EE.A.3"),
    Step(6, year=10, grade=8, standard="8.EE.A.3"),
    Step(7, year=11, grade=8, standard="8.EE.A.4"),
    words="scientific notation, standard index form, powers of ten, large and small numbers",
)  # fmt: skip
def standard_form(rng: Rng, step: int) -> Problem:
    """Large numbers; then small ones; then products."""
    slips: Slips
    if step == 2:
        a, b, m, n = between(rng, 3, 9), between(rng, 4, 9), between(rng, 2, 8), signed(rng, 2, 6)
        front, index = Fraction(a * b, 10), m + n + 1
        maths = " × ".join(unbroken(f"({k} × {power(10, i)})") for k, i in ((a, m), (b, n)))
        slips = {
            N_("Did not adjust the power"): index - 1,
            MULTIPLIED_INDICES: m * n + 1,
            SUBTRACTED_INDICES: m - n + 1,
            N_("Miscounted the places"): [index - 2, index + 1, index + 2],
        }
    else:
        front = Fraction(10 * between(rng, 1, 9) + between(rng, 1, 9), 10)
        index = -between(rng, 2, 5) if step else between(rng, 3, 6)
        maths = decimal(front * Fraction(10) ** index)
        slips = {
            N_("Counted the zeros"): index + 1 if step else index - 1,
            N_("Miscounted the places"): [index - 1, index + 1, index + (-2 if step else 2)],
            slip.WRONG_SIGN: -index,
        }
    problem = worded(N_("{} in standard form"), maths, answer=index, slips=slips)
    return in_form(lambda n: f"{decimal(front)} × {power(10, int(n))}", problem)


@topic(
    "surds", N_("Surds"), Strand.NUMBER,
    Step(6, year=10, grade=9, standard="HSN-RN.A.2"),
    Step(7, year=11, grade=9, standard="HSN-RN.A.2"),
    words="simplifying radicals, square roots, adding surds, radical expressions",
)  # fmt: skip
def surds(rng: Rng, step: int) -> Problem:
    """Taking out a square; then doing so twice, to add or subtract."""
    inside = rng.choice((2, 3, 5, 6, 7))

    def surd(times: int, under: int = inside) -> Written:
        return Written(f"{times if times > 1 else ''}√{under}", times * times * under)

    if step == 0:
        k = between(rng, 2, 7)
        return worded(SIMPLIFY, f"√{k * k * inside}", answer=surd(k), slips={
            N_("Did not take the square root"): surd(k * k),
            slip.SWAPPED: surd(inside, k) if k != 4 else None,
            N_("Took the wrong square root"): [surd(k - 1), surd(k + 1)],
            slip.DIVIDED_WRONGLY: surd(k, {2: 3, 3: 2, 5: 3, 6: 5, 7: 6}[inside]),
        })  # fmt: skip
    b = between(rng, 1, 3)
    a, (sign, way) = b + between(rng, 2, 4), rng.choice((("+", 1), ("−", -1)))
    maths, times = f"√{a * a * inside} {sign} √{b * b * inside}", a + way * b
    return worded(SIMPLIFY, maths, answer=surd(times), slips={
        N_("Combined them under one root"): surd(1, (a * a + way * b * b) * inside),
        N_("Did not take the square root"): surd(a * a + way * b * b),
        slip.WRONG_SIGN: surd(a - way * b),
        N_("Took the wrong square root"): [surd(times - 1), surd(times + 1)],
    })  # fmt: skip
