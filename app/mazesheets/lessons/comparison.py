"""Figures for many mazes of one algorithm."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from mazesheets.core.difficulty import Effort
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends
from mazesheets.words import N_

MEASURES = {
    "dead_ends": N_("Dead ends"),
    "route_length": N_("Route length"),
    "decisions": N_("Decisions"),
}


class Spread(NamedTuple):
    min: int
    mean: float
    max: int


def spreads(mazes: Iterable[Maze]) -> dict[str, Spread]:
    """By measure. Routes run between the default ends."""
    columns = zip(*((len(dead_ends(maze)), *Effort.of(maze)) for maze in mazes), strict=True)
    return {
        measure: Spread(min(figures), round(fmean(figures), 2), max(figures))
        for measure, figures in zip(MEASURES, columns, strict=True)
    }
