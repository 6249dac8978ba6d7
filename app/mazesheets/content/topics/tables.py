"""Multiplying and dividing."""

from collections.abc import Sequence
from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.topic import Problem, Step, Strand, Written, between, sum_of, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

TABLES = [(2, 5, 10), (2, 3, 4, 5, 8), (6, 7, 8, 9, 11, 12)]


@topic(
    "times-tables", N_("Times tables"), Strand.NUMBER,
    Step(2, year=2, grade=3, standard="3.OA.C.7"),
    Step(3, year=3, grade=3, standard="3.OA.C.7"),
    Step(4, year=4, grade=3, standard="3.OA.C.7"),
    words="multiplication facts, multiply, products",
    of=range(1, 21),
    title_of=N_("Times tables for {numbers}"),
)  # fmt: skip
def times_tables(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    table, times = _fact(rng, step, of)
    return sum_of(
        f"{times} × {table}",
        times * table,
        {
            slip.GROUP_TOO_FEW: (times - 1) * table,
            slip.GROUP_TOO_MANY: (times + 1) * table,
            slip.LOST_COUNT: [(times - 2) * table or None, (times + 2) * table],
            slip.WRONG_TABLE: [times * (table + 1), times * (table - 1)],
            slip.ADDED: times + table if step < 2 else None,
        },
    )


@topic(
    "division-facts", N_("Division facts"), Strand.NUMBER,
    Step(2, year=2, grade=3, standard="3.OA.C.7"),
    Step(3, year=3, grade=3, standard="3.OA.C.7"),
    Step(4, year=4, grade=3, standard="3.OA.C.7"),
    words="divide, dividing, sharing, quotients, times tables",
    of=range(1, 21),
    title_of=N_("Dividing by {numbers}"),
)  # fmt: skip
def division_facts(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    table, times = _fact(rng, step, of)
    return sum_of(
        f"{times * table} ÷ {table}",
        times,
        {
            slip.GROUP_TOO_FEW: times - 1,
            slip.GROUP_TOO_MANY: times + 1,
            slip.COPIED: table,
            slip.SUBTRACTED: times * table - table if step == 0 else None,
            slip.LOST_COUNT: [times + 2, times - 2 or None],
        },
    )


def _fact(rng: Rng, step: int, of: Sequence[int]) -> tuple[int, int]:
    if of:
        return rng.choice(of), between(rng, 2, 12)
    return rng.choice(TABLES[step]), between(rng, (2, 3, 3)[step], (10, 12, 12)[step])


@topic(
    "long-multiplication", N_("Long multiplication"), Strand.NUMBER,
    Step(3, year=3, grade=4, standard="4.NBT.B.5"),
    Step(4, year=5, grade=4, standard="4.NBT.B.5"),
    Step(5, year=6, grade=5, standard="5.NBT.B.5"),
    words="multi-digit multiplication, multiply, short multiplication, grid method, standard "
    "algorithm",
)  # fmt: skip
def long_multiplication(rng: Rng, step: int) -> Problem:
    """Two digits by one, two by two, then three by two."""
    a = 10 * between(rng, *[(1, 5), (1, 7), (11, 59)][step]) + between(rng, 2, 9)
    tens, ones = between(rng, *[(0, 0), (1, 4), (2, 7)][step]), between(rng, 3, 8)
    b = 10 * tens + ones
    right = a * b
    return sum_of(
        f"{a} × {b}",
        right,
        {
            slip.CARRY_LOST: right - a % 10 * ones // 10 * 10,
            slip.WRONG_CARRY: [right + 10, right - 10],
            slip.GROUP_TOO_MANY: right + a,
            slip.CARRY_FIRST: right + a % 10 * ones // 10 * 10 * (ones - 1),
            slip.ZERO_LEFT_OUT: a * (tens + ones) if tens else None,
            slip.LIKE_COLUMNS: a // 10 * tens * 100 + a % 10 * ones if tens else None,
            slip.CARRIED_TWICE: right + 100 if tens else None,
        },
    )


@topic(
    "remainders", N_("Dividing with remainders"), Strand.NUMBER,
    Step(3, year=4, grade=4, standard="4.NBT.B.6"),
    Step(4, year=5, grade=4, standard="4.NBT.B.6"),
    Step(5, year=6, grade=4, standard="4.NBT.B.6"),
    words="division, divide, short division, bus stop",
    of=range(2, 21),
    title_of=N_("Dividing by {numbers} with remainders"),
)  # fmt: skip
def remainders(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    """Within the easy tables, within the hard ones, then by short division."""
    divisor = rng.choice(of or [(3, 4, 5), (6, 7, 8, 9), (4, 6, 7, 8, 9, 11, 12)][step])
    times = between(rng, *[(2, 10), (3, 12), (13, 79)][step])
    left = between(rng, 1, divisor - 1)

    def answer(quotient: int, remainder: int) -> Written | None:
        if quotient < 1 or not 0 < remainder < divisor:
            return None
        return Written(f"{quotient} r {remainder}", quotient + Fraction(remainder, divisor))

    return sum_of(
        f"{times * divisor + left} ÷ {divisor}",
        Written(f"{times} r {left}", times + Fraction(left, divisor)),
        {
            slip.WENT_PAST: answer(times + 1, divisor - left),
            slip.COUNTED_UP: answer(times, divisor - left),
            slip.GROUP_TOO_MANY: answer(times + 1, left),
            slip.GROUP_TOO_FEW: answer(times - 1, left),
            slip.WRONG_REMAINDER: [answer(times, left + 1), answer(times, left - 1)],
            slip.SHORT_AND_UP: answer(times - 1, divisor - left),
            slip.SWAPPED: answer(left, times),
            slip.LOST_COUNT: [answer(times + 2, left), answer(times - 2, left)],
        },
    )
