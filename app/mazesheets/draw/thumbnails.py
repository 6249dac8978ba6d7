"""Small pictures of grids, outlines and stories, to choose them by."""

from mazesheets.core.grid import Box, Grid
from mazesheets.draw.drawing import Drawing, Shape
from mazesheets.draw.pen import region, strokes
from mazesheets.draw.pictures import picture

INK, TINT = "#17645c", "#e2f1ec"


def tiling(grid: Grid) -> Drawing:
    walls = Shape("walls", strokes(grid.walls), stroke=INK, width=grid.bounds.span / 40)
    return Drawing(grid.bounds.grown(0.1), [*outline(grid, TINT).shapes, walls])


def outline(grid: Grid, colour: str = INK) -> Drawing:
    edge = region(wall for wall in grid.walls if wall.between[0] < 0)
    return Drawing(grid.bounds, [Shape("outline", edge, fill=colour, has_holes=True)])


def portrait(name: str) -> Drawing:
    return Drawing(Box(0, 0, 18, 18), picture(name, (9, 9), 17, 0.5))
