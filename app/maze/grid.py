"""Cells and the walls between them, whatever their shape."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

Cell = int
Pair = tuple[Cell, Cell]
Point = tuple[float, float]  # x runs right and y down, in units of about one cell

OUTSIDE: Cell = -1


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
    """A line between two cells, the lower number first; on the border that is `OUTSIDE`."""

    between: Pair
    start: Point
    end: Point

    @property
    def middle(self) -> Point:
        return (self.start[0] + self.end[0]) / 2, (self.start[1] + self.end[1]) / 2


@dataclass(frozen=True, eq=False)
class Grid:
    """A connected set of cells, numbered in reading order."""

    centres: tuple[Point, ...]
    neighbours: tuple[tuple[Cell, ...], ...]  # their order decides which maze a seed gives
    bounds: Box
    lay_walls: Callable[[], Iterable[Wall]]  # they cost more than carving, which needs none
    corners: Pair  # where a maze starts and finishes unless told otherwise

    def __len__(self) -> int:
        return len(self.centres)

    @property
    def cells(self) -> range:
        return range(len(self))

    def pairs(self) -> list[Pair]:
        """Every two neighbours, once."""
        return [(a, b) for a, beside in enumerate(self.neighbours) for b in beside if a < b]

    @cached_property
    def walls(self) -> tuple[Wall, ...]:
        """Walls that continue one another stand together, to be drawn as one."""
        return tuple(self.lay_walls())

    @cached_property
    def border(self) -> dict[Cell, list[Wall]]:
        """The outer walls of each cell that has any."""
        border: dict[Cell, list[Wall]] = {}
        for wall in self.walls:
            if wall.between[0] == OUTSIDE:
                border.setdefault(wall.between[1], []).append(wall)
        return border

    @cached_property
    def middle(self) -> Cell:
        """The cell nearest the centre of the grid; the first, if several are as near."""
        # Whole thousandths, so that no machine's rounding breaks a tie differently.
        x, y = (round(1000 * value) for value in self.bounds.centre)
        away = [
            (round(1000 * cx) - x) ** 2 + (round(1000 * cy) - y) ** 2 for cx, cy in self.centres
        ]
        return away.index(min(away))


def pair(a: Cell, b: Cell) -> Pair:
    return (a, b) if a < b else (b, a)
