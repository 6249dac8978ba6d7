"""Start and finish: a marker in the cell and, on the border, a gap with an arrow."""

from math import cos, hypot, pi, sin
from typing import NamedTuple

from app.draw.drawing import BLACK, Shape, circle, line, polygon
from app.maze.grid import Box, Cell, Grid, Point, Wall

UP, DOWN = (-0.1, -1.0), (0.1, 1.0)  # the lean settles a tie between left and right


class Door(NamedTuple):
    """A gap in the border, with room for an arrow outside it."""

    wall: Wall
    outward: Point
    arrow_length: float

    def outside(self, out: float, aside: float = 0) -> Point:
        """A point so many arrow lengths out from the gap, and to its side."""
        (x, y), (dx, dy) = self.wall.middle, self.outward
        out, aside = out * self.arrow_length, aside * self.arrow_length
        return x + out * dx - aside * dy, y + out * dy + aside * dx

    @property
    def room(self) -> Box:
        return Box.around([self.outside(out, aside) for out in (0, 1.1) for aside in (-0.4, 0.4)])


def door(grid: Grid, cell: Cell, facing: Point) -> Door | None:
    """The outer wall of `cell` that best faces that way, if it has any."""
    longer_side = max(grid.bounds.width, grid.bounds.height)
    arrow_length = max(longer_side / 32, min(0.9, longer_side / 20))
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


def arrow(name: str, door: Door, tail: float, tip: float) -> Shape:
    """An arrow in line with `door`, between two distances from it."""
    neck = tip + (tail - tip) * 0.48
    head = polygon([door.outside(tip), door.outside(neck, 0.24), door.outside(neck, -0.24)])
    shaft = line([door.outside(tail), door.outside(neck)])
    return Shape(name, shaft + head, fill=BLACK, stroke=BLACK, width=door.arrow_length * 0.11)


def dot(centre: Point, size: float) -> Shape:
    return Shape("start", circle(centre, size * 0.26), fill=BLACK)


def star(centre: Point, size: float) -> Shape:
    x, y = centre
    spokes = [(size * (0.17 if i % 2 else 0.39), i * pi / 5) for i in range(10)]
    points = [(x + r * sin(angle), y + size * 0.03 - r * cos(angle)) for r, angle in spokes]
    return Shape("finish", polygon(points), fill=BLACK)
