"""What a maze costs in bytes of SVG, and in time as SVG and PDF."""

from collections.abc import Iterator
from itertools import count

import mazesheets
from benchmarks.result import Result, ratio
from benchmarks.timing import best_times
from benchmarks.variants import VARIANTS, carve
from mazesheets.core.grids.square import square
from mazesheets.export.formats import document
from mazesheets.export.pdf import pdf
from mazesheets.kinds import KINDS
from mazesheets.layout.page import Page, Text
from mazesheets.layout.site import Site
from mazesheets.options.reading import read


def svg_size(variant: str) -> Result:
    algorithm, tuning = VARIANTS[variant]
    plain, solved = (
        max(
            len(mazesheets.maze(size=50, algorithm=algorithm, seed=seed, **tuning, **view).svg())
            for seed in range(1, 11)
        )
        / 50**2
        for view in ({}, {"solution": True})
    )
    return Result(f"50x50 SVG, {variant}", solved, "B/cell", f"solved; {plain:.2f} plain", most=8)


def pdf_time() -> Result:
    seeds = count(1)
    sheet = document(
        KINDS["maze"], read(KINDS["maze"].schema, [("seed", "1"), ("endpoints", "true")]), Site()
    )
    words = Page([block for block in sheet.pages[0].blocks if isinstance(block, Text)])
    full, bare = best_times(
        lambda: mazesheets.maze(size=20, seed=next(seeds), endpoints=True).pdf(),
        lambda: pdf(sheet._replace(pages=[words]), {}),
        rounds=20,
    )
    return ratio("20x20 PDF against no maze", full, bare, most=2)


def svg_time(solution: bool) -> Result:
    seeds, grid = count(1), square(200, 200)
    full, carving = best_times(
        lambda: mazesheets.maze(size=200, seed=next(seeds), solution=solution).svg(),
        lambda: carve("backtracker", grid, [next(seeds)]),
        rounds=9,
    )
    name = f"200x200 SVG{', solved,' * solution} against carving"
    return ratio(name, full, carving, most=3)


def results() -> Iterator[Result]:
    yield from map(svg_size, VARIANTS)
    yield from map(svg_time, (False, True))
    yield pdf_time()
