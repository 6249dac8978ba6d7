"""Small pictures of grids and outlines, to choose them by."""

from mazesheets.core.grid import Grid
from mazesheets.draw.drawing import Drawing, Shape
from mazesheets.draw.pen import region, strokes

INK, TINT = "#17645c", "#e2f1ec"


def tiling(grid: Grid) -> Drawing:
    walls = Shape("walls", strokes(grid.walls), stroke=INK, width=grid.bounds.span / 40)
    return Drawing(grid.bounds.grown(0.1), [*outline(grid, TINT).shapes, walls])


def outline(grid: Grid, colour: str = INK) -> Drawing:
    edge = region(wall for wall in grid.walls if wall.between[0] < 0)
    return Drawing(grid.bounds, [Shape("outline", edge, fill=colour, has_holes=True)])
