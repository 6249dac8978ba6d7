"""Prim's algorithm, by a frontier of walls."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def prim(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Take a random wall around the maze so far, and open it if a new cell lies behind."""
    first = rng.below(len(grid))
    visited = bytearray(len(grid))
    visited[first] = True
    frontier = [(first, cell) for cell in grid.neighbours[first]]
    watch("start", first, frontier)
    while frontier:
        inside, behind = rng.take(frontier)
        if not visited[behind]:
            visited[behind] = True
            frontier += [(behind, cell) for cell in grid.neighbours[behind] if not visited[cell]]
            yield inside, behind
            watch("add", behind, frontier, inside)
        else:
            watch("skip", behind, frontier, inside)
