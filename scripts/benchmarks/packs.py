"""Packs of the costliest kinds, with a page for each key."""

from collections.abc import Iterator

from benchmarks.result import Result, ratio
from benchmarks.server import KEY, time_and_memory
from benchmarks.timing import best_times
from benchmarks.variants import sheet

FRACTIONS = "topic=add-fractions"
COSTLIEST = ["multiples", "sorting"]  # of memory. The topic `costliest` has every kind


def two_hundred(kind: str, query: str, seconds: float = 60) -> Iterator[Result]:
    key = "" if kind == "tracing" else KEY
    link = f"/api/v1/{kind}.pdf?{query}&count=200&seed=1&edition=2&{key}"
    return time_and_memory(f"200 of {kind}?{query}", link, seconds, mb=400)


def results() -> Iterator[Result]:
    jobs = sheet("boxes", f"{FRACTIONS}&count=30&{KEY}"), sheet("maze", f"level=5&count=30&{KEY}")
    yield ratio("30 of fractions against level 5 mazes", *best_times(*jobs, rounds=8), most=3)
    yield from two_hundred("boxes", f"{FRACTIONS}&level=7&size=4x6", seconds=30)
    for kind in COSTLIEST:
        yield from two_hundred(kind, "level=7")
