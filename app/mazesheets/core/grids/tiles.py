"""Convex tiles that meet corner to corner, and the grid that they make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import gcd, hypot
from operator import attrgetter
from typing import NamedTuple

from mazesheets.core.grid import OUTSIDE, Box, Cell, Grid, Point, Spot, Wall

_ROW = 1 << 24  # wider than any grid, so that a spot packs into one number, which is quick to find


class Shape:
    """A tile's corners, clockwise, as seen from its centre."""

    def __init__(self, corners: Sequence[Spot]) -> None:
        self.corners = corners
        self.sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
        # A side's key is its middle and direction. Its neighbour's differs only in the last bit.
        self.keys = [2 * ((a[1] + b[1]) * _ROW + a[0] + b[0]) + (a < b) for a, b in self.sides]

    @property
    def narrowest(self) -> float:
        """Its shortest side, or the widest circle about its centre if that is less."""
        lengths = [hypot(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in self.sides]
        spans = [2 * (x0 * y1 - x1 * y0) for (x0, y0), (x1, y1) in self.sides]
        return min(*lengths, *(span / length for span, length in zip(spans, lengths, strict=True)))


class Tile(NamedTuple):
    y: int  # first, so that tiles sort into reading order
    x: int
    shape: Shape

    @classmethod
    def of(cls, corners: Sequence[Spot]) -> "Tile":
        x, y = (sum(values) // len(corners) for values in zip(*corners, strict=True))
        return cls(y, x, Shape([(cx - x, cy - y) for cx, cy in corners]))

    @property
    def corners(self) -> list[Spot]:
        return [(self.x + x, self.y + y) for x, y in self.shape.corners]


def tiled(laid: Iterable[Tile]) -> Grid:
    """The grid of those tiles, less any that would hang on by one side."""
    tiles = sorted(laid)
    beyond = _beyond(tiles)
    neighbours = [
        tuple(cell for cell in around if cell != OUTSIDE) if OUTSIDE in around else around
        for around in beyond
    ]
    if min(map(len, neighbours)) < 2:
        return tiled(tile for tile, held in zip(tiles, neighbours, strict=True) if len(held) > 1)
    rim = [cell for cell, around in enumerate(beyond) if OUTSIDE in around]
    rim.sort(key=lambda cell: tiles[cell].x + tiles[cell].y)
    return Grid(
        centres=tuple((x / 1000, y / 1000) for y, x, _ in tiles),
        neighbours=tuple(neighbours),
        bounds=Box.around([_point(corner) for cell in rim for corner in tiles[cell].corners]),
        lay_walls=lambda: _walls(tiles, beyond),
        corners=(rim[0], rim[-1]),
        corridor=int(min(shape.narrowest for shape in {tile.shape for tile in tiles})) / 1000,
    )


def _beyond(tiles: Sequence[Tile]) -> list[tuple[Cell, ...]]:
    """For each tile, what lies beyond each of its sides."""
    places = [(4 * (y * _ROW + x), shape.keys) for y, x, shape in tiles]
    facing = {(at + key) ^ 1: cell for cell, (at, keys) in enumerate(places) for key in keys}
    return [tuple([facing.get(at + key, OUTSIDE) for key in keys]) for at, keys in places]


def _walls(tiles: Sequence[Tile], beyond: Sequence[tuple[Cell, ...]]) -> Iterator[Wall]:
    """The walls line by line, each line from left to right or, if upright, downwards."""
    strokes = {shape: list(map(_stroke, shape.sides)) for shape in {tile.shape for tile in tiles}}
    lines: dict[tuple[int, int, int], list[Wall]] = defaultdict(list)
    for cell, ((y, x, shape), around) in enumerate(zip(tiles, beyond, strict=True)):
        for other, (x0, y0, x1, y1, dx, dy) in zip(around, strokes[shape], strict=True):
            if other < cell:
                start, end = ((x + x0) / 1000, (y + y0) / 1000), ((x + x1) / 1000, (y + y1) / 1000)
                lines[dx, dy, (x + x0) * dy - (y + y0) * dx].append(Wall((other, cell), start, end))
    for line in lines.values():
        yield from sorted(line, key=attrgetter("start"))


def _stroke(side: tuple[Spot, Spot]) -> tuple[int, int, int, int, int, int]:
    """A side's ends in the order they are drawn, and its direction in lowest terms."""
    (x0, y0), (x1, y1) = sorted(side)
    steps = gcd(x1 - x0, y1 - y0)
    return x0, y0, x1, y1, (x1 - x0) // steps, (y1 - y0) // steps


def _point(spot: Spot) -> Point:
    return spot[0] / 1000, spot[1] / 1000
