"""The kinds of grid. Their cells average one square unit, so a size means much the same on each."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.core.grid import Grid
from mazesheets.core.grids import tilings
from mazesheets.core.grids.polar import polar, polar_cover
from mazesheets.core.grids.square import square
from mazesheets.words import N_


class GridKind(NamedTuple):
    label: str
    build: Callable[[int, int], Grid]  # about `width` by `height` units, and as many cells
    # If that is no rectangle: a grid that covers one, for a shape to be cut from.
    cover: Callable[[int, int], Grid] | None = None
    has_columns: bool = False  # its cells' centres are their columns and rows


GRIDS = {
    "square": GridKind(N_("Squares"), square, has_columns=True),
    "hex": GridKind(N_("Hexagons"), tilings.HEX.build),
    "triangle": GridKind(N_("Triangles"), tilings.TRIANGLE.build),
    "polar": GridKind(N_("Circles"), polar, cover=polar_cover),
    "octagon": GridKind(N_("Octagons"), tilings.OCTAGON.build),
    "cairo": GridKind(N_("Pentagons"), tilings.CAIRO.build),
    "rhombille": GridKind(N_("Cubes"), tilings.RHOMBILLE.build),
    "snub-square": GridKind(N_("Squares and triangles"), tilings.SNUB_SQUARE.build),
    "brick": GridKind(N_("Bricks"), tilings.BRICK.build),
    "floret": GridKind(N_("Flowers"), tilings.FLORET.build),
    "herringbone": GridKind(N_("Herringbone"), tilings.HERRINGBONE.build),
    "kite": GridKind(N_("Kites"), tilings.KITE.build),
}
