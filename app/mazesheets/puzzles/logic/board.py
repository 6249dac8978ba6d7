"""A square grid with marked passages and numbered cells. Its rule says what they mean."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from mazesheets.core.grid import OUTSIDE, Box, Cell, Grid, Pair, Point
from mazesheets.core.grids.square import square
from mazesheets.core.rng import Rng

_square = cache(square)


class Board(NamedTuple):
    width: int
    height: int
    ways: Sequence[Mapping[Cell, int]]  # for each cell: those joined to it, and each passage's mark
    numbers: Mapping[Cell, int]
    start: Cell = 0
    finish: Cell = OUTSIDE

    @classmethod
    def of(cls, width: int, height: int, marks: Mapping[Pair, int]) -> "Board":
        ways: list[dict[Cell, int]] = [{} for _ in range(width * height)]
        for (a, b), mark in marks.items():
            ways[a][b] = ways[b][a] = mark
        return cls(width, height, ways, {})

    @classmethod
    def open(cls, width: int, height: int) -> "Board":
        """With every passage."""
        around = enumerate(_square(width, height).neighbours)
        return cls.of(width, height, {(a, b): 0 for a, near in around for b in near})

    @property
    def grid(self) -> Grid:
        return _square(self.width, self.height)

    @property
    def cells(self) -> range:
        return range(len(self.ways))

    @property
    def joined(self) -> list[Cell]:
        """The cells that have a passage."""
        return [cell for cell in self.cells if self.ways[cell]]

    @property
    def ends(self) -> list[Cell]:
        return [cell for cell in (self.start, self.finish) if cell != OUTSIDE]

    @property
    def bounds(self) -> Box:
        return self.grid.bounds

    @property
    def marks(self) -> dict[Pair, int]:
        """By passage, in order."""
        return {(a, b): near[b] for a, near in enumerate(self.ways) for b in sorted(near) if a < b}

    def at(self, cell: Cell) -> Point:
        return self.grid.centres[cell]

    def along(self, cells: Iterable[Cell]) -> list[Point]:
        return [self.at(cell) for cell in cells]

    def apart(self, a: Cell, b: Cell) -> int:
        """In steps across and down."""
        return abs(a % self.width - b % self.width) + abs(a // self.width - b // self.width)

    def with_passage(self, a: Cell, b: Cell, mark: int | None) -> "Board":
        """A mark of None closes it."""
        ways = list(self.ways)
        for cell, other in (a, b), (b, a):
            rest = {to: kept for to, kept in ways[cell].items() if to != other}
            ways[cell] = rest if mark is None else rest | {other: mark}
        return self._replace(ways=ways)

    def with_a_road_changed(self, marks: Sequence[int | None], rng: Rng) -> "Board":
        """One passage gets another of `marks`. No road is left as a stub, which fools nobody."""
        while True:
            a = rng.choice(self.cells)
            b, mark = rng.choice(self.grid.neighbours[a]), rng.choice(marks)
            leaves_a_stub = mark is None and min(len(self.ways[a]), len(self.ways[b])) < 3
            if mark != self.ways[a].get(b) and not leaves_a_stub:
                return self.with_passage(a, b, mark)
