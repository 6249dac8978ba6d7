"""What the figures of number and measure share: their pens and their geometry."""

from math import cos, sin, tau

from mazesheets.core.grid import Box, Point
from mazesheets.draw.diagram import FINE
from mazesheets.draw.drawing import BLACK, WHITE, Path, Shape, joined, line

BOLD = 0.14
DIGIT = 0.6  # room enough for one


def stroked(name: str, path: Path, width: float = FINE) -> Shape:
    return Shape(name, path, stroke=BLACK, width=width)


def filled(name: str, path: Path, fill: str = WHITE) -> Shape:
    return Shape(name, path, fill, BLACK, FINE)


def dialled(turn: float, radius: float, centre: Point = (0, 0)) -> Point:
    """The point at a share of a full turn, clockwise from the top."""
    return centre[0] + radius * sin(tau * turn), centre[1] - radius * cos(tau * turn)


def ruled(box: Box, columns: int, rows: int) -> Path:
    """The lines inside `box` that cut it into equal cells."""
    xs = (box.left + box.width * n / columns for n in range(1, columns))
    ys = (box.top + box.height * n / rows for n in range(1, rows))
    down = joined(line([(x, box.top), (x, box.bottom)]) for x in xs)
    return down + joined(line([(box.left, y), (box.right, y)]) for y in ys)
