"""Bias: more passages that run across, or more that run down."""

from dataclasses import replace
from functools import lru_cache

from mazesheets.core.grid import Cell, Grid

WEIGHT = 4


@lru_cache(maxsize=1)  # reused by all the candidates that a difficulty tries
def biased(grid: Grid, direction: str) -> Grid:
    """`grid` with the favoured neighbours listed more often, so that they are chosen more often."""
    spots = grid.spots

    def weight(a: Cell, b: Cell) -> int:
        across, down = abs(spots[a][0] - spots[b][0]), abs(spots[a][1] - spots[b][1])
        return WEIGHT if (across > down if direction == "horizontal" else down > across) else 1

    neighbours = tuple(
        tuple(other for other in beside for _ in range(weight(cell, other)))
        for cell, beside in enumerate(grid.neighbours)
    )
    return replace(grid, neighbours=neighbours)
