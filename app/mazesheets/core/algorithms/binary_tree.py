"""The binary tree algorithm, which needs no memory at all."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def binary_tree(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """From every cell, open the wall to the north or the one to the east."""
    watch("start", None)
    for current in grid.cells:
        north_or_east = current - grid.columns, current + 1
        if choices := [cell for cell in grid.neighbours[current] if cell in north_or_east]:
            chosen = rng.choice(choices)
            yield current, chosen
            watch("open", current, (), chosen)
        else:
            watch("pass", current)
