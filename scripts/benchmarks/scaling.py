"""How many times as long ten times the cells take."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from benchmarks.result import Result
from benchmarks.timing import best_times, ms
from benchmarks.variants import UNLIMITED, carve_afresh

# Mazes by side. Small ones are repeated, since a short job more often escapes disturbance.
MAZES = {50: 30, 158: 3, 500: 1}


def results() -> Iterator[Result]:
    for variant in UNLIMITED:
        jobs = [partial(carve_afresh, variant, side, range(count)) for side, count in MAZES.items()]
        totals = dict(zip(MAZES, best_times(*jobs, rounds=5), strict=True))
        each = {side: total / MAZES[side] for side, total in totals.items()}
        for small, large in pairwise(MAZES):
            yield Result(
                f"{variant}, {small} to {large}",
                each[large] / each[small],
                "times",
                f"{ms(each[small])} to {ms(each[large])}",
                most=20 if variant == "wilson" else 15,
            )
