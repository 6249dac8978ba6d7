"""The rate of small SVGs on one connection."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle, islice

from benchmarks.result import Result
from benchmarks.server import served
from benchmarks.timing import best_times

REQUESTS = 300
SMALL_SVG = "/api/v1/maze.svg?seed={seed}"
_seeds = count(1)


def fetch(url: str, paths: Sequence[str], times: int) -> None:
    connection = HTTPConnection(url.removeprefix("http://"))
    for path in islice(cycle(paths), times):
        connection.request("GET", path.format(seed=next(_seeds)))
        response = connection.getresponse()
        assert response.read()
        assert response.status == 200, path


def results() -> Iterator[Result]:
    with served() as (server, _):
        jobs = (partial(fetch, server.url, [path], REQUESTS) for path in (SMALL_SVG, "/healthz"))
        svg, health = best_times(*jobs, rounds=5, clock=time.perf_counter)
    detail = f"{REQUESTS / svg:.0f} against {REQUESTS / health:.0f} a second"
    yield Result("20x20 SVG against /healthz", health / svg, "of its rate", detail, least=0.1)
