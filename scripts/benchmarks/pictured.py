"""The CPU time of sheets with pictures and their keys, against plain ones."""

from collections.abc import Iterator

from benchmarks.result import Result, ratio
from benchmarks.timing import best_times
from benchmarks.variants import sheet
from mazesheets.content.topics import TOPICS

PLAIN = "topic=add&level=4"


def results() -> Iterator[Result]:
    topics = {name: topic.levels[-1] for name, topic in TOPICS.items() if topic.pictured}
    queries = [PLAIN, f"{PLAIN}&story=mixed", *(f"topic={n}&level={topics[n]}" for n in topics)]
    for kind in "boxes", "quiz":
        jobs = (sheet(kind, f"{query}&answers=after") for query in queries)
        plain, story, *times = best_times(*jobs, rounds=3)
        seconds, slowest = max(zip(times, topics, strict=True))
        yield ratio(f"{kind}, {slowest} (the slowest)", seconds, plain, most=2)
        yield ratio(f"{kind}, with a story", story, plain, most=2)
