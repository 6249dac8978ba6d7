"""Rules that give one number from another: sequences and functions."""

from functools import partial

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.algebra import linear, signed
from mazesheets.content.topics.further.notation import listed, polynomial, unbroken
from mazesheets.content.topics.plausible import positive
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


@topic(
    "sequences", N_("Number sequences"), Strand.ALGEBRA,
    Step(3, year=4, grade=4, standard="4.OA.C.5"),
    Step(4, year=6, grade=4, standard="4.OA.C.5"),
    Step(5, year=8, grade=9, standard="HSF-IF.A.3"),
    words="number patterns, next term, term-to-term rule, arithmetic, geometric sequences",
)  # fmt: skip
def sequences(rng: Rng, step: int) -> Problem:
    """Equal steps; then down through zero; then steps that grow."""
    if step < 2:
        gap = -between(rng, 4, 15) if step else signed(rng, 3, 9)
        first = between(rng, -gap, -3 * gap) if step else between(rng, 2, 40) + max(-5 * gap, 0)
        terms = [first + n * gap for n in range(6)]
    elif rng.below(2):
        first, ratio = between(rng, 2, 7), rng.choice((2, 3, -2))
        terms = [first * ratio**n for n in range(6)]
    else:
        first, gap, growth = between(rng, 1, 12), between(rng, 1, 6), between(rng, 2, 4)
        terms = [first + n * gap + growth * n * (n - 1) // 2 for n in range(6)]
    *given, answer, after = terms
    problem = sum_of(listed([*given, "?"]), answer, {
        slip.SKIPPED: after,
        N_("Repeated the last step"): 2 * given[-1] - given[-2],
        slip.WRONG_SIGN: -answer if answer < 0 else None,
        slip.WRONG_STEP: [answer + n for n in (-2, -1, 1, 2)],
    })  # fmt: skip
    return problem if step else positive(problem)


@topic(
    "nth-term", N_("The nth term"), Strand.ALGEBRA,
    Step(5, year=8, grade=9, standard="HSF-BF.A.2"),
    Step(6, year=10, grade=9, standard="HSF-BF.A.2"),
    Step(7, year=11, grade=9, standard="HSF-BF.A.1"),
    words="explicit formula, position-to-term rule, linear, arithmetic, quadratic sequences",
)  # fmt: skip
def nth_term(rng: Rng, step: int) -> Problem:
    """Rising; then falling; then quadratic."""
    rule, wording = partial(polynomial, letter="n"), N_("nth term of {}")
    if step == 2:
        a, b, c = between(rng, 1, 3), signed(rng, 1, 4), signed(rng, 1, 6)
        terms = listed([*(a * n * n + b * n + c for n in range(1, 5)), "…"])
        return worded(wording, terms, answer=rule(a, b, c), slips={
            N_("Did not halve the second difference"): rule(2 * a, b - a, c),
            N_("Checked only the first term"): [rule(a, b + n, c - n) for n in (-2, -1, 1, 2)],
            slip.WRONG_SIGN: rule(a, -b, -c),
        })  # fmt: skip
    gap = -between(rng, 3, 9) if step else between(rng, 3, 9)
    start = between(rng, 8, 30) if step else rng.choice([n for n in range(1 - gap, 10) if n])
    terms = listed([*(gap * n + start for n in range(1, 5)), "…"])
    return worded(wording, terms, answer=rule(gap, start), slips={
        N_("Used the first term as the constant"): rule(gap, start + gap),
        slip.WRONG_SIGN: rule(-gap, start + 2 * gap) if step else rule(gap, -start),
        slip.SWAPPED: rule(start, gap),
        N_("Checked only the first term"): [rule(gap + n, start - n) for n in (-1, 1)],
    })  # fmt: skip


@topic(
    "functions", N_("Function notation"), Strand.ALGEBRA,
    Step(6, year=10, grade=9, standard="HSF-IF.A.2"),
    Step(7, year=11, grade=11, standard="HSF-BF.A.1"),
    words="evaluating functions, f(x), composite functions, composition",
)  # fmt: skip
def functions(rng: Rng, step: int) -> Problem:
    """A value; then one function of another."""
    a, b, c, x = between(rng, 2, 5), signed(rng, 1, 7), signed(rng, 1, 9), signed(rng, 2, 5)
    if step == 0:
        rule = f"f(x) = {polynomial(1, b, c).text}"
        return worded(
            N_("{}. Find {}."), unbroken(rule), f"f({shown(x)})", answer=x * x + b * x + c,
            slips={
                slip.TIMES_THE_INDEX: 2 * x + b * x + c,
                slip.WRONG_SIGN: [x * abs(x) + b * x + c, x * x - b * x + c, x * x + b * x - c],
                slip.TIMES_AS_PLUS: x * x + b + x + c,
                slip.TERM_IGNORED: [x * x + b * x, x * x + c],
            },
        )  # fmt: skip
    f, g = a * x + b, x * x + c
    rules = ", ".join(
        map(unbroken, (f"f(x) = {linear(a, b)}", f"g(x) = {polynomial(1, 0, c).text}"))
    )
    return worded(N_("{}. Find {}."), rules, f"f(g({shown(x)}))", answer=a * g + b, slips={
        slip.WRONG_ORDER: f * f + c,
        N_("Multiplied the two functions"): f * g,
        slip.STOPPED_EARLY: g,
        slip.WRONG_SIGN: [a * g - b, a * (x * x - c) + b],
        slip.FIRST_TERM_ONLY: a * x * x + c + b,
    })  # fmt: skip
