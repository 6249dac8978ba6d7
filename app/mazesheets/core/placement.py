"""Suggestions for start and finish. Each keeps an end that has been chosen already."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.core.grid import Cell, Pair
from mazesheets.core.maze import Maze
from mazesheets.core.solve import farthest
from mazesheets.words import N_


def corners(maze: Maze, start: Cell | None, finish: Cell | None) -> Pair:
    first, last = maze.grid.corners
    if start is None:
        start = last if finish == first else first
    if finish is None:
        finish = first if start == last else last
    return start, finish


def longest(maze: Maze, start: Cell | None, finish: Cell | None) -> Pair:
    if start is None:
        start = farthest(maze, maze.grid.corners[1] if finish is None else finish)
    return start, farthest(maze, start) if finish is None else finish


def centre(maze: Maze, start: Cell | None, finish: Cell | None) -> Pair:
    middle = maze.grid.middle
    return corners(maze, start, middle if finish is None and start != middle else finish)


class Placement(NamedTuple):
    label: str
    suggest: Callable[[Maze, Cell | None, Cell | None], Pair]


PLACEMENTS = {
    "corners": Placement(N_("Corner to corner"), corners),
    "longest": Placement(N_("The longest route"), longest),
    "centre": Placement(N_("Finish in the centre"), centre),
}
