"""A school at once: no 503, a server that never freezes, and workers that are killed."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median

from benchmarks.result import Result
from benchmarks.server import served
from benchmarks.timing import ms
from tests.support.school import VISITORS, rush, under_fire

ROUNDS = 3
SMALL_SVG = "/api/v1/maze.svg?seed={}"
SLOW_PAGES = {
    "a search for advice": ["/?seed={}&size=15&shape=cat&logo=42&grid=kite"],
    "a search for candidates": ["/?seed={}&size=3&count=25&difficulty=medium"],
    "30 pages of steps": [f"/steps?seed={{}}{number}" for number in range(30)],
    "a large maze": ["/?seed={}&size=200"],
    "a play page": ["/play/sorting?seed={}&level=7"],
}
KILLS = 50
PACK, PACKS = "/api/v1/maze.pdf?level=3&count=10&seed={}", 100


def timed(url: str, path: str) -> tuple[float, int]:
    connection = HTTPConnection(url.removeprefix("http://"))
    began = time.perf_counter()
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    seconds = time.perf_counter() - began
    connection.close()
    return seconds, response.status


def together(url: str, paths: Sequence[str], clients: int) -> list[tuple[float, int]]:
    with ThreadPoolExecutor(clients) as threads:
        return list(threads.map(lambda path: timed(url, path), paths))


def health_during(name: str, url: str, links: list[str], small: float) -> Result:
    """The longest wait for /healthz, against a tenth of the page's time or a small SVG's."""
    rounds = []
    with ProcessPoolExecutor(1) as elsewhere:  # so that this process is free to keep the time
        for seed in range(3, 3 + ROUNDS):
            paths = [link.format(seed) for link in links]
            asking, longest = elsewhere.submit(together, url, paths, len(paths)), 0.0
            while not asking.done():
                longest = max(longest, timed(url, "/healthz")[0])
                time.sleep(0.005)
            own = median(seconds for seconds, _ in asking.result())
            rounds.append((longest / max(own / 10, small), longest, own))
    share, longest, own = min(rounds)
    detail = f"{ms(longest)}, while the page takes {ms(own)} and a 20x20 SVG {ms(small)}"
    return Result(f"/healthz during {name}", share, "of allowed", detail, most=1)


def refused(name: str, statuses: Counter[int], began: float) -> Result:
    detail = f"of {statuses.total()} requests, in {time.perf_counter() - began:.0f} s"
    return Result(name, statuses.total() - statuses[200], "not served", detail, most=0)


def packs(name: str, url: str, first_seed: int) -> Result:
    paths, began = [PACK.format(first_seed + n) for n in range(PACKS)], time.perf_counter()
    return refused(name, Counter(status for _, status in together(url, paths, 50)), began)


def results() -> Iterator[Result]:
    with served() as (server, _):
        began = time.perf_counter()
        yield refused(f"{VISITORS} visitors, 2 large class sets", rush(server.url, 200), began)
        yield packs("50 clients, ten-page packs", server.url, 0)

        small = median(timed(server.url, SMALL_SVG.format(seed))[0] for seed in range(50))
        for name, links in SLOW_PAGES.items():
            yield health_during(name, server.url, links, small)

        answers = under_fire(server, KILLS)
        detail = f"{answers['right']} right documents, {answers['busy']} times 503"
        yield Result(f"{KILLS} workers killed", answers["wrong"], "wrong", detail, most=0)
        yield packs("The packs again, afterwards", server.url, PACKS)
