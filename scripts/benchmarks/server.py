"""A warm server for a benchmark to ask, and what one request costs it."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from benchmarks.result import Result
from tests.support.server import Server, server_and_client

KEY = "answers=after&answers_per_page=1"


@contextmanager
def served(**environment: str) -> Iterator[tuple[Server, httpx.Client]]:
    """With one worker, unless `environment` says otherwise."""
    with TemporaryDirectory() as folder, server_and_client(Path(folder), **environment) as running:
        yield running


def class_list(pupils: int) -> dict[str, str]:
    names = (f"Pupil{chr(97 + n % 26)}{chr(97 + n // 26)} Example" for n in range(pupils))
    return {"names": "\n".join(names)}


def timed(url: str, path: str, form: str | None = None) -> float:
    """Endless if it is refused. By http.client, whose small cost hides little of the server's."""
    connection, began = HTTPConnection(url.removeprefix("http://")), time.perf_counter()
    headers = {"Content-Type": "application/x-www-form-urlencoded"} if form else {}
    connection.request("POST" if form else "GET", path, form, headers)
    response = connection.getresponse()
    response.read()
    connection.close()
    return time.perf_counter() - began if response.status == 200 else inf


def time_and_memory(
    name: str, link: str, seconds: float = 60, mb: float = 1000, **body: Any
) -> Iterator[Result]:
    """Of one request on fresh workers. With a `body`, as httpx takes it, it is posted."""
    with served() as (server, http), ThreadPoolExecutor(1) as thread:
        workers, began, peak = server.workers(), time.perf_counter(), 0
        answer = thread.submit(http.request, "POST" if body else "GET", link, **body)
        while not answer.done():
            peak = max(peak, *(each.memory_info().rss for each in workers if each.is_running()))
            time.sleep(0.01)
        took, response = time.perf_counter() - began, answer.result()
    refused = "" if response.is_success else response.text[:200]
    yield Result(name, inf if refused else took, "s", refused, most=seconds)
    yield Result("", peak / 1e6, "MB", most=mb)
