"""The distance map: each cell's shade darkens with the length of the way to it."""

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.solve import distances
from mazesheets.draw.colours import mixed

Shading = dict[str, list[Cell]]  # the cells of each shade, nearest first

# Each is darker than the last, so a black and white copy keeps their order.
NEAR, MIDWAY, FAR = "#fffbd6", "#9fdcc0", "#6c9fe0"
BANDS = 16
SHADES = [
    mixed(NEAR, MIDWAY, share) if share < 1 else mixed(MIDWAY, FAR, share - 1)
    for share in (2 * band / (BANDS - 1) for band in range(BANDS))
]


def shading(maze: Maze, start: Cell) -> Shading:
    steps = distances(maze, start)
    farthest = max(steps.values())
    cells: Shading = {}
    for cell, count in steps.items():
        cells.setdefault(SHADES[round(count * (BANDS - 1) / farthest)], []).append(cell)
    return cells
