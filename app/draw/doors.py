"""Gaps in the border, and their arrows."""

from math import hypot
from typing import NamedTuple

from app.draw.drawing import BLACK, Shape, line, polygon
from app.maze.grid import Cell, Grid, Point, Wall

UP, DOWN = (-0.1, -1.0), (0.1, 1.0)  # the lean settles a tie between left and right


class Door(NamedTuple):
    wall: Wall
    outward: Point
    arrow_length: float

    def outside(self, out: float, aside: float = 0) -> Point:
        """A point so many arrow lengths out from the gap, and to its side."""
        (x, y), (dx, dy) = self.wall.middle, self.outward
        out, aside = out * self.arrow_length, aside * self.arrow_length
        return x + out * dx - aside * dy, y + out * dy + aside * dx

    def arrow(self, inward: bool) -> Shape:
        tail, tip = (1, 0.15) if inward else (0.15, 1)
        neck = tip + (tail - tip) * 0.48
        head = polygon([self.outside(tip), self.outside(neck, 0.24), self.outside(neck, -0.24)])
        path = line([self.outside(tail), self.outside(neck)]) + head
        name = "way-in" if inward else "way-out"
        return Shape(name, path, fill=BLACK, stroke=BLACK, width=self.arrow_length * 0.11)


def door(grid: Grid, cell: Cell, facing: Point) -> Door | None:
    """The outer wall of `cell` that best faces that way, if it has any."""
    span = grid.bounds.span
    arrow_length = max(span / 32, min(0.9, span / 20))
    doors = [
        Door(wall, _outward(wall, grid.centres[cell]), arrow_length)
        for wall in grid.border.get(cell, ())
    ]
    return max(
        doors, key=lambda d: d.outward[0] * facing[0] + d.outward[1] * facing[1], default=None
    )


def _outward(wall: Wall, inside: Point) -> Point:
    dx, dy = wall.end[1] - wall.start[1], wall.start[0] - wall.end[0]
    x, y = wall.middle
    length = hypot(dx, dy) * (1 if dx * (x - inside[0]) + dy * (y - inside[1]) > 0 else -1)
    return dx / length, dy / length
