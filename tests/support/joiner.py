"""Joining a poster as a teacher does, from nothing but what is printed on its tiles."""

import re
from typing import NamedTuple

import numpy
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from tests.support.pdf import DARK, page_text, rasterise

PIXELS_PER_MM = 6
RADIUS = 2 * PIXELS_PER_MM  # of a printed circle


class Piece(NamedTuple):
    ink: numpy.ndarray  # true where it is dark, by row and column
    circles: list[tuple[int, int]]  # x and y

    @classmethod
    def of(cls, page):
        ink = numpy.asarray(rasterise(page, PIXELS_PER_MM).convert("L")) < 2 * DARK
        return cls(ink, _circles(ink))

    def turned(self):
        return Piece(self.ink.T, [(y, x) for x, y in self.circles])

    def with_next(self, other):
        """With `other` cut through its leftmost circles and glued over the rightmost of these."""
        under = _pair(self.circles, max)
        over = _pair(other.circles, min)
        assert numpy.allclose([y for _, y in under], [y for _, y in over], atol=1)
        seam, cut = under[0][0], over[0][0]
        # Both sides of the seam show the same, so that a cut that strays loses nothing.
        strip, between = (
            8 * PIXELS_PER_MM,
            slice(under[0][1] + 2 * RADIUS, under[1][1] - 2 * RADIUS),
        )
        below = self.ink[between, seam + 3 : seam + strip]
        above = other.ink[between, cut + 3 : cut + strip]
        assert abs(int(below.sum()) - int(above.sum())) <= 0.2 * below.sum()
        return Piece(
            numpy.hstack([self.ink[:, :seam], other.ink[:, cut:]]),
            [c for c in self.circles if c not in under]
            + [(x + seam - cut, y) for x, y in other.circles if (x, y) not in over],
        )


def _pair(circles, outermost):
    """The two that stand one above the other."""
    pairs = [(a, b) for a in circles for b in circles if abs(a[0] - b[0]) <= 1 and a[1] < b[1]]
    far_apart = max(b[1] - a[1] for a, b in pairs) - 2
    return outermost((a, b) for a, b in pairs if b[1] - a[1] >= far_apart)


def _circles(ink):
    """The middle of each circle with a cross in it."""
    side = 2 * RADIUS + 1
    across = sliding_window_view(ink, side, axis=1).all(axis=2)[RADIUS:-RADIUS]
    down = sliding_window_view(ink, side, axis=0).all(axis=2)[:, RADIUS:-RADIUS]
    ys, xs = (each + RADIUS for each in numpy.nonzero(across & down))
    found = []
    for x, y in zip(xs.tolist(), ys.tolist(), strict=True):

        def corners(reach, x=x, y=y):
            return [ink[y + dy, x + dx] for dx in (-reach, reach) for dy in (-reach, reach)]

        is_circle = all(corners(round(RADIUS * 0.7))) and not any(corners(RADIUS // 3))
        if is_circle and not any(abs(x - a) + abs(y - b) < RADIUS for a, b in found):
            found.append((x, y))
    return found


def position(page):
    return tuple(map(int, re.search(r"Row (\d), column (\d)", page_text(page)).groups()))


def joined(tiles):
    """Each row first and then the rows, whatever order the `tiles` come in."""
    rows = {}
    for tile in sorted(tiles, key=position):
        row, piece = position(tile)[0], Piece.of(tile)
        rows[row] = rows[row].with_next(piece) if row in rows else piece
    poster, *lower = (row.turned() for row in rows.values())
    for row in lower:
        width = min(len(poster.ink), len(row.ink))
        poster = poster._replace(ink=poster.ink[:width]).with_next(
            row._replace(ink=row.ink[:width])
        )
    return Image.fromarray(~poster.ink.T).convert("L")
