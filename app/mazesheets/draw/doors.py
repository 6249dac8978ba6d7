"""Gaps in the border, and their arrows."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import hypot
from typing import NamedTuple

from mazesheets.core.grid import Box, Cell, Grid, Point, Wall
from mazesheets.draw.drawing import BLACK, Shape, line, polygon

UP, DOWN = (-0.1, -1.0), (0.1, 1.0)  # the slight tilt breaks a tie between left and right
LEFT = -1.0, -0.1
PICTURE_GAP = 1.15  # in arrow lengths, from the wall to a picture beyond its arrow
PICTURE_SIZE = 1.9
# How far a large picture reaches from the wall: in cells, or as a share of the shorter side.
# Any further, and the corridors of level 2 would be under 20 mm on A4.
LEAST_REACH, REACH_SHARE = 1.2, 0.17
SHRINK = 0.75  # where there is no room for an arrow, a shorter one is tried
WALL_MARGIN = 0.1  # of a corridor

# Outside a gap: near edge, far edge and half width, in arrow lengths.
_ARROW_SPACE = 0.09, 1.1, 0.3
_PICTURE_MARGIN = 0.15


class Door(NamedTuple):
    wall: Wall
    outward: Point
    arrow_length: float
    picture_size: float = 0  # in arrow lengths
    inset: float = 0  # how far the arrow is drawn back into its cell, in arrow lengths

    @property
    def picture_box(self) -> Box:
        middle = self.outside(PICTURE_GAP + self.picture_size / 2)
        return Box.around([middle]).grown(self.picture_size * self.arrow_length / 2)

    def outside(self, out: float, aside: float = 0) -> Point:
        """A point so many arrow lengths out from the gap, and to its side."""
        (x, y), (dx, dy) = self.wall.middle, self.outward
        out, aside = (out - self.inset) * self.arrow_length, aside * self.arrow_length
        return x + out * dx - aside * dy, y + out * dy + aside * dx

    def arrow(self, inward: bool) -> Shape:
        tail, tip = (1, 0.15) if inward else (0.15, 1)
        neck = tip + (tail - tip) * 0.48
        head = polygon([self.outside(tip), self.outside(neck, 0.24), self.outside(neck, -0.24)])
        path = line([self.outside(tail), self.outside(neck)]) + head
        name = "way-in" if inward else "way-out"
        return Shape(name, path, fill=BLACK, stroke=BLACK, width=self.arrow_length * 0.11)

    def is_clear(self, grid: Grid) -> bool:
        """Whether its arrow and picture keep away from the outer walls."""
        (x, y), (dx, dy), length = self.wall.middle, self.outward, self.arrow_length
        left, top, right, bottom = grid.bounds
        if max((left - x) * dx, (right - x) * dx) + max((top - y) * dy, (bottom - y) * dy) <= 0:
            return True  # the whole maze lies behind it
        margin = grid.corridor * WALL_MARGIN
        spaces = [_ARROW_SPACE]
        if self.picture_size:
            out, half = PICTURE_GAP + self.picture_size / 2, self.picture_size / 2 + _PICTURE_MARGIN
            spaces.append((out - half, out + half, half))
        for wall in chain.from_iterable(grid.border.values()):
            (x0, y0), (x1, y1) = wall.start, wall.end
            out0, out1 = (x0 - x) * dx + (y0 - y) * dy, (x1 - x) * dx + (y1 - y) * dy
            if out0 <= 0 and out1 <= 0:
                continue
            aside0, aside1 = (y0 - y) * dx - (x0 - x) * dy, (y1 - y) * dx - (x1 - x) * dy
            for near, far, half in spaces:
                side = half * length + margin
                first, last = max(near - self.inset, _ARROW_SPACE[0]), far - self.inset
                space = Box(first * length, -side, last * length + margin, side)
                if _meets(space, (out0, aside0), (out1, aside1)):
                    return False
        return True


def door(grid: Grid, cell: Cell, facing: Point, wants_picture: bool = False) -> Door | None:
    """A door in the outer wall of `cell` with most room outside. Direction breaks a tie."""
    if cell not in grid.border:
        return None
    span = grid.bounds.span
    usual = max(span / 32, min(0.9, span / 20))
    doors = _doors(grid, cell, facing, usual)
    shortest = min(usual, grid.corridor / 2)  # this fits in the gap itself
    trials = [(usual, PICTURE_SIZE), (usual * SHRINK, PICTURE_SIZE)] if wants_picture else []
    trials += [(length, 0) for length in _shrinking(usual, shortest)]
    fitted = (Door(d.wall, d.outward, *trial) for trial in trials for d in doors)
    clear = (each for each in fitted if each.is_clear(grid))
    return next(clear, doors[0]._replace(arrow_length=shortest))


def storybook_door(grid: Grid, cell: Cell, facing: Point, insets: Sequence[float]) -> Door | None:
    """With a large picture, as close to the gap as the walls and one of `insets` allow."""
    if cell not in grid.border:
        return None
    length = grid.corridor * 0.65
    reach = max(LEAST_REACH, min(grid.bounds.width, grid.bounds.height) * REACH_SHARE) / length
    fitted = (
        each._replace(picture_size=reach * share - 0.1, inset=inset)
        for share in (1, SHRINK)
        for each in _doors(grid, cell, facing, length)
        for inset in insets
    )
    return next((each for each in fitted if each.is_clear(grid)), door(grid, cell, facing))


def _doors(grid: Grid, cell: Cell, facing: Point, length: float) -> list[Door]:
    doors = [Door(wall, _outward(wall, grid.centres[cell]), length) for wall in grid.border[cell]]
    return sorted(doors, key=lambda d: -d.outward[0] * facing[0] - d.outward[1] * facing[1])


def _shrinking(length: float, shortest: float) -> Iterator[float]:
    while length > shortest:
        yield length
        length *= SHRINK
    yield shortest


def _meets(box: Box, start: Point, end: Point) -> bool:
    """Whether any of the line lies in `box`, found by clipping it to each axis in turn."""
    first, last = 0.0, 1.0
    for a, b, low, high in zip(start, end, box[:2], box[2:], strict=True):
        if max(a, b) < low or min(a, b) > high:
            return False
        if a != b:
            enter, leave = sorted(((low - a) / (b - a), (high - a) / (b - a)))
            first, last = max(first, enter), min(last, leave)
    return first <= last


def _outward(wall: Wall, inside: Point) -> Point:
    dx, dy = wall.end[1] - wall.start[1], wall.start[0] - wall.end[0]
    x, y = wall.middle
    length = hypot(dx, dy) * (1 if dx * (x - inside[0]) + dy * (y - inside[1]) > 0 else -1)
    return dx / length, dy / length
