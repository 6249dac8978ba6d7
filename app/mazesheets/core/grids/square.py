"""Columns and rows. A cell's centre is its column and row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise, repeat

from mazesheets.core.grid import OUTSIDE, Box, Cell, Grid, Point, Wall

Lane = Sequence[Cell]  # a row or a column


def square(width: int, height: int) -> Grid:
    rows = [list(range(y * width, (y + 1) * width)) for y in range(height)]

    def lay_walls() -> Iterator[Wall]:
        xs, ys = [x - 0.5 for x in range(width + 1)], [y - 0.5 for y in range(height + 1)]
        corners = [[(x, y) for x in xs] for y in ys]
        across = _walls(rows, corners)
        down = _walls(list(zip(*rows, strict=True)), zip(*corners, strict=True))
        return chain(across, down)

    return Grid(
        centres=tuple(chain.from_iterable(zip(range(width), repeat(y)) for y in range(height))),
        neighbours=tuple(chain.from_iterable(_neighbours(rows))),
        bounds=Box(-0.5, -0.5, width - 0.5, height - 0.5),
        lay_walls=lay_walls,
        corners=(0, width * height - 1),
        columns=width,
    )


def _neighbours(rows: Sequence[Lane]) -> Iterator[list[tuple[Cell, ...]]]:
    """Row by row, the cells to the north, east, south and west of each."""
    beyond = [OUTSIDE] * len(rows[0])
    for north, row, south in zip([beyond, *rows[:-1]], rows, [*rows[1:], beyond], strict=True):
        east, west = [*row[1:], OUTSIDE], [OUTSIDE, *row[:-1]]
        around: list[tuple[Cell, ...]] = list(zip(north, east, south, west, strict=True))
        for x in range(len(row)) if beyond in (north, south) else (0, -1):
            around[x] = tuple(cell for cell in around[x] if cell != OUTSIDE)
        yield around


def _walls(lanes: Sequence[Lane], lines: Iterable[Sequence[Point]]) -> Iterator[Wall]:
    """The walls along the lines of corners that run before, between and after the lanes."""
    beyond = [OUTSIDE] * len(lanes[0])
    sides = [(beyond, lanes[0]), *pairwise(lanes), (beyond, lanes[-1])]
    return chain.from_iterable(
        map(Wall, zip(low, high, strict=True), line, line[1:])
        for (low, high), line in zip(sides, lines, strict=True)
    )
