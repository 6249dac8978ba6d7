"""A maze as a plain value."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid, Pair


class Crossing(NamedTuple):
    """A bridge: the corridor through `cell` runs over the passage `under`."""

    cell: Cell
    under: Pair


@dataclass(frozen=True)
class Maze:
    grid: Grid
    passages: frozenset[Pair]
    ends: Pair | None = None  # start and finish
    crossings: tuple[Crossing, ...] = ()

    @classmethod
    def of(cls, grid: Grid, passages: Iterable[Pair]) -> "Maze":
        return cls(grid, frozenset([(a, b) if a < b else (b, a) for a, b in passages]))

    def between(self, start: Cell, finish: Cell) -> "Maze":
        return replace(self, ends=(start, finish))

    @property
    def is_perfect(self) -> bool:
        """Whether there is exactly one route between any two cells."""
        return len(self.passages) == len(self.grid) - 1

    @cached_property
    def ways(self) -> list[list[Cell]]:
        """For each cell, the cells that one passage leads to, in rising order."""
        ways: list[list[Cell]] = [[] for _ in self.grid.cells]
        for a, b in self.passages:
            ways[a].append(b)
            ways[b].append(a)
        for cells in ways:
            cells.sort()
        return ways
