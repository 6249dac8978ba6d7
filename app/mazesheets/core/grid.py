"""Cells and the walls between them, whatever their shape."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import copysign, hypot, sqrt
from typing import NamedTuple

Cell = int
Pair = tuple[Cell, Cell]
Point = tuple[float, float]  # x runs right and y down, in units of about one cell

# Whole thousandths of a unit. All that decides a maze uses these, so no rounding can change one.
Spot = tuple[int, int]

OUTSIDE: Cell = -1
ENCLOSED: Cell = -2  # no cell, but no way out either: a logo, or the hole in a letter


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: list[Point]) -> "Box":
        xs, ys = [x for x, _ in points], [y for _, y in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def span(self) -> float:
        return max(self.width, self.height)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def joined(self, other: "Box") -> "Box":
        return Box.around([self[:2], self[2:], other[:2], other[2:]])


class Wall(NamedTuple):
    """A line between two cells, the lower number first; on the border that is `OUTSIDE`.

    A wall that can never open has the higher number first, and so matches no passage.
    """

    between: Pair
    start: Point
    end: Point
    radius: float = 0  # of an arc under a half circle: positive if it runs clockwise

    @property
    def middle(self) -> Point:
        (x0, y0), (x1, y1) = self.start, self.end
        if not self.radius:
            return (x0 + x1) / 2, (y0 + y1) / 2
        chord = hypot(x1 - x0, y1 - y0)
        rise = abs(self.radius) - sqrt(max(self.radius**2 - chord**2 / 4, 0))
        bulge = copysign(rise / chord, self.radius)
        return (x0 + x1) / 2 + bulge * (y1 - y0), (y0 + y1) / 2 - bulge * (x1 - x0)

    def reversed(self) -> "Wall":
        return Wall(self.between, self.end, self.start, -self.radius)


Outline = tuple[Wall, ...]  # a cell's walls, each starting where the last one ends


@dataclass(frozen=True, eq=False)
class Grid:
    """A connected set of cells, numbered in reading order."""

    centres: tuple[Point, ...]
    neighbours: tuple[tuple[Cell, ...], ...]  # their order decides which maze a seed gives
    bounds: Box
    lay_walls: Callable[[], Iterable[Wall]]  # lazy: they are slow, and carving needs none
    corners: Pair  # where a maze starts and finishes unless told otherwise
    corridor: float = 1  # the narrowest way between two cells, or through one
    columns: int = 0  # 0 unless it is a full rectangle of square cells
    solid: tuple[Outline, ...] = ()  # closed cells, which are drawn filled

    def __len__(self) -> int:
        return len(self.centres)

    @property
    def cells(self) -> range:
        return range(len(self))

    def rows(self) -> list[range]:
        return [range(first, first + self.columns) for first in range(0, len(self), self.columns)]

    def pairs(self) -> list[Pair]:
        """Every two neighbours, once."""
        return [(a, b) for a, beside in enumerate(self.neighbours) for b in beside if a < b]

    @cached_property
    def walls(self) -> tuple[Wall, ...]:
        """Ordered so that walls in one line are consecutive, and can be drawn as one stroke."""
        return tuple(self.lay_walls())

    @cached_property
    def border(self) -> dict[Cell, list[Wall]]:
        """The outer walls of each cell that has any."""
        border: dict[Cell, list[Wall]] = {}
        for wall in self.walls:
            if wall.between[0] == OUTSIDE:
                border.setdefault(wall.between[1], []).append(wall)
        return border

    def outlines(self, cells: Iterable[Cell]) -> list[Outline]:
        around: dict[Cell, list[Wall]] = {cell: [] for cell in cells}
        for wall in self.walls:
            for side in wall.between:
                if side in around:
                    around[side].append(wall)
        return [_chained(walls) for walls in around.values()]

    @property
    def spots(self) -> list[Spot]:
        return list(map(spot, self.centres))

    @property
    def middle_spot(self) -> Spot:
        (left, top), (right, bottom) = spot(self.bounds[:2]), spot(self.bounds[2:])
        return (left + right) // 2, (top + bottom) // 2

    @cached_property
    def middle(self) -> Cell:
        """The cell nearest the centre of the grid; the first, if several are as near."""
        x, y = self.middle_spot
        away = [(cx - x) ** 2 + (cy - y) ** 2 for cx, cy in self.spots]
        return away.index(min(away))


def spot(point: Point) -> Spot:
    return round(1000 * point[0]), round(1000 * point[1])


def _chained(walls: list[Wall]) -> Outline:
    chain = [walls.pop()]
    while walls:
        corner = chain[-1].end
        wall = next(wall for wall in walls if corner in (wall.start, wall.end))
        walls.remove(wall)
        chain.append(wall if wall.start == corner else wall.reversed())
    return tuple(chain)


def pair(a: Cell, b: Cell) -> Pair:
    return (a, b) if a < b else (b, a)
