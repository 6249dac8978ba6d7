"""Multiplying and dividing."""

from collections.abc import Sequence
from fractions import Fraction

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
)  # fmt: skip
def times_tables(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    table, times = _fact(rng, step, of)
    return sum_of(
        f"{times} × {table}", times * table,
        one_too_few=(times - 1) * table, one_too_many=(times + 1) * table,
        two_too_few=(times - 2) * table or None, two_too_many=(times + 2) * table,
        next_table=times * (table + 1), table_before=times * (table - 1),
        added=times + table if step < 2 else None,
    )  # fmt: skip


@topic(
    "division-facts", N_("Division facts"), Strand.NUMBER,
    Step(2, year=2, grade=3, standard="3.OA.C.7"),
    Step(3, year=3, grade=3, standard="3.OA.C.7"),
    Step(4, year=4, grade=3, standard="3.OA.C.7"),
    words="divide, dividing, sharing, quotients, times tables",
    of=range(1, 21),
)  # fmt: skip
def division_facts(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    table, times = _fact(rng, step, of)
    return sum_of(
        f"{times * table} ÷ {table}", times, one_too_few=times - 1, one_too_many=times + 1,
        copied_the_divisor=table, took_away=times * table - table if step == 0 else None,
    )  # fmt: skip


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
        f"{a} × {b}", right,
        carry_lost=right - a % 10 * ones // 10 * 10, carried_too_much=right + 10,
        carried_too_little=right - 10, one_lot_too_many=right + a,
        carry_added_first=right + a % 10 * ones // 10 * 10 * (ones - 1),
        zero_left_out=a * (tens + ones) if tens else None,
        only_like_columns=a // 10 * tens * 100 + a % 10 * ones if tens else None,
        hundred_carried_twice=right + 100 if tens else None,
    )  # fmt: skip


@topic(
    "remainders", N_("Dividing with remainders"), Strand.NUMBER,
    Step(3, year=4, grade=4, standard="4.NBT.B.6"),
    Step(4, year=5, grade=4, standard="4.NBT.B.6"),
    Step(5, year=6, grade=4, standard="4.NBT.B.6"),
    words="division, divide, short division, bus stop",
    of=range(2, 21),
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
        went_past=answer(times + 1, divisor - left), counted_up=answer(times, divisor - left),
        one_too_many=answer(times + 1, left), one_too_few=answer(times - 1, left),
        left_too_many=answer(times, left + 1), left_too_few=answer(times, left - 1),
        one_too_few_and_counted_up=answer(times - 1, divisor - left), swapped=answer(left, times),
        two_too_many=answer(times + 2, left), two_too_few=answer(times - 2, left),
    )  # fmt: skip
