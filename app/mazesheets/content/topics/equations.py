"""Linear equations. Each is built around its solution."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.algebra import expression, linear, signed
from mazesheets.content.topics.plausible import positive, tempting, whole
from mazesheets.content.topics.topic import (
    OVER,
    Problem,
    Step,
    Strand,
    between,
    shown,
    sum_of,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_


@topic(
    "one-step-equations", N_("One-step equations"), Strand.ALGEBRA,
    Step(4, year=6, grade=6, standard="6.EE.B.7"),
    Step(5, year=7, grade=6, standard="6.EE.B.7"),
    Step(6, year=8, grade=7, standard="7.EE.B.4"),
    words="solving linear equations, solve for x, 1-step",
)  # fmt: skip
def one_step(rng: Rng, step: int) -> Problem:
    """Adding and subtracting, then all four operations, then with negative numbers."""
    if step == 0 or rng.below(3) == 0:
        x, b = between(rng, 3, [20, 60, 20][step]), signed(rng, 3, [15, 40, 20][step])
        x = -x if step == 2 else x + max(-b, 0)
        total = x + b
        problem = sum_of(
            f"{linear(1, b)} = {shown(total)}",
            x,
            {
                slip.NOT_INVERTED: total + b,
                slip.WRONG_SIGN: -x,
                slip.COPIED: total,
                slip.UNDONE_TWICE: x - b,
                slip.TERM_IGNORED: abs(b),
            },
        )
    else:
        a, n = between(rng, 2, 9), between(rng, 3, 12) * (-1 if step == 2 else 1)
        times = rng.choice((a, -a)) if step == 2 else a
        problem = rng.choice(
            (
                sum_of(
                    f"{linear(times, 0)} = {shown(times * n)}",
                    n,
                    {
                        slip.COEFFICIENT_SUBTRACTED: times * n - times,
                        slip.WRONG_SIGN: -n,
                        slip.NEXT_FACT: [n + 1, n - 1],
                    },
                ),
                sum_of(
                    f"x{OVER}{a} = {shown(n)}",
                    a * n,
                    {
                        slip.DIVIDED: Fraction(n, a),
                        slip.ADDED: n + a,
                        slip.WRONG_SIGN: -a * n,
                        slip.NEXT_FACT: [a * (n + 1), a * (n - 1)],
                    },
                ),
            )
        )
    return whole(problem if step == 2 else positive(problem))


@topic(
    "two-step-equations", N_("Two-step equations"), Strand.ALGEBRA,
    Step(5, year=7, grade=7, standard="7.EE.B.4"),
    Step(6, year=8, grade=7, standard="7.EE.B.4"),
    Step(7, year=9, grade=7, standard="7.EE.B.4"),
    words="solving linear equations, solve for x, 2-step",
)  # fmt: skip
def two_steps(rng: Rng, step: int) -> Problem:
    """ax + b, then with brackets, fractions and negatives, then with fractions as solutions."""
    return tempting(lambda: two_step_equation(rng, step))


def two_step_equation(rng: Rng, step: int) -> Problem:
    a, b, n = between(rng, 2, 9), signed(rng, 1, 12), between(rng, 2, 12)
    if step == 0:
        return positive(whole(_times_then_add(a, b if a * n + b > 0 else -b, Fraction(n))))
    if step == 2:
        top = rng.choice([top for top in range(-15, 16) if top % a])
        return _times_then_add(rng.choice((a, -a)), b, Fraction(top, a))
    n = rng.choice((n, -n))
    return whole(
        rng.choice(
            (
                _times_then_add(a, b, Fraction(-abs(n))),
                sum_of(
                    f"{expression((1, f'x{OVER}{a}'), (b, ''))} = {shown(n + b)}",
                    a * n,
                    {
                        slip.NOT_INVERTED: a * (n + 2 * b),
                        slip.WRONG_ORDER: a * (n + b) - b,
                        slip.STOPPED_EARLY: n,
                        slip.WRONG_SIGN: -a * n,
                    },
                ),
                sum_of(
                    f"({linear(1, b)}){OVER}{a} = {shown(n)}",
                    a * n - b,
                    {
                        slip.NOT_INVERTED: a * n + b,
                        slip.WRONG_ORDER: a * (n - b),
                        slip.STOPPED_EARLY: a * n,
                        slip.STEP_LEFT_OUT: n - b,
                    },
                ),
                sum_of(
                    f"{a}({linear(1, b)}) = {shown(a * n)}",
                    n - b,
                    {
                        slip.NOT_INVERTED: n + b,
                        slip.FIRST_TERM_ONLY: Fraction(a * n - b, a),
                        slip.STOPPED_EARLY: n,
                        slip.WRONG_SIGN: b - n,
                    },
                ),
            )
        )
    )


def _times_then_add(a: int, b: int, x: Fraction) -> Problem:
    total = a * x + b
    terms = ((a, "x"), (b, "")) if a > 0 else ((b, ""), (a, "x"))
    return sum_of(
        f"{expression(*terms)} = {shown(total)}",
        x,
        {
            slip.NOT_INVERTED: (total + b) / a,
            slip.WRONG_ORDER: total / a - b,
            slip.TERM_IGNORED: total / a,
            slip.WRONG_SIGN: -x,
            slip.STOPPED_EARLY: total - b if x.denominator == 1 else None,
            slip.UPSIDE_DOWN: 1 / x,
            slip.COEFFICIENT_SUBTRACTED: total - b - a if x.denominator == 1 else None,
            slip.UNDONE_TWICE: x - Fraction(b, a),
        },
    )


@topic(
    "unknowns-on-both-sides", N_("Unknowns on both sides"), Strand.ALGEBRA,
    Step(5, year=8, grade=8, standard="8.EE.C.7"),
    Step(6, year=9, grade=8, standard="8.EE.C.7"),
    Step(7, year=10, grade=8, standard="8.EE.C.7"),
    words="variables on both sides, multi-step, solving linear equations, solve for x",
)  # fmt: skip
def both_sides(rng: Rng, step: int) -> Problem:
    """All positive, then with negative numbers, then with a bracket."""
    return tempting(lambda: two_sided_equation(rng, step))


def two_sided_equation(rng: Rng, step: int) -> Problem:
    c, a = sorted(rng.shuffled(range(1, 10))[:2])
    x, b = between(rng, 2, 10), between(rng, 1, 5 if step == 2 else 12)
    if step:
        x, b, c = rng.choice((x, -x)), rng.choice((b, -b)), rng.choice((c, -c))
    left, inside = linear(a, b), b
    if step == 2:
        left, b = f"{a}({linear(1, b)})", a * b
    d = (a - c) * x + b
    terms = ((c, "x"), (d, "")) if c > 0 else ((d, ""), (c, "x"))
    problem = sum_of(
        f"{left} = {expression(*terms)}",
        x,
        {
            slip.NUMBER_KEPT_SIGN: Fraction(d + b, a - c),
            slip.X_KEPT_SIGN: Fraction(d - b, a + c),
            slip.TWO_SIGNS: Fraction(d + b, a + c),
            slip.FIRST_TERM_ONLY: Fraction(d - inside, a - c),
            slip.STOPPED_EARLY: d - b,
            slip.WRONG_SIGN: -x,
            slip.TERM_IGNORED: [Fraction(d - b, a), Fraction(d, a - c)],
        },
    )
    return whole(problem if step else positive(problem))
