"""Time and a worker's peak memory for the costliest requests that each route accepts."""

from collections.abc import Iterator
from urllib.parse import urlencode, urljoin

from benchmarks import memory
from benchmarks.packs import two_hundred
from benchmarks.result import Result
from benchmarks.server import KEY, class_list, time_and_memory
from benchmarks.variants import levels
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.packing import pack
from mazesheets.puzzles.table import PUZZLES

ORNATE = "style=corridors&distances=true&solution=true&placement=longest&braid=50&bias=vertical"
SHADED = "distances=true"
COMB = pack(Bitmap.of([y % 4 < 3 or x < 3 for x in range(100)] for y in range(100)))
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
    "Pack, most cells": f"maze.pdf?count=200&size=52&grid=floret&{ORNATE}&{KEY}",
    "Rising mazes": f"maze.pdf?count=200&to_level=7&scene=mixed&{KEY}",
    "Rising spelling": f"spelling.pdf?count=200&to_level=4&{KEY}",
    "Rising multiples": f"multiples.pdf?count=200&to_level=4&{KEY}",
    "Class set": "class-set.pdf?level=7&answers_per_page=1&distances=true",
    "Spelling": f"spelling.png?size=100&algorithm=aldous-broder&word={'ab' * 30}",
    "Quiz": f"quiz.pdf?count=200&questions=20&{KEY}",
    "Hidden picture": f"picture.pdf?count=85&size=80&shape=butterfly&{KEY}",
    "Hidden letters": f"picture.pdf?count=85&size=160x40&text=MIRA&{KEY}",
    "Largest scene": f"maze.png?scene=whale&size=100&pixels=4000&{SHADED}",
    "Pack of scenes": f"maze.pdf?count=200&scene=animals&level=7&grid=floret&{SHADED}&{KEY}",
    "Roads": f"roads.pdf?count=156&forks=30&counting=true&{KEY}",
    "Logic": f"logic.pdf?count=200&level=7&rule=keys&{KEY}",
    "Tracing": "tracing.pdf?count=200&path=winding&path_width=narrow",
    "Sorting": f"sorting.pdf?count=200&rule=fractions&level=7&grid=hex&{KEY}",
    "Largest poster": f"maze.pdf?size=500&paper=a0&style=corridors&{SHADED}&{KEY}",
    "Most tiles": f"maze.pdf?size=338&tiles=8x8&count=3&{SHADED}&{KEY}",
    "Largest ZIP": f"maze.zip?count=30&level=7&{SHADED}&answers=after",
    "Largest play page": "/play/maze?size=316&weave=100",
    "Steps": "steps.pdf?size=10&steps=70-129&exercise=true",
    "Player": "/learn/frames?size=10&algorithm=wilson&grid=kite&steps=0-239",
    "Comparison": "compare.pdf?size=60&grid=kite&algorithms=kruskal&seeds=1-555",
}


def results() -> Iterator[Result]:
    for name, kind in PUZZLES.items():
        yield from two_hundred(name, urlencode({**kind.starter, "level": levels(kind)[-1]}))
    for name, link in REQUESTS.items():
        seed = "" if link.startswith("compare") else "&seed=1"
        body = {"data": class_list(200)} if "class-set" in link else {}
        yield from time_and_memory(name, urljoin("/api/v1/", f"{link}{seed}&edition=2"), **body)
    yield from memory.results()
