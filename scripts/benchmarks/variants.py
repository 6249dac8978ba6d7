"""Every way of carving, and the work that is timed for each."""

from collections.abc import Iterable

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS
from mazesheets.core.grid import Grid
from mazesheets.core.grids.square import square
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng

# By name: the algorithm, and its keywords.
VARIANTS = {name: (name, {}) for name in ALGORITHMS if name != "growing-tree"} | {
    f"growing-tree {pick}": ("growing-tree", {"pick": pick}) for pick in PICKS
}
# Those that go up to the largest size.
UNLIMITED = [name for name, (each, _) in VARIANTS.items() if not ALGORITHMS[each].most_cells]


def carve(variant: str, grid: Grid, seeds: Iterable[int]) -> None:
    algorithm, tuning = VARIANTS[variant]
    for seed in seeds:
        Maze.of(grid, ALGORITHMS[algorithm].carve(grid, Rng(seed), **tuning))


def carve_afresh(variant: str, side: int, seeds: Iterable[int]) -> None:
    """Each maze pays for a grid of its own, as the first of its size does on a server."""
    for seed in seeds:
        carve(variant, square(side, side), [seed])
