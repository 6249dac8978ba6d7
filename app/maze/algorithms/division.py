"""Recursive division, on a stack of its own."""

from collections.abc import Iterator

from app.maze.grid import Grid, Pair
from app.maze.rng import Rng


def division(grid: Grid, rng: Rng) -> Iterator[Pair]:
    """Split a room across its longer side by a wall with one gap; then split each half."""
    width = grid.columns
    rooms = [(range(width), range(len(grid) // width))]
    while rooms:
        xs, ys = rooms.pop()
        if len(xs) == len(ys) == 1:
            continue
        if len(xs) > len(ys) or (len(xs) == len(ys) and rng.below(2)):
            cut = 1 + rng.below(len(xs) - 1)
            rooms += (xs[cut:], ys), (xs[:cut], ys)
            gap = rng.choice(ys) * width + xs[cut]
            yield gap - 1, gap
        else:
            cut = 1 + rng.below(len(ys) - 1)
            rooms += (xs, ys[cut:]), (xs, ys[:cut])
            gap = ys[cut] * width + rng.choice(xs)
            yield gap - width, gap
