"""How many times the cycles other kinds of sheet take for ten times the cells."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import parse_qsl

import mazesheets
from benchmarks.cycles import Step, growth
from benchmarks.result import Result
from mazesheets.puzzles.common.shaping import shaped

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
    steps = [
        Step(
            f"{link.split('&')[0]}, {small} to {large}",
            partial(make, f"{link}{small}", seeds),
            partial(make, f"{link}{large}", seeds),
        )
        for link, small, large, seeds in LINKS
    ]
    return growth(steps, warm_up)
