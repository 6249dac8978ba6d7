"""A server under load: it never freezes, its pages stay quick, and its memory stays level."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles

import psutil

from benchmarks.result import Result, ms, ratio
from benchmarks.server import served, timed
from benchmarks.serving import SMALL_SVG, fetch
from tests.support.crowd import crowd

PAGE = "/?seed={seed}&endpoints=true"
SLOW_PAGES = {
    "a search for advice": ["/?seed={}&size=15&shape=cat&logo=42&grid=kite"],
    "a search for candidates": ["/?seed={}&size=3&count=25&difficulty=medium"],
    "30 pages of steps": [f"/steps?seed={{}}{number}" for number in range(30)],
    "a large maze": ["/?seed={}&size=200"],
    "a play page": ["/play/sorting?seed={}&level=7"],
}
MIXED = [
    "/api/v1/maze.pdf?title=Sheet+{seed}&endpoints=true",
    "/api/v1/maze.pdf?level=2&scene=animals&answers=after",
    "/api/v1/maze.png?grid=hex&shape=heart",
    "/api/v1/boxes.pdf?level=4&topic=add-fractions",
    "/api/v1/sorting.pdf?level=3&rule=primes",
    "/api/v1/tracing.pdf?path=wavy",
    "/api/v1/quiz.pdf?topic=times-tables",
    "/api/v1/picture.svg?shape=cat",
    "/api/v1/steps.pdf?algorithm=prim",
    "/api/v1/booklet.pdf?part=maze%3Flevel%3D2&part=multiples",
    "/play/maze?level=4",
    "/?level=5",
]


def together(url: str, paths: Sequence[str]) -> float:
    """The median time, whether they are served or refused."""

    def one(path: str) -> float:
        began = time.perf_counter()
        timed(url, path)
        return time.perf_counter() - began

    with ThreadPoolExecutor(len(paths)) as threads:
        return median(threads.map(one, paths))


def waits_during(load: Future, url: str, path: str, pause: float) -> list[float]:
    waits = []
    while not load.done():
        waits.append(timed(url, path.format(seed=len(waits))))
        time.sleep(pause)
    return waits


def resident_mb(pid: int) -> float:
    server = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (server, *server.children())) / 1e6


def results() -> Iterator[Result]:
    # The load comes from another process, so that this one is free to keep the time.
    with served(MAZESHEETS_WORKERS="2") as (server, _), ProcessPoolExecutor(1) as elsewhere:
        url = server.url
        small = median(timed(url, SMALL_SVG.format(seed=seed)) for seed in range(50))
        for name, links in SLOW_PAGES.items():
            rounds = []
            for seed in 3, 4, 5:
                load = elsewhere.submit(together, url, [link.format(seed) for link in links])
                longest = max(waits_during(load, url, "/healthz", 0.005))
                rounds.append((longest / max(load.result() / 10, small), longest))
            share, longest = min(rounds)
            detail = f"{ms(longest)}; allowed is a tenth of the page's time, or a small SVG's"
            yield Result(f"/healthz during {name}", share, "of allowed", detail, most=1)

        idle = [timed(url, PAGE.format(seed=seed)) for seed in range(220)][20:]
        busy = waits_during(load := elsewhere.submit(crowd, url, 4), url, PAGE, 0.02)
        slow_ends = (quantiles(times, n=20)[-1] for times in (busy, idle))
        yield ratio("A page's 95th percentile, with 50 clients", *slow_ends, most=10)
        yield Result("Their wrong answers", load.result()["wrong"], "", most=0)

    # Workers that are never replaced, so that recycling cannot hide a leak.
    with served(MAZESHEETS_JOBS_PER_WORKER="9999") as (server, _):
        get = partial(fetch, server.url, [link + "&seed={seed}" for link in MIXED])
        get(200)
        early = resident_mb(server.process.pid)
        get(1800)
        late = resident_mb(server.process.pid)
    growth, detail = 100 * (late / early - 1), f"{late:.0f} MB against {early:.0f} MB"
    yield Result("Memory, 2,000 documents against 200", growth, "% more", detail, most=20)
