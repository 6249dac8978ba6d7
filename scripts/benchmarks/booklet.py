"""Booklets: against a tenth of one, against their parts, and at their limits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, cycle
from urllib.parse import parse_qsl

import httpx

import mazesheets
from benchmarks.costliest import time_and_memory
from benchmarks.result import Result
from benchmarks.server import class_list
from benchmarks.timing import Job, best_times, ms

MIXED = [
    "maze?level=2&scene=whale",
    "boxes?level=3&topic=add",
    "maze?level=3&grid=hex",
    "maze?level=5",
]
_seeds = count(1)  # no round may profit from a maze that an earlier one made


def packs(each: int) -> list[str]:
    return [f"{link}&count={each}" for link in MIXED]


def together(parts: Sequence[str]) -> None:
    mazesheets.booklet(parts, seed=next(_seeds)).pdf()


def separately(parts: Sequence[str]) -> None:
    for kind, _, query in (part.partition("?") for part in parts):
        settings = dict(parse_qsl(query), answers="after", seed=str(next(_seeds)))
        mazesheets.Sheet(kind, settings).pdf()


def ratio(name: str, job: Job, other: Job, most: float) -> Result:
    seconds, other_seconds = best_times(job, other, rounds=3)
    detail = f"{ms(seconds)} against {ms(other_seconds)}"
    return Result(name, seconds / other_seconds, "times", detail, most=most)


def ask(http: httpx.Client, parts: list[str], levels: Sequence[int]) -> httpx.Request:
    """With `levels`, for 30 pupils who have them in turn."""
    names = class_list(30)["names"].splitlines()
    rows = [f"{name},{level}" for name, level in zip(names, cycle(levels))]
    listed = {"names": "\n".join(["Name,Level", *rows])} if rows else {}
    return http.build_request("POST", "/api/v1/booklet.pdf?seed=1", data={"part": parts, **listed})


def results() -> Iterator[Result]:
    many, few = partial(together, packs(50)), partial(together, packs(5))
    yield ratio("200 puzzles against 20", many, few, most=12)
    for name, parts in {"12 single sheets": MIXED * 3, "4 packs of 10": packs(10)}.items():
        jobs = partial(together, parts), partial(separately, parts)
        yield ratio(f"{name}, against apart", *jobs, most=1.3)

    largest: dict[str, tuple[list[str], Sequence[int]]] = {
        "200 mixed parts": (MIXED * 50, []),
        "200 puzzles at level 7": (["maze?level=7&count=200"], []),
        "30 pupils with 12, mixed": (MIXED * 3, [1, 2, 3]),
        "30 pupils with 12 at level 7": (["maze?level=7&count=12"], [7]),
    }
    for name, (parts, levels) in largest.items():
        yield from time_and_memory(name, partial(ask, parts=parts, levels=levels))
