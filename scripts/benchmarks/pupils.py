"""The longest wait of 30 pupils who open and check at once, while one worker makes class sets."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, cycle
from threading import Event

import httpx

from benchmarks.result import Result
from benchmarks.server import class_list, served, timed
from benchmarks.variants import levels
from mazesheets.puzzles.table import PUZZLES
from tests.support.server import free_port

PUPILS = 30
_seeds = count(1)


@contextmanager
def printing(http: httpx.Client) -> Iterator[None]:
    is_over = Event()

    def class_sets() -> None:
        while not is_over.is_set():
            http.post("/api/v1/class-set.pdf?level=7", data=class_list(60)).raise_for_status()

    with ThreadPoolExecutor(1) as thread:
        teacher = thread.submit(class_sets)
        try:
            yield
        finally:
            is_over.set()
        teacher.result()


def longest_wait(listeners: Sequence[str], kind: str, settings: str) -> float:
    """No board has shown the puzzle, so nothing of it is made yet. A 503 is an endless wait."""
    query = f"{settings}&edition=2&seed={next(_seeds)}"

    def pupil(number: int, url: str) -> float:
        own = query.replace("number=N", f"number={number}")
        opening = timed(url, f"/play/{kind}?{own}")
        return max(opening, timed(url, f"/play/{kind}/check?{own}", "trail=0-1"))

    with ThreadPoolExecutor(PUPILS) as threads:
        return max(threads.map(pupil, range(PUPILS, 0, -1), cycle(listeners)))


def results() -> Iterator[Result]:
    port, each = str(free_port()), f"count={PUPILS}&number=N"
    room = {"CLASSROOM": "1", "PUPIL_HOST": "127.0.0.1", "PUPIL_PORT": port}
    settings = {f"MAZESHEETS_{name}": text for name, text in room.items()}
    with served(**settings) as (server, http), printing(http):
        listeners = server.url, f"http://127.0.0.1:{port}"
        for name, kind in PUZZLES.items():
            first, *_, last = span = levels(kind)
            waits = {level: longest_wait(listeners, name, f"level={level}") for level in span}
            worst = max(waits, key=waits.__getitem__)
            yield Result(f"{name}, one for all", waits[worst], "s", f"at level {worst}", most=1)
            packs = {
                f"level {first}": f"level={first}",
                f"level {last}": f"level={last}",
                "rising": f"level={first}&to_level={last}",
            }
            for words, pack in packs.items():
                wait = longest_wait(listeners, name, f"{pack}&{each}")
                yield Result(f"{name}, one each, {words}", wait, "s", most=1)
