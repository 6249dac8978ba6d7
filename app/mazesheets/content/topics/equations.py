"""Linear equations. Each is built around its solution."""

from fractions import Fraction

from mazesheets.content.topics.algebra import expression, linear, signed
from mazesheets.content.topics.plausible import positive, whole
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
            f"{linear(1, b)} = {shown(total)}", x, same_operation=total + b, wrong_sign=-x,
            copied_the_total=total, one_too_many=x + 1, one_too_few=x - 1,
        )  # fmt: skip
    else:
        a, n = between(rng, 2, 9), between(rng, 3, 12) * (-1 if step == 2 else 1)
        times = rng.choice((a, -a)) if step == 2 else a
        problem = rng.choice((
            sum_of(
                f"{linear(times, 0)} = {shown(times * n)}", n, subtracted=times * n - times,
                wrong_sign=-n, one_lot_too_many=n + 1, one_lot_too_few=n - 1,
            ),
            sum_of(
                f"x{OVER}{a} = {shown(n)}", a * n, divided=Fraction(n, a), added=n + a,
                wrong_sign=-a * n, one_lot_too_many=a * (n + 1), one_lot_too_few=a * (n - 1),
            ),
        ))  # fmt: skip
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
    a, b, n = between(rng, 2, 9), signed(rng, 1, 12), between(rng, 2, 12)
    if step == 0:
        return positive(whole(_times_then_add(a, b if a * n + b > 0 else -b, Fraction(n))))
    if step == 2:
        top = rng.choice([top for top in range(-15, 16) if top % a])
        return _times_then_add(rng.choice((a, -a)), b, Fraction(top, a))
    n = rng.choice((n, -n))
    return whole(rng.choice((
        _times_then_add(a, b, Fraction(-abs(n))),
        sum_of(
            f"{expression((1, f'x{OVER}{a}'), (b, ''))} = {shown(n + b)}", a * n,
            same_operation=a * (n + 2 * b), wrong_order=a * (n + b) - b, stopped_halfway=n,
            wrong_sign=-a * n,
        ),
        sum_of(
            f"({linear(1, b)}){OVER}{a} = {shown(n)}", a * n - b, same_operation=a * n + b,
            wrong_order=a * (n - b), stopped_halfway=a * n, did_not_multiply=n - b,
        ),
        sum_of(
            f"{a}({linear(1, b)}) = {shown(a * n)}", n - b, same_operation=n + b,
            first_term_only=Fraction(a * n - b, a), stopped_halfway=n, wrong_sign=b - n,
        ),
    )))  # fmt: skip


def _times_then_add(a: int, b: int, x: Fraction) -> Problem:
    total = a * x + b
    terms = ((a, "x"), (b, "")) if a > 0 else ((b, ""), (a, "x"))
    return sum_of(
        f"{expression(*terms)} = {shown(total)}", x, same_operation=(total + b) / a,
        wrong_order=total / a - b, ignored_the_number=total / a, wrong_sign=-x,
        stopped_halfway=total - b if x.denominator == 1 else None,
        divided_upside_down=1 / x,
    )  # fmt: skip


@topic(
    "unknowns-on-both-sides", N_("Unknowns on both sides"), Strand.ALGEBRA,
    Step(5, year=8, grade=8, standard="8.EE.C.7"),
    Step(6, year=9, grade=8, standard="8.EE.C.7"),
    Step(7, year=10, grade=8, standard="8.EE.C.7"),
    words="variables on both sides, multi-step, solving linear equations, solve for x",
)  # fmt: skip
def both_sides(rng: Rng, step: int) -> Problem:
    """All positive, then with negative numbers, then with a bracket."""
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
        f"{left} = {expression(*terms)}", x, number_kept_its_sign=Fraction(d + b, a - c),
        x_kept_its_sign=Fraction(d - b, a + c), both_kept_their_signs=Fraction(d + b, a + c),
        first_term_only=Fraction(d - inside, a - c), did_not_divide=d - b, wrong_sign=-x,
    )  # fmt: skip
    return whole(problem if step else positive(problem))
