"""Wilson's algorithm, which makes every possible maze equally likely."""

from collections.abc import Iterator
from itertools import pairwise

from app.maze.grid import Cell, Grid, Pair
from app.maze.rng import Rng


def wilson(grid: Grid, rng: Rng) -> Iterator[Pair]:
    """From each cell in turn, wander until the maze is met, erasing loops; add that walk."""
    in_maze = bytearray(len(grid))
    # Any first cell is as fair, and walks find the middle one soonest.
    in_maze[grid.middle] = True
    for current in grid.cells:
        walk: dict[Cell, None] = {current: None}  # ordered, and quick to search
        while not in_maze[current]:
            current = rng.choice(grid.neighbours[current])
            while current in walk:
                walk.popitem()
            walk[current] = None
        for a, b in pairwise(walk):
            in_maze[a] = True
            yield a, b
