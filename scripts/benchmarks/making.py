"""Processor time for the kinds that search for their puzzles."""

from collections.abc import Iterator
from functools import partial

import mazesheets
from benchmarks.result import Result, ms
from benchmarks.server import class_list
from benchmarks.timing import Job, best_times
from benchmarks.variants import sheet
from mazesheets.puzzles.logic.rules import RULES
from mazesheets.puzzles.robot.tasks import TASKS

SEEDS = 20


def slowest(name: str, job: Job, most: float) -> Result:
    job()  # loads what it needs
    times = best_times(*[job] * SEEDS, rounds=1)
    detail = f"the slowest of {SEEDS}; mean {ms(sum(times) / SEEDS)}"
    return Result(name, max(times), "s", detail, most=most)


def named_roads(level: int) -> bytes:
    return mazesheets.class_set(class_list(30)["names"], sheet="roads", level=level, seed=1).pdf()


def results() -> Iterator[Result]:
    for kind, option, values in ("logic", "rule", RULES), ("robot", "task", TASKS):
        for value in values:
            for level, most in {4: 0.3, 7: 1}.items():
                query = f"{option}={value}&level={level}"
                yield slowest(f"{kind}?{query}", sheet(kind, query, "data"), most)
    for level in 1, 2, 3:
        yield slowest(f"roads.pdf?level={level}", sheet("roads", f"level={level}"), most=0.3)
        (seconds,) = best_times(partial(named_roads, level), rounds=1)
        yield Result("The same for 30 pupils, with a key", seconds, "s", most=6)
