"""The picture library: line art by name, as paths, with lines of any width at any size."""

from mazesheets.core.grid import Point
from mazesheets.draw.drawing import BLACK, WHITE, Shape
from mazesheets.draw.pictures.names import CHARACTERS
from mazesheets.draw.pictures.noto import art_of

PICTURES = CHARACTERS.keys()
LINE_MM = 0.6  # so that all the pictures on a page look drawn with one pen


def picture(
    name: str, centre: Point, size: float, line: float, *, role: str = "picture", flip: bool = False
) -> list[Shape]:
    """The picture in a square of side `size`, hiding what is behind it.

    Most animals and vehicles face left, and `flip` turns them to the right.
    """
    art = art_of(CHARACTERS[name])
    outline = art.outline(line / size).placed(centre, -size if flip else size, size)
    return [
        Shape("backing", outline.path(art.outer_loops), fill=WHITE),
        Shape(role, outline.path(art.loops), fill=BLACK),
    ]


def reach(name: str) -> float:
    """The radius of the circle about its centre that holds a picture of size 1."""
    return art_of(CHARACTERS[name]).reach
