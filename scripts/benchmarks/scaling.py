"""How many times the cycles each algorithm and kind takes for ten times the cells."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import parse_qsl

import mazesheets
from benchmarks.cycles import Step, growth
from benchmarks.result import Result
from benchmarks.variants import UNLIMITED, carve_afresh
from mazesheets.puzzles.common.shaping import shaped

# Two sides, and the seeds for both. A random walk's length depends much on its seed.
SIDES = [(50, 158, range(3)), (158, 500, range(1))]
# A link, its two sizes, and its seeds. Boxes and sorting have small boards of a fixed size, so for
# them more cells means a larger pack.
LINKS = [
    ("picture.svg?shape=butterfly&size=", 24, 76, range(6)),
    ("picture.svg?shape=circle&size=", 24, 76, range(6)),
    ("picture.svg?shape=cat&size=", 24, 76, range(6)),
    ("maze.svg?scene=whale&size=", 31, 98, range(1)),
    ("boxes.pdf?level=4&topic=times-tables&count=", 2, 20, range(1)),
    ("sorting.pdf?level=5&rule=primes&count=", 2, 20, range(1)),
]


def make(link: str, seeds: range) -> None:
    name, _, query = link.partition("?")
    kind, format = name.split(".")
    for seed in seeds:
        shaped.cache_clear()  # each pays for its grid, as the first of its size does
        getattr(mazesheets.Sheet(kind, dict(parse_qsl(query), seed=str(seed))), format)()


def warm_up() -> None:
    """What is loaded only once would flatter a small job."""
    for link, small, _, _ in LINKS:
        make(f"{link}{small}", range(99, 100))


def results() -> Iterator[Result]:
    carving = [
        Step(
            f"{variant}, {small} to {large}",
            *(partial(carve_afresh, variant, side, seeds) for side in (small, large)),
            most=20 if variant == "wilson" else 15,
        )
        for variant in UNLIMITED
        for small, large, seeds in SIDES
    ]
    sheets = [
        Step(
            f"{link}{small} to {large}",
            *(partial(make, f"{link}{n}", seeds) for n in (small, large)),
        )
        for link, small, large, seeds in LINKS
    ]
    yield from growth(carving)
    yield from growth(sheets, warm_up)
