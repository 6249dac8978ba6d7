"""Multiplying and dividing."""

from mazesheets.core.rng import Rng
from mazesheets.topics.topic import Problem, between, sum_of


def times_tables(rng: Rng, step: int) -> Problem:
    a = rng.choice([(2, 5, 10), (2, 3, 4, 5, 8, 10), (3, 4, 6, 7, 8, 9, 11, 12)][step])
    b = between(rng, 2, 12)
    return sum_of(
        f"{b} × {a}", a * b, one_too_few=a * (b - 1), one_too_many=a * (b + 1),
        next_table=(a + 1) * b, table_before=(a - 1) * b, added=a + b,
    )  # fmt: skip
