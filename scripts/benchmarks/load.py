"""The page's speed while 50 clients ask for PDFs and class sets."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles

import httpx

from benchmarks.result import Result
from benchmarks.server import served
from benchmarks.timing import ms
from tests.support.crowd import crowd

ROUNDS = 4


def page_time(http: httpx.Client, seed: int) -> float:
    time.sleep(0.02)
    began = time.perf_counter()
    http.get("/", params={"seed": seed, "endpoints": True}).raise_for_status()
    return time.perf_counter() - began


def results() -> Iterator[Result]:
    with served() as (server, http), ProcessPoolExecutor(1) as elsewhere:
        idle = [page_time(http, seed) for seed in range(220)][20:]
        loading, busy = elsewhere.submit(crowd, server.url, ROUNDS), []
        while not loading.done():
            busy.append(page_time(http, len(busy)))
        answers: Counter[str] = loading.result()
    quiet, loaded = (quantiles(times, n=20)[-1] for times in (idle, busy))
    detail = f"{ms(loaded)} against {ms(quiet)}, {len(busy)} pages"
    yield Result("The page's 95th percentile", loaded / quiet, "times idle", detail, most=10)
    detail = f"{answers['right']} right documents, {answers['busy']} times 503"
    yield Result("Other answers", answers["wrong"], "", detail, most=0)
