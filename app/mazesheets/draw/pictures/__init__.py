"""The picture library: line art by name, as paths, with lines of any width at any size."""

from typing import TYPE_CHECKING

from mazesheets.core.grid import Point
from mazesheets.draw.art import fitted_shapes, mirrored, reach_of
from mazesheets.draw.drawing import BLACK, WHITE, Shape
from mazesheets.draw.pictures.names import CHARACTERS
from mazesheets.draw.pictures.own.names import DRAWINGS

if TYPE_CHECKING:
    from mazesheets.draw.pictures.noto import Art

PICTURES = (CHARACTERS | DRAWINGS).keys()
LINE_MM = 0.6  # so that all the pictures on a page look drawn with one pen
THICKEST_SHARE = 0.03  # of a small drawing's size, so that its details stay open


def picture(
    name: str, centre: Point, size: float, line: float, *, role: str = "picture", flip: bool = False
) -> list[Shape]:
    """The picture in a square of side `size`, hiding what is behind it.

    Most animals and vehicles face left, and `flip` turns them to the right.
    """
    if own := DRAWINGS.get(name):
        pen = min(line, size * THICKEST_SHARE)
        return fitted_shapes(mirrored(own) if flip else own, role, centre, size, pen)
    art = _emoji(name)
    outline = art.outline(line / size).placed(centre, -size if flip else size, size)
    return [
        Shape("backing", outline.path(art.outer_loops), fill=WHITE),
        Shape(role, outline.path(art.loops), fill=BLACK),
    ]


def reach(name: str) -> float:
    """The radius of the circle about its centre that holds a picture of size 1."""
    return reach_of(DRAWINGS[name]) if name in DRAWINGS else _emoji(name).reach


def _emoji(name: str) -> "Art":
    from mazesheets.draw.pictures.noto import art_of  # numpy, which a plain sheet does not need

    return art_of(CHARACTERS[name])
