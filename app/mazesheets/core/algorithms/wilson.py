"""Wilson's algorithm, which makes every possible maze equally likely."""

from collections.abc import Iterator
from itertools import pairwise

from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def wilson(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """From each cell in turn, wander until the maze is met, erasing loops; add that walk."""
    in_maze = bytearray(len(grid))
    # Any first cell keeps all mazes equally likely, and walks reach the middle one soonest.
    in_maze[grid.middle] = True
    watch("start", grid.middle)
    for current in grid.cells:
        if in_maze[current]:
            continue
        walk: dict[Cell, None] = {current: None}  # ordered, and quick to search
        watch("begin", current, walk)
        while not in_maze[current]:
            origin, current = current, rng.choice(grid.neighbours[current])
            action = "erase" if current in walk else "wander"
            while current in walk:
                walk.popitem()
            walk[current] = None
            watch(action, current, walk, origin)
        for a, b in pairwise(walk):
            in_maze[a] = True
            yield a, b
        watch("add", current)
