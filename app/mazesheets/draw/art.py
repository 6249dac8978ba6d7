"""Line art to colour in. Paths are written as core/silhouette/curves.py reads them."""

import re
from collections.abc import Sequence
from functools import cache, reduce
from math import dist
from typing import NamedTuple

from mazesheets.core.grid import Box, Point
from mazesheets.core.silhouette.curves import Curve, flattened, strokes_of
from mazesheets.draw.drawing import BLACK, WHITE, Path, Shape, moved

PALE = "#dedede"
_VERBS = " LQC"


class Part(NamedTuple):
    """A part of a picture. A filled one hides those before it."""

    path: str
    fill: str | None


Art = Sequence[Part]


def lines(*paths: str) -> Part:
    return Part(" ".join(paths), None)


def white(*paths: str) -> Part:
    return Part(" ".join(paths), WHITE)


def pale(*paths: str) -> Part:
    return Part(" ".join(paths), PALE)


def black(*paths: str) -> Part:
    """For pupils and noses: nothing large."""
    return Part(" ".join(paths), BLACK)


def oval(x: int, y: int, across: int, down: int | None = None) -> str:
    """`across` and `down` are half its width and height."""
    down = down or across
    i, j = (across * 552 + 500) // 1000, (down * 552 + 500) // 1000
    left, top, right, bottom = x - across, y - down, x + across, y + down
    return (
        f"M{right},{y} C{right},{y + j} {x + i},{bottom} {x},{bottom} "
        f"{x - i},{bottom} {left},{y + j} {left},{y} {left},{y - j} {x - i},{top} {x},{top} "
        f"{x + i},{top} {right},{y - j} {right},{y} Z"
    )


def shifted(path: str, dx: int, dy: int, percent: int = 100) -> str:
    """Scaled about 0,0 and then moved."""

    def point(found: re.Match[str]) -> str:
        return f"{int(found[1]) * percent // 100 + dx},{int(found[2]) * percent // 100 + dy}"

    return re.sub(r"(-?\d+),(-?\d+)", point, path)


def flipped(path: str) -> str:
    """Its mirror image in the line x = 0."""
    return re.sub(r"(-?\d+),", lambda found: f"{-int(found[1])},", path)


def both_sides(path: str) -> str:
    return f"{path} {flipped(path)}"


def symmetric(half: str) -> str:
    """The closed shape of which `half`, from the line x = 0 and back to it, is one side."""
    (back,) = strokes_of(flipped(half))
    curves = (
        _VERBS[len(curve) - 1] + " ".join(f"{x},{y}" for x, y in curve[-2::-1])
        for curve in reversed(back)
    )
    return f"{half} {' '.join(curves)} Z"


def mirrored(art: Art) -> Art:
    return [part._replace(path=flipped(part.path)) for part in art]


def reach_of(art: Art) -> float:
    """The radius of the circle about its centre that holds it, as a share of its longer side."""
    box = reduce(Box.joined, (bounds_of(part.path) for part in art))
    return max(dist(box.centre, point) for part in art for point in _points(part.path)) / box.span


def art_shapes(art: Art, name: str, scale: float, offset: Point, width: float) -> list[Shape]:
    """`width` is that of its lines, after scaling."""
    return [
        Shape(name, moved(path_of(part.path), scale, offset), part.fill, BLACK, width)
        for part in art
    ]


def fitted_shapes(art: Art, name: str, middle: Point, side: float, width: float) -> list[Shape]:
    """As large as a square of that `side` allows."""
    box = reduce(Box.joined, (bounds_of(part.path) for part in art))
    scale = (side - 2 * width) / box.span
    offset = middle[0] - box.centre[0] * scale, middle[1] - box.centre[1] * scale
    return art_shapes(art, name, scale, offset, width)


@cache
def bounds_of(path: str) -> Box:
    return Box.around(_points(path))


@cache
def _points(path: str) -> list[Point]:
    strokes = strokes_of(path)
    ends = [stroke[-1][-1] for stroke in strokes]
    return [*ends, *(point for each in strokes for point in flattened(each, 1000))]


@cache
def path_of(text: str) -> Path:
    path: Path = []
    for stroke in strokes_of(text):
        path += ("M", stroke[0][0]), *map(_command, stroke)
    return path


def _command(curve: Curve) -> tuple[str, tuple[float, ...]]:
    if len(curve) == 3:  # PDF has only cubic curves
        (x0, y0), (x, y), (x1, y1) = curve
        return "C", ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3, (x1 + 2 * x) / 3, (y1 + 2 * y) / 3, x1, y1)
    return _VERBS[len(curve) - 1], tuple(value for point in curve[1:] for value in point)
