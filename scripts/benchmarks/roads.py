"""Processor time for pages of winding roads, from the request to the PDF."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import mazesheets
from benchmarks.result import Result
from benchmarks.server import class_list
from benchmarks.timing import ms
from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.documents.class_set import class_set
from mazesheets.documents.document import document_of, laid_out
from mazesheets.export.pdf import pdf
from mazesheets.layout.site import Site
from mazesheets.options.reading import read
from mazesheets.readers.class_list.pupil import Pupil

SEEDS = range(20)


def seconds(job: Callable[[], object]) -> float:
    began = time.process_time()
    job()
    return time.process_time() - began


def page(level: int, seed: int) -> bytes:
    return mazesheets.roads(level=level, seed=seed).pdf()


def named_pages(level: int) -> bytes:
    settings = {"sheet": "roads", "level": str(level), "answers": "after", "seed": "1"}
    pupils = list(map(Pupil, class_list(30)["names"].splitlines()))
    options = read(CLASS_SCHEMA, settings.items())
    return pdf(document_of(laid_out(partial(class_set, pupils), options, Site())), {})


def results() -> Iterator[Result]:
    page(1, seed=99)  # loads the fonts
    for level in 1, 2, 3:
        times = [seconds(partial(page, level, seed)) for seed in SEEDS]
        detail = f"mean {ms(sum(times) / len(times))}"
        yield Result(f"Level {level}, slowest of {len(times)}", max(times), "s", detail, most=0.3)
    for level in 1, 2, 3:
        name = f"30 pupils with a key, level {level}"
        yield Result(name, seconds(partial(named_pages, level)), "s", "", most=6)
