"""Crossings: a deck between two rails, which casts a shadow on the passage beneath."""

from math import dist
from typing import NamedTuple

from mazesheets.core.grid import Cell, Point
from mazesheets.core.maze import Maze
from mazesheets.draw.colours import mixed
from mazesheets.draw.distances import Shading
from mazesheets.draw.drawing import BLACK, WHITE, Path, Shape, joined, line, polygon

DECK_SHARE = 0.62  # of a cell: between thin walls, a bridge narrows to stand out from them
SHADOWS = ((0.3, 0.07), (0.24, 0.16), (0.18, 0.27), (0.11, 0.4))  # reach and darkness
SIDES = (-1, 1)


class Bridge(NamedTuple):
    cell: Cell
    beyond: Cell  # at one end of the passage under it
    centre: Point
    below: Point  # the way that the passage under it runs, one unit long
    width: float  # between the middles of its rails

    def at(self, along: float, across: float) -> Point:
        (x, y), (dx, dy) = self.centre, self.below
        return x + across * dx - along * dy, y + across * dy + along * dx

    def deck(self) -> Path:
        """The part that hides what is below."""
        half = self.width / 2
        corners = (-half, -half), (half, -half), (half, half), (-half, half)
        return polygon([self.at(*corner) for corner in corners])

    def span(self, length: float) -> Path:
        return line([self.at(-length / 2, 0), self.at(length / 2, 0)])

    def straight_rails(self) -> Path:
        half = self.width / 2
        rails = (line([self.at(-half, side * half), self.at(half, side * half)]) for side in SIDES)
        return joined(rails)

    def flared_rails(self) -> Path:
        """Rails from corner to corner of the cell, like the sign for a bridge on a map."""
        half = self.width / 2
        rail = (-0.5, 0.5), (-half, half), (half, half), (0.5, 0.5)
        return joined(line([self.at(a, side * b) for a, b in rail]) for side in SIDES)

    def shadow(self, reach: float, flare: float) -> Path:
        """The shadow on both sides. It widens with the rails, by `flare` at each end."""
        half = self.width / 2
        spread = min(flare, reach)
        edge = [(half, half), (half + spread, half + spread), (half + spread, half + reach)]
        outline = edge + [(-a, b) for a, b in reversed(edge)]
        return joined(polygon([self.at(a, side * b) for a, b in outline]) for side in SIDES)


def bridges_of(maze: Maze, width: float) -> list[Bridge]:
    centres, bridges = maze.grid.centres, []
    for cell, (_, beyond) in maze.crossings:
        (x, y), (bx, by) = centres[cell], centres[beyond]
        length = dist((x, y), (bx, by))
        bridges.append(Bridge(cell, beyond, (x, y), ((bx - x) / length, (by - y) / length), width))
    return bridges


def shadows(bridges: list[Bridge], shading: Shading, flare: float = 0) -> list[Shape]:
    """The bridges' shadows, each a darker shade of the floor that it falls on."""
    shade_of = {cell: shade for shade, cells in shading.items() for cell in cells}
    by_floor: dict[str, list[Bridge]] = {}
    for bridge in bridges:
        by_floor.setdefault(shade_of.get(bridge.beyond, WHITE), []).append(bridge)
    return [
        Shape("shadow", joined(b.shadow(reach, flare) for b in each), mixed(floor, BLACK, darkness))
        for floor, each in by_floor.items()
        for reach, darkness in SHADOWS
    ]
