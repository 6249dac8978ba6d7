"""Class sets over HTTP on a warm server, against ctrlgrid and against pages with no mazes."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.result import Result, ratio
from benchmarks.server import class_list, served
from benchmarks.timing import Job, best_times
from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.documents.class_set import class_set
from mazesheets.documents.document import document_of, laid_out
from mazesheets.export.pdf import pdf
from mazesheets.layout.page import Page, Text
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.readers.class_list.pupil import Pupil

SETTINGS = {"size": "20", "answers": "after", "answers_per_page": "1"}
_seeds = count(1)


def ours(http: httpx.Client, pupils: int, **settings: str) -> None:
    query = (settings or SETTINGS) | {"seed": str(next(_seeds))}
    http.post("/api/v1/class-set.pdf", params=query, data=class_list(pupils)).raise_for_status()


def with_no_mazes() -> Job:
    options = read(CLASS_SCHEMA, SETTINGS.items())
    pupils = list(map(Pupil, class_list(30)["names"].splitlines()))
    whole = document_of(laid_out(partial(class_set, pupils), options, Site()))
    pages = [Page([b for b in page.blocks if isinstance(b, Text)]) for page in whole.pages]
    return partial(pdf, whole._replace(pages=pages), {})


def ctrlgrid(folder: Path) -> tuple[Job, Job]:
    """The same job, and its start-up alone."""
    definition = {
        "version": 1,
        "page": {"format": "a4", "margin": "12mm"},
        "header": {"height": "10mm", "left": "{name}"},
        "generator": "maze",
        "cells": {"x": 20, "y": 20},
        "algorithm": "backtracker",
        "solution": "separate_page",
    }
    (folder / "maze.yaml").write_text(json.dumps(definition))
    (folder / "names.txt").write_text(class_list(30)["names"])
    command = str(Path(sys.executable).with_name("ctrlgrid"))
    job = ["generate", "-d", "maze.yaml", "--names", "names.txt", "-o", "set.pdf", "--force"]
    run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
    return partial(run, [command, *job]), partial(run, [command, "--version"])


def results() -> Iterator[Result]:
    timed = partial(best_times, clock=time.perf_counter)
    with TemporaryDirectory() as folder, served() as (_, http):
        jobs = partial(ours, http, 30), with_no_mazes(), *ctrlgrid(Path(folder))
        thirty, bare, peer, start_up = timed(*jobs, rounds=9)
        yield ratio("ctrlgrid against 30 pupils", peer - start_up, thirty, least=5)
        yield ratio("30 pupils against no mazes", thirty, bare, most=2)
        many_and_few = timed(partial(ours, http, 200), partial(ours, http, 20), rounds=2)
        yield ratio("200 pupils against 20", *many_and_few, most=12)
        (largest,) = timed(partial(ours, http, 200, level="7"), rounds=1)
        yield Result("200 pupils at level 7", largest, "s", most=11.5)
