"""Expressions: substituting, collecting like terms and expanding brackets."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    Written,
    between,
    shown,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

Term = tuple[int, str]  # a coefficient and its letters
LETTERS = (("x", "y"), ("a", "b"), ("m", "n"), ("p", "q"))


def expression(*terms: Term) -> str:
    """The terms as they come, with no 0x, 1x or + −."""
    text = ""
    for size, letters in terms:
        if size:
            sign = (" + " if size > 0 else " − ") if text else ("" if size > 0 else "−")
            text += f"{sign}{'' if letters and abs(size) == 1 else abs(size)}{letters}"
    return text or "0"


def linear(slope: int, constant: int) -> str:
    return expression((slope, "x"), (constant, ""))


def signed(rng: Rng, least: int, most: int) -> int:
    """Of that size, and as likely to be negative as not."""
    return rng.choice((1, -1)) * between(rng, least, most)


@topic(
    "substitution", N_("Substitution"), Strand.ALGEBRA,
    Step(4, year=6, grade=6, standard="6.EE.A.2"),
    Step(5, year=7, grade=6, standard="6.EE.A.2"),
    Step(6, year=9, grade=7, standard="7.EE.B.3"),
    words="evaluating expressions, evaluate, formulae, formulas, substituting",
)  # fmt: skip
def substitution(rng: Rng, step: int) -> Problem:
    """One letter, then two, then a negative value with a square."""
    a, b, x, y = rng.shuffled(range(2, 10))[:4]
    if step == 0:
        b = rng.choice((b, -b)) if a * x > b else b
        return positive(
            worded(
                N_("{} when {}"),
                linear(a, b),
                f"x = {x}",
                answer=a * x + b,
                slips={
                    slip.DIGITS_JOINED: 10 * a + x + b,
                    slip.TIMES_AS_PLUS: a + x + b,
                    slip.WRONG_ORDER: a * (x + b),
                    slip.WRONG_OPERATION: a * x - b,
                    slip.STOPPED_EARLY: a * x,
                },
            )
        )
    if step == 1:
        b = rng.choice((b, -b)) if a * x > b * y else b
        return positive(
            worded(
                N_("{} when {} and {}"),
                expression((a, "x"), (b, "y")),
                f"x = {x}",
                f"y = {y}",
                answer=a * x + b * y,
                slips={
                    slip.LETTERS_SWAPPED: a * y + b * x,
                    slip.WRONG_OPERATION: a * x - b * y,
                    slip.TIMES_AS_PLUS: a + x + b + y,
                    slip.DIGITS_JOINED: 10 * a + x + b * y,
                    slip.STOPPED_EARLY: a * x,
                },
            )
        )
    a, b, x = between(rng, 1, 4), rng.choice((b, -b)), -between(rng, 2, 6)
    return worded(
        N_("{} when {}"),
        expression((a, "x²"), (b, "x")),
        f"x = {shown(x)}",
        answer=a * x * x + b * x,
        slips={
            slip.NEGATIVE_SQUARE: -a * x * x + b * x,
            slip.TIMES_THE_INDEX: 2 * a * x + b * x,
            slip.SIGN_IGNORED: a * x * x - b * x,
            slip.PRODUCT_SQUARED: (a * x) ** 2 + b * x,
        },
    )


@topic(
    "like-terms", N_("Collecting like terms"), Strand.ALGEBRA,
    Step(5, year=7, grade=6, standard="6.EE.A.3"),
    Step(6, year=8, grade=7, standard="7.EE.A.1"),
    Step(7, year=9, grade=9, standard="HSA-APR.A.1"),
    words="combining like terms, simplifying expressions",
)  # fmt: skip
def like_terms(rng: Rng, step: int) -> Problem:
    """Two letters, then with negative totals, then squares beside their own letter."""
    first, second = rng.choice(LETTERS)
    if step == 2:
        first, second = f"{first}²", rng.choice((first, first + second))
    a, b = between(rng, 2, 9), signed(rng, 2, 9) if step else between(rng, 2, 9)
    c, d = signed(rng, 1, 8), signed(rng, 1, 8)
    totals = (a + c, b + d)
    if abs(c) == a or abs(d) == abs(b) or (min(totals) < 0) != (step > 0):
        return like_terms(rng, step)

    def collected(firsts: int, seconds: int) -> Written:
        return _simplified((firsts, first), (seconds, second))

    return worded(
        N_("Simplify {}"),
        expression((a, first), (b, second), (c, first), (d, second)),
        answer=collected(*totals),
        slips={
            slip.WRONG_OPERATION: [collected(a - c, b + d), collected(a + c, b - d)],
            slip.TWO_SIGNS: collected(a - c, b - d),
            slip.UNLIKE_TERMS: collected(a + b, c + d) if a + b and c + d else None,
        },
    )


@topic(
    "expand-brackets", N_("Expanding brackets"), Strand.ALGEBRA,
    Step(5, year=7, grade=6, standard="6.EE.A.3"),
    Step(6, year=9, grade=9, standard="HSA-APR.A.1"),
    Step(7, year=10, grade=9, standard="HSA-APR.A.1"),
    words="distributive property, parentheses, multiplying out, double brackets, binomials, "
    "FOIL",
)  # fmt: skip
def expand_brackets(rng: Rng, step: int) -> Problem:
    """One bracket, then two to collect or to multiply, then two with coefficients."""
    if step == 0:
        return _one_bracket(rng)
    if step == 1 and rng.below(2):
        return _two_brackets(rng)
    a, c = (between(rng, 2, 4), between(rng, 1, 3)) if step == 2 else (1, 1)
    b, d = signed(rng, 1, 7), signed(rng, 2, 7)
    if abs(a * d) == abs(b * c):  # with no middle term, the answer would stand out
        return expand_brackets(rng, step)

    def quadratic(middle: int, last: int) -> Written:
        return _simplified((a * c, "x²"), (middle, "x"), (last, ""))

    middle = a * d + b * c
    return worded(
        N_("Expand {}"),
        f"({linear(a, b)})({linear(c, d)})",
        answer=quadratic(middle, b * d),
        slips={
            slip.PRODUCT_SIGN: [quadratic(middle, -b * d), quadratic(a * d - b * c, b * d)],
            slip.TWO_SIGNS: quadratic(a * d - b * c, -b * d),
            slip.TIMES_AS_PLUS: quadratic(middle, b + d),
            slip.SUM_FOR_PRODUCT: quadratic(b * d, middle),
        },
    )


def _one_bracket(rng: Rng) -> Problem:
    k, a, b = between(rng, 3, 9), between(rng, 1, 5), signed(rng, 2, 9)
    added = b + (k if b > 0 else -k)
    return worded(
        N_("Expand {}"),
        f"{k}({linear(a, b)})",
        answer=_linear(k * a, k * b),
        slips={
            slip.FIRST_TERM_ONLY: _linear(k * a, b),
            slip.PRODUCT_SIGN: _linear(k * a, -k * b),
            slip.TIMES_AS_PLUS: [
                _linear(k + a, k * b),
                _linear(k + a, added),
                _linear(k * a, added),
            ],
            slip.NEXT_FACT: [_linear(k * a, k * b + k), _linear(k * a, k * b - k)],
            slip.UNLIKE_TERMS: _linear(k * (a + b), 0),
        },
    )


def _two_brackets(rng: Rng) -> Problem:
    j, k = rng.shuffled(range(2, 8))[:2]
    k, a, b = rng.choice((k, -k)), signed(rng, 1, 6), signed(rng, 1, 6)
    return worded(
        N_("Expand {}"),
        expression((j, f"({linear(1, a)})"), (k, f"({linear(1, b)})")),
        answer=_linear(j + k, j * a + k * b),
        slips={
            slip.PRODUCT_SIGN: _linear(j + k, j * a - k * b),
            slip.FIRST_TERM_ONLY: _linear(j + k, a + b),
            slip.WRONG_OPERATION: _linear(j - k, j * a - k * b),
            slip.WRONG_SIGN: _linear(j - k, j * a + k * b),
        },
    )


def _linear(slope: int, constant: int) -> Written:
    return _simplified((slope, "x"), (constant, ""))


def _simplified(*terms: Term) -> Written:
    return Written(expression(*terms), frozenset(term for term in terms if term[0]))
