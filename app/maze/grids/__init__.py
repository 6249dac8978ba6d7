"""The kinds of grid. Their cells average one square unit, so a size means much the same on each."""

from collections.abc import Callable
from typing import NamedTuple

from app.maze.grid import Grid
from app.maze.grids.square import square
from app.words import N_


class GridKind(NamedTuple):
    label: str
    build: Callable[[int, int], Grid]  # about `width` by `height` units, and as many cells
    # If that is no rectangle: a grid that covers one, for a shape to be cut from.
    cover: Callable[[int, int], Grid] | None = None
    has_columns: bool = False  # its cells' centres are their columns and rows


GRIDS = {
    "square": GridKind(N_("Squares"), square, has_columns=True),
}
