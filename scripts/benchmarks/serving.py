"""The rate of small SVGs, and memory over many documents."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle, islice

import psutil

from benchmarks.result import Result
from benchmarks.server import served
from benchmarks.timing import best_times

REQUESTS = 300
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
_seeds = count(1)


def fetch(connection: HTTPConnection, paths: Sequence[str], times: int) -> None:
    """By http.client, whose own small cost hides little of the server's."""
    for path in islice(cycle(paths), times):
        connection.request("GET", path.format(seed=next(_seeds)))
        response = connection.getresponse()
        assert response.read()
        assert response.status == 200, path


def resident_mb(pid: int) -> float:
    server = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (server, *server.children())) / 1e6


def results() -> Iterator[Result]:
    # Workers that are never replaced, so that recycling cannot hide a leak.
    with served(MAZESHEETS_WORKERS="1", MAZESHEETS_JOBS_PER_WORKER="9999") as (server, _):
        get = partial(fetch, HTTPConnection(server.url.removeprefix("http://")))
        jobs = [
            partial(get, [path], REQUESTS) for path in ("/api/v1/maze.svg?seed={seed}", "/healthz")
        ]
        svg, health = (
            REQUESTS / each for each in best_times(*jobs, rounds=7, clock=time.perf_counter)
        )
        detail = f"{svg:.0f} against {health:.0f} a second"
        yield Result("20x20 SVG against /healthz", svg / health, "of its rate", detail, least=0.1)

        mixed = [link + "&seed={seed}" for link in MIXED]
        get(mixed, 200)
        early = resident_mb(server.process.pid)
        get(mixed, 1800)
        late = resident_mb(server.process.pid)
        detail = f"{late:.0f} MB against {early:.0f} MB"
        yield Result(
            "Memory, 2,000 documents against 200",
            100 * (late / early - 1),
            "% more",
            detail,
            most=20,
        )
