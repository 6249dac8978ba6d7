"""Processor time to make one robot puzzle."""

from collections.abc import Iterator
from functools import partial

import mazesheets
from benchmarks.result import Result
from benchmarks.timing import best_times, ms
from mazesheets.puzzles.robot.tasks import TASKS

SEEDS = range(20)
MOST_SECONDS = {4: 0.3, 7: 1}  # by level


def puzzle(task: str, level: int, seed: int) -> object:
    return mazesheets.robot(task=task, level=level, seed=seed).data()


def results() -> Iterator[Result]:
    for task in TASKS:
        for level, most in MOST_SECONDS.items():
            times = best_times(*(partial(puzzle, task, level, seed) for seed in SEEDS), rounds=1)
            name = f"{task}, level {level}, slowest of {len(times)}"
            yield Result(name, max(times), "s", f"mean {ms(sum(times) / len(times))}", most=most)
