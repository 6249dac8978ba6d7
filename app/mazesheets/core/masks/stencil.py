"""Drawing with ovals and polygons, in whole numbers only."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from mazesheets.core.masks.bitmap import OFF, ON, Bitmap

# Each unit of a drawing is two pixels, or four steps: the pixels' middles lie at odd steps.
STEPS = 4
REACH = 100  # a drawing lies within so many units of 0,0; y runs down

Run = tuple[int, int]  # from left to right, in steps


class Oval(NamedTuple):
    x: int
    y: int
    across: int  # half its width
    down: int

    def runs(self, line: int) -> Iterator[Run]:
        x, y, across, down = (STEPS * value for value in self)
        if abs(line - y) < down:
            half = isqrt(across**2 * (down**2 - (line - y) ** 2)) // down
            yield x - half, x + half


class Polygon:
    def __init__(self, corners: str) -> None:
        """From "x,y x,y ..."."""
        points = [[STEPS * int(n) for n in corner.split(",")] for corner in corners.split()]
        self.edges = list(pairwise([*points, points[0]]))

    def runs(self, line: int) -> Iterator[Run]:
        crossings = sorted(
            x0 + (x1 - x0) * (line - y0) // (y1 - y0)
            for (x0, y0), (x1, y1) in self.edges
            if (y0 < line) != (y1 < line)
        )
        return zip(crossings[::2], crossings[1::2], strict=True)


Part = Oval | Polygon


class Stencil(NamedTuple):
    """Its `parts` less its `holes`. If it is `mirrored`, only its right half need be drawn."""

    label: str
    parts: Iterable[Part]
    holes: Iterable[Part] = ()
    mirrored: bool = True

    def bitmap(self) -> Bitmap:
        lines = range(1 - STEPS * REACH, STEPS * REACH, 2)
        return Bitmap(tuple(map(self._row, lines))).cropped()

    def _row(self, line: int) -> str:
        middle = STEPS * REACH // 2
        row = [OFF] * 2 * middle
        for parts, ink in (self.parts, ON), (self.holes, OFF):
            for part in parts:
                for left, right in part.runs(line):
                    first, end = middle + left // 2, middle + (right + 1) // 2
                    row[first:end] = ink * (end - first)
        right_half = row[middle:]
        return "".join(right_half[::-1] + right_half if self.mirrored else row)
