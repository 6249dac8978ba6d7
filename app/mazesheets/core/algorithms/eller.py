"""Eller's algorithm, which finishes each row before it looks at the next."""

from collections.abc import Iterator
from itertools import pairwise

from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.watch import Watch, unwatched


def eller(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Join some of a row's sets sideways, then lead each set down. The last row joins all."""
    sets = Sets(len(grid))
    watch("start", None)
    for row in grid.rows():
        is_last = row.stop == len(grid)
        for a, b in pairwise(row):
            if (is_last or rng.below(2)) and sets.join(a, b):
                yield a, b
                watch("join", b, row, a)
            else:
                watch("keep", b, row, a)
        if is_last:
            return
        members: dict[Cell, list[Cell]] = {}
        for cell in row:
            members.setdefault(sets.find(cell), []).append(cell)
        for cells in members.values():
            surely = rng.choice(cells)
            for cell in cells:
                if cell == surely or rng.below(2):
                    sets.join(cell, cell + grid.columns)
                    yield cell, cell + grid.columns
                    watch("drop", cell + grid.columns, row, cell)
