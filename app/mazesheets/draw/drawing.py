"""One description of a picture, from which both the SVG and the PDF are made."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from mazesheets.core.grid import Box, Point

BLACK, WHITE = "#000000", "#ffffff"
HALF_CAP_HEIGHT = 0.355  # in ems

# ("M", (x, y)) moves, ("L", (x, y)) draws a line, ("C", (x1, y1, x2, y2, x, y)) a curve, and
# ("Z", ()) closes, as in SVG. ("A", (radius, x, y)) draws an arc under a half circle, clockwise if
# the radius is positive.
Command = tuple[str, tuple[float, ...]]
Path = list[Command]


class Shape(NamedTuple):
    """A path and its paint. Ends and corners are round."""

    name: str
    path: Path
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    has_holes: bool = False  # a loop inside another is not filled


class Label(NamedTuple):
    """One line of text, with the middle of its capitals at `centre`."""

    centre: Point
    text: str
    size: float  # of the font


class Drawing(NamedTuple):
    frame: Box
    shapes: Sequence[Shape]
    finest: float = 1  # the width of the narrowest part that must stay open, such as a corridor
    labels: Sequence[Label] = ()
    paper: str = WHITE
    is_scanned: bool = False  # it is for a camera

    def on_its_paper(self) -> "Drawing":
        sheet = Shape("paper", rectangle(self.frame), fill=self.paper)
        return self._replace(shapes=[sheet, *self.shapes])


def ink_on(paper: str) -> str:
    """The colour of text."""
    return WHITE if paper == BLACK else BLACK


def joined(paths: Iterable[Path]) -> Path:
    return [command for path in paths for command in path]


def line(points: Sequence[Point]) -> Path:
    return [("M", points[0]), *(("L", point) for point in points[1:])]


def polygon(points: Sequence[Point]) -> Path:
    return [*line(points), ("Z", ())]


def rectangle(box: Box) -> Path:
    left, top, right, bottom = box
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def rounded(box: Box, radius: float) -> Path:
    (left, top, right, bottom), r, k = box, radius, 0.4477 * radius
    return [
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        ("Z", ()),
    ]


def circle(centre: Point, radius: float) -> Path:
    (x, y), r, k = centre, radius, 0.5523 * radius  # the handle that best fits a quarter circle
    return [
        ("M", (x + r, y)),
        ("C", (x + r, y + k, x + k, y + r, x, y + r)),
        ("C", (x - k, y + r, x - r, y + k, x - r, y)),
        ("C", (x - r, y - k, x - k, y - r, x, y - r)),
        ("C", (x + k, y - r, x + r, y - k, x + r, y)),
        ("Z", ()),
    ]


def moved(path: Path, scale: float, offset: Point) -> Path:
    """`path`, scaled about the origin, then shifted."""
    (dx, dy), placed = offset, Path()
    for verb, values in path:
        match values:  # spelt out, as a loop over them is much slower
            case x, y:
                values = x * scale + dx, y * scale + dy
            case radius, x, y:
                values = radius * scale, x * scale + dx, y * scale + dy
            case x1, y1, x2, y2, x, y:
                first = x1 * scale + dx, y1 * scale + dy
                values = *first, x2 * scale + dx, y2 * scale + dy, x * scale + dx, y * scale + dy
        placed.append((verb, values))
    return placed


@lru_cache(maxsize=8192)
def short_number(value: float) -> str:
    return f"{value:z.3f}".rstrip("0").rstrip(".")
