"""Time and a worker's peak memory for the costliest requests that each route accepts."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from math import inf
from urllib.parse import urljoin

import httpx
import psutil
from PIL import Image

from benchmarks.result import Result
from benchmarks.server import class_list, served
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack
from mazesheets.web.settings import Settings

ORNATE = "style=corridors&distances=true&solution=true&placement=longest&braid=50&bias=vertical"
SHADED = "distances=true"
KEY = "answers=after&answers_per_page=1"
COMB = pack(Bitmap.of([y % 4 < 3 or x < 3 for x in range(100)] for y in range(100)))
# Each stands at a limit: a larger size or count is refused.
REQUESTS = {
    "Largest SVG": f"maze.svg?size=500&algorithm=wilson&{ORNATE}",
    "Largest JSON": f"maze.json?size=500&algorithm=kruskal&logo=42&{ORNATE}",
    "Largest PNG": f"maze.png?size=500&pixels=4000&{ORNATE}",
    "Largest PDF": f"maze.pdf?size=237x338&paper=a3&weave=100&style=walls&distances=true&{KEY}",
    "Largest page": f"/?size=500&algorithm=wilson&{ORNATE}",
    "Most bridges": f"maze.png?size=316&weave=100&pixels=4000&{ORNATE}",
    "Largest tiling": f"maze.svg?size=316&grid=floret&logo=42&{ORNATE}",
    "Largest disc": f"maze.png?grid=polar&rings=170&algorithm=wilson&{ORNATE}",
    "Largest mask": f"maze.svg?size=500&mask={COMB}&{ORNATE}",
    "Slowest algorithm": "maze.svg?size=500x80&algorithm=aldous-broder&bias=vertical",
    "Largest difficulty": "maze.pdf?size=100&difficulty=hard&weave=100&braid=50&answers=after",
    "Pack, most cells": f"maze.pdf?count=200&size=47&grid=floret&{ORNATE}&{KEY}",
    "Pack, most candidates": "maze.pdf?count=200&level=7&answers=after",
    "Class set": "class-set.pdf?level=7&answers_per_page=1&distances=true",
    "Multiples": f"multiples.pdf?count=109&{KEY}",
    "Spelling": f"spelling.png?size=100&algorithm=aldous-broder&word={'ab' * 30}",
    "Quiz": f"quiz.pdf?count=41&questions=20&{KEY}",
    "Hidden picture": f"picture.pdf?count=12&size=80&shape=butterfly&{KEY}",
    "Hidden letters": f"picture.pdf?count=45&size=160x40&text=MIRA&{KEY}",
    "Largest scene": f"maze.png?scene=whale&size=100&pixels=4000&{SHADED}",
    "Pack of scenes": f"maze.pdf?count=200&scene=animals&level=7&grid=floret&{SHADED}&{KEY}",
    "Roads": f"roads.pdf?count=34&forks=30&counting=true&{KEY}",
    "Logic": f"logic.pdf?count=102&level=7&rule=keys&{KEY}",
    "Tracing": "tracing.pdf?count=200&path=winding&path_width=narrow",
    "Boxes": f"boxes.pdf?count=200&topic=add-fractions&level=7&{KEY}",
    "Boxes, largest board": f"boxes.pdf?count=200&topic=add-fractions&level=7&size=4x6&{KEY}",
    "Sorting": f"sorting.pdf?count=72&rule=fractions&level=7&grid=hex&{KEY}",
    "Largest poster": f"maze.pdf?size=500&paper=a0&style=corridors&{SHADED}&{KEY}",
    "Most tiles": f"maze.pdf?size=338&tiles=8x8&count=3&{SHADED}&{KEY}",
    "Largest ZIP": f"maze.zip?count=30&level=7&{SHADED}&answers=after",
    "Largest play page": "/play/maze?size=316&weave=100",
    "Steps": "steps.pdf?size=10&steps=70-129&exercise=true",
    "Player": "/learn/frames?size=10&algorithm=wilson&grid=kite&steps=0-239",
    "Comparison": "compare.pdf?size=60&grid=kite&algorithms=kruskal&seeds=1-555",
    "Picture upload": "mask",
}


def largest_picture() -> bytes:
    image, file = Image.new("RGBA", (7070, 7070)), BytesIO()
    image.paste("black", (100, 100, 6000, 6000))
    image.save(file, "WEBP", lossless=True, method=0)
    return file.getvalue()


def ask(http: httpx.Client, link: str) -> httpx.Request:
    if link == "mask":
        return http.build_request("POST", "/api/v1/mask", files={"file": largest_picture()})
    link = urljoin("/api/v1/", link) + ("" if link.startswith("compare") else "&seed=1")
    if "class-set" in link:
        return http.build_request("POST", link, data=class_list(200))
    return http.build_request("GET", link)


def time_and_memory(
    name: str, request_for: Callable[[httpx.Client], httpx.Request]
) -> Iterator[Result]:
    """Of one request on a fresh worker, against one job's limits."""
    with served(MAZESHEETS_WORKERS="1") as (server, http), ThreadPoolExecutor(1) as thread:
        request, family = request_for(http), psutil.Process(server.process.pid).children()
        began, peak = time.perf_counter(), 0
        answer = thread.submit(http.send, request)
        while not answer.done():
            peak = max(peak, *(each.memory_info().rss for each in family if each.is_running()))
            time.sleep(0.02)
        seconds, response = time.perf_counter() - began, answer.result()
    refused = "" if response.is_success else response.text[:200]
    yield Result(name, inf if refused else seconds, "s", refused, most=Settings().job_seconds)
    yield Result("", peak / 1e6, "MB", "", most=1000)


def results() -> Iterator[Result]:
    for name, link in REQUESTS.items():
        yield from time_and_memory(name, partial(ask, link=link))
