"""The CPU time of sheets with pictures, against plain ones."""

from collections.abc import Iterator
from itertools import count

import mazesheets
from benchmarks.result import Result
from benchmarks.timing import Job, best_times, ms
from mazesheets.content.topics import TOPICS

PLAIN = "add"
ROUNDS = 3
MOST = 2


def sheets(kind: str, **link: str) -> Job:
    """With its key. Each call has a new seed, so that no cache holds its puzzle."""
    seeds = count(1)
    link |= {"answers": "after"}
    return lambda: mazesheets.Sheet(kind, link | {"seed": str(next(seeds))}).pdf()


def results() -> Iterator[Result]:
    for kind in "boxes", "quiz":
        topics = {
            name: sheets(kind, topic=name, level=str(topic.levels[-1]))
            for name, topic in TOPICS.items()
            if topic.pictured
        }
        plain = sheets(kind, topic=PLAIN, level="4")
        framed = sheets(kind, topic=PLAIN, level="4", story="mixed")
        base, story, *times = best_times(plain, framed, *topics.values(), rounds=ROUNDS)
        ranked = sorted(zip(times, topics, strict=True))
        rows = {"median topic": ranked[len(ranked) // 2], "slowest topic": ranked[-1]}
        for label, (time, name) in (rows | {"with a story": (story, PLAIN)}).items():
            detail = f"{name}: {ms(time)} against {ms(base)}"
            yield Result(f"{kind}, {label}", time / base, "times", detail, most=MOST)
