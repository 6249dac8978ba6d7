"""Recursive division, on a stack of its own."""

from collections.abc import Iterator

from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def division(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Split a room across its longer side by a wall with one gap; then split each half."""
    width = grid.columns
    rooms = [(range(width), range(len(grid) // width))]
    watch("start", None)
    while rooms:
        xs, ys = rooms.pop()
        if len(xs) == len(ys) == 1:
            continue
        if len(xs) > len(ys) or (len(xs) == len(ys) and rng.below(2)):
            cut = 1 + rng.below(len(xs) - 1)
            rooms += (xs[cut:], ys), (xs[:cut], ys)
            gap = rng.choice(ys) * width + xs[cut]
            beside = gap - 1
        else:
            cut = 1 + rng.below(len(ys) - 1)
            rooms += (xs, ys[cut:]), (xs, ys[:cut])
            gap = ys[cut] * width + rng.choice(xs)
            beside = gap - width
        yield beside, gap
        if watch is not unwatched:
            watch("split", gap, _cells(xs, ys, width), beside)


def _cells(xs: range, ys: range, width: int) -> list[Cell]:
    return [y * width + x for y in ys for x in xs]
