"""A repeating pattern, and the patch of it that best fills a box.

A patch is the tiles whose anchors lie in a window. The window starts at the pattern's origin and
grows by whole steps, which are chosen so that every patch has a tidy edge.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import gcd

from mazesheets.core.grid import Grid, Spot
from mazesheets.core.grids.tiles import Tile, tiled

XY = tuple[int, int]  # in the pattern's own units
Polygon = Sequence[XY]  # clockwise, with a corner wherever a neighbour has one
Repeats = tuple[Tile, range, range]  # a tile, and how far its copies are moved across and down


@dataclass(frozen=True)
class Tiling:
    motif: Sequence[Polygon]
    unit: Spot  # the size of one of its own units, at which cells average one square unit
    across: int  # from a motif to the next in its row
    down: XY  # from a row of motifs to the next
    step: XY
    fewest: XY  # steps that make a patch with no loose tiles
    margin: int = 0  # by which the window reaches further on every side
    whole: bool = False  # tiles are anchored at their motif's origin, not at their own centres
    sawn: bool = False  # upright tiles are cut off at the window, which leaves a straight edge

    def build(self, width: int, height: int) -> Grid:
        window = min(self._windows(width, height), key=lambda w: self._misfit(w, width, height))
        tiles = (
            Tile(y + down, x + across, shape)
            for (y, x, shape), acrosses, downs in self._repeats(window)
            for down, across in product(downs, acrosses)
        )
        return tiled((_sawn(tile, window) for tile in tiles) if self.sawn else tiles)

    def _windows(self, width: int, height: int) -> Iterator[Spot]:
        """The far corners of the windows of about that size."""
        choices = []
        for side, step, fewest in zip(
            (width, height), self._scaled(self.step), self.fewest, strict=True
        ):
            steps = 1000 * side // step
            choices.append([step * max(fewest, steps + more) for more in range(-3, 2)])
        return product(choices[0], choices[1])

    def _misfit(self, window: Spot, width: int, height: int) -> Fraction:
        """How far a patch is from the size asked for. Its number of cells matters most."""
        repeats = [(tile, xs, ys) for tile, xs, ys in self._repeats(window) if xs and ys]
        cells = sum(len(xs) * len(ys) for _, xs, ys in repeats)
        ends = [
            (x + xs[i], y + ys[i]) for t, xs, ys in repeats for x, y in t.corners for i in (0, -1)
        ]
        wide, high = window if self.sawn else (max(v) - min(v) for v in zip(*ends, strict=True))
        return (
            2 * _error(cells, width * height)
            + _error(wide, 1000 * width)
            + _error(high, 1000 * height)
            + _error(wide * height, high * width)
        )

    def _repeats(self, window: Spot) -> Iterator[Repeats]:
        periods = self._scaled((self.across, self._rows * self.down[1]))
        margins = self._scaled((self.margin, self.margin))
        for tile, anchor in self._block:
            xs, ys = map(_moves, anchor, periods, margins, window)
            yield tile, xs, ys

    @property
    def _rows(self) -> int:
        """The number of rows after which the motifs line up with the first row again."""
        return self.across // gcd(self.across, self.down[0])

    @cached_property
    def _block(self) -> list[tuple[Tile, Spot]]:
        """The tiles that repeat straight across and straight down, each with its anchor."""
        block = []
        for row, polygon in product(range(self._rows), self.motif):
            left, top = row * self.down[0], row * self.down[1]
            tile = Tile.of([self._scaled((left + x, top + y)) for x, y in polygon])
            block.append((tile, self._scaled((left, top)) if self.whole else (tile.x, tile.y)))
        return block

    def _scaled(self, xy: XY) -> Spot:
        return xy[0] * self.unit[0], xy[1] * self.unit[1]


def _moves(anchor: int, period: int, margin: int, end: int) -> range:
    """Multiples of `period` that put `anchor` between 0 and `end`, give or take `margin`."""
    return range(-((anchor + margin) // period) * period, end + margin - anchor + 1, period)


def _error(got: int, wanted: int) -> Fraction:
    """A relative error, which is the same for half the target as for double."""
    return Fraction((got - wanted) ** 2, got * wanted)


def _sawn(tile: Tile, window: Spot) -> Tile:
    """The tile, cut off at the window. One that juts out has its centre on the edge."""
    right, bottom = window
    if 0 < tile.x < right and 0 < tile.y < bottom:
        return tile
    return Tile.of([(x, y) for x, y in tile.corners if 0 <= x <= right and 0 <= y <= bottom])
