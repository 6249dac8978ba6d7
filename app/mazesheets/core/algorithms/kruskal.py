"""Kruskal's algorithm."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.watch import Watch, unwatched


def kruskal(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Take the walls in random order, and open each one whose cells are not yet joined."""
    sets = Sets(len(grid))
    walls = grid.pairs()
    watch("start", None)
    while walls:
        a, b = rng.take(walls)
        if sets.join(a, b):
            yield a, b
            watch("join", a, (), b)
        else:
            watch("skip", a, (), b)
