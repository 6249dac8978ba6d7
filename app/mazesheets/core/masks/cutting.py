"""A grid cut down to some of its cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mazesheets.core.grid import ENCLOSED, OUTSIDE, Box, Cell, Grid, Pair, Wall, pair
from mazesheets.core.masks.islands import holes


def cut(grid: Grid, kept: set[Cell], solid: Sequence[Cell] = (), x_weight: int = 1) -> Grid:
    """The grid of the `kept` cells, which are connected. `solid` holes are drawn filled.

    Its default start and finish are the border cells with the least and most `x_weight * x + y`.
    """
    cells = sorted(kept)
    number = [OUTSIDE] * len(grid)
    for cell in holes(grid, kept):
        number[cell] = ENCLOSED
    for new, cell in enumerate(cells):
        number[cell] = new

    def renumbered() -> Iterator[Wall]:
        for wall in grid.walls:
            a, b = (side if side < 0 else number[side] for side in wall.between)
            if max(a, b) >= 0:
                yield wall._replace(between=pair(a, b))

    walls = tuple(renumbered())
    rim = [wall for wall in walls if wall.between[0] == OUTSIDE]
    smaller = replace(
        grid,
        centres=tuple(grid.centres[cell] for cell in cells),
        neighbours=tuple(
            tuple(number[other] for other in grid.neighbours[cell] if other in kept)
            for cell in cells
        ),
        bounds=Box.around([point for wall in rim for point in (wall.start, wall.middle, wall.end)]),
        lay_walls=walls.__iter__,
        columns=0,
        solid=(*grid.solid, *grid.outlines(solid)),
    )
    start, finish = _extremes(smaller, x_weight)
    # The polar grid finishes in its middle. Keep that if the cell is still there, except in a
    # word (`x_weight` over 1), which finishes in its last letter.
    usual_finish = grid.corners[1]
    if (
        x_weight == 1
        and usual_finish not in grid.border
        and number[usual_finish] not in (OUTSIDE, ENCLOSED, start)
    ):
        finish = number[usual_finish]
    return replace(smaller, corners=(start, finish))


def _extremes(grid: Grid, x_weight: int) -> Pair:
    spots = grid.spots
    order = sorted(grid.border, key=lambda cell: (x_weight * spots[cell][0] + spots[cell][1], cell))
    return order[0], order[-1]
