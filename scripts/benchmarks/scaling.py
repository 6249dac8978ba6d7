"""How many times the cycles each algorithm takes for ten times the cells."""

from collections.abc import Iterator
from functools import partial

from benchmarks.cycles import Step, growth
from benchmarks.result import Result
from benchmarks.variants import UNLIMITED, carve_afresh

# Two sides, and the seeds for both. A random walk's length depends much on its seed.
SIDES = [(50, 158, range(3)), (158, 500, range(1))]


def results() -> Iterator[Result]:
    return growth(
        [
            Step(
                f"{variant}, {small} to {large}",
                partial(carve_afresh, variant, small, seeds),
                partial(carve_afresh, variant, large, seeds),
                most=20 if variant == "wilson" else 15,
            )
            for variant in UNLIMITED
            for small, large, seeds in SIDES
        ]
    )
