"""Processor time to make one logic maze."""

from collections.abc import Iterator
from functools import partial

import mazesheets
from benchmarks.result import Result
from benchmarks.timing import best_times, ms
from mazesheets.puzzles.logic.rules import RULES

SEEDS = range(20)
MOST_SECONDS = {4: 0.3, 7: 1}  # by level


def puzzle(rule: str, level: int, seed: int) -> object:
    return mazesheets.logic(rule=rule, level=level, seed=seed).data()


def results() -> Iterator[Result]:
    for rule in RULES:
        for level, most in MOST_SECONDS.items():
            times = best_times(*(partial(puzzle, rule, level, seed) for seed in SEEDS), rounds=1)
            name = f"{rule}, level {level}, slowest of {len(times)}"
            yield Result(name, max(times), "s", f"mean {ms(sum(times) / len(times))}", most=most)
