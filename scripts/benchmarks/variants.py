"""Every way of carving and every level, and the work that is timed for each."""

from collections.abc import Iterable
from itertools import count
from urllib.parse import parse_qsl

from benchmarks.timing import Job
from mazesheets import Sheet
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS
from mazesheets.core.grid import Grid
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.options.level import levels_of
from mazesheets.options.reading import read
from mazesheets.puzzles.kind import Kind

# By name: the algorithm, and its keywords.
VARIANTS = {name: (name, {}) for name in ALGORITHMS if name != "growing-tree"} | {
    f"growing-tree {pick}": ("growing-tree", {"pick": pick}) for pick in PICKS
}
# Those that go up to the largest size.
UNLIMITED = [name for name, (each, _) in VARIANTS.items() if not ALGORITHMS[each].most_cells]
_seeds = count(1)


def carve(variant: str, grid: Grid, seeds: Iterable[int]) -> None:
    algorithm, tuning = VARIANTS[variant]
    for seed in seeds:
        Maze.of(grid, ALGORITHMS[algorithm].carve(grid, Rng(seed), **tuning))


def carve_afresh(variant: str, side: int, seeds: Iterable[int]) -> None:
    """Each maze pays for a grid of its own, as the first of its size does on a server."""
    for seed in seeds:
        carve(variant, square(side, side), [seed])


def levels(kind: Kind) -> range:
    """Those that it has with its usual settings."""
    return levels_of(read(kind.schema, kind.starter.items())).span


def sheet(kind: str, query: str, format: str = "pdf") -> Job:
    """Each call has a new seed, so that no cache holds its puzzle."""
    settings = dict(parse_qsl(query))

    def job() -> object:
        seed = {} if "seeds" in settings else {"seed": str(next(_seeds))}
        return getattr(Sheet(kind, settings | seed), format)()

    return job
