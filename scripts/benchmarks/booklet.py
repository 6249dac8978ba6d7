"""Booklets: against a tenth of one, against their parts, and at their limits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, cycle
from urllib.parse import parse_qsl

import mazesheets
from benchmarks.result import Result, ratio
from benchmarks.server import class_list, time_and_memory
from benchmarks.timing import best_times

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


def form(parts: list[str], levels: Sequence[int] = ()) -> dict[str, object]:
    """With `levels`, for 30 pupils who have them in turn."""
    names = class_list(30)["names"].splitlines()
    rows = [f"{name},{level}" for name, level in zip(names, cycle(levels))]
    return {"part": parts} | ({"names": "\n".join(["Name,Level", *rows])} if rows else {})


def results() -> Iterator[Result]:
    jobs = partial(together, packs(50)), partial(together, packs(5))
    yield ratio("200 puzzles against 20", *best_times(*jobs, rounds=3), most=12)
    for name, parts in {"12 single sheets": MIXED * 3, "4 packs of 10": packs(10)}.items():
        jobs = partial(together, parts), partial(separately, parts)
        yield ratio(f"{name}, against apart", *best_times(*jobs, rounds=3), most=1.3)

    largest = {
        "200 mixed parts": form(MIXED * 50),
        "200 puzzles at level 7": form(["maze?level=7&count=200"]),
        "30 pupils with 12, mixed": form(MIXED * 3, [1, 2, 3]),
        "30 pupils with 12 at level 7": form(["maze?level=7&count=12"], [7]),
    }
    for name, data in largest.items():
        yield from time_and_memory(name, "/api/v1/booklet.pdf?seed=1", data=data)
