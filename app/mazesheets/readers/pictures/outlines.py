"""Filling in what a line goes round. The holes of a solid shape, such as an eye, stay open."""

from itertools import islice
from math import prod, sqrt

import numpy as np

from mazesheets.readers.pictures.areas import Area, bounds, extent, grown, numbered, pieces, shrunk
from mazesheets.readers.pictures.pixels import lowest_near

GAPS = (0.03, 0.07, 0.13)  # that a line may have, as shares of the drawing's length
BROADEST_LINE = 0.085  # of the drawing's size; anything broader is a solid shape
SPECK = 1 / 30_000  # of the picture: dust, which is no part of a line
MOST_DRAWINGS, MOST_ROOMS = 12, 60  # the largest are looked at, which bounds the work


def filled(ink: Area) -> Area:
    margin = round(GAPS[-1] * max(ink.shape) / 2) + 4
    figure = np.pad(ink, margin)
    numbers = numbered(figure, diagonally=True)
    padded = figure & (np.bincount(numbers.ravel()) > SPECK * ink.size)[numbers]
    if not padded.any():
        return ink
    groups = grown(padded, GAPS[-1] * max(extent(padded)) / 2)
    for group in islice(pieces(groups), MOST_DRAWINGS):
        left, top, right, bottom = bounds(group & padded)
        box = np.s_[top - margin : bottom + margin, left - margin : right + margin]
        figure[box] |= _drawing_filled((group & padded)[box])
    return figure[margin:-margin, margin:-margin]


def _drawing_filled(ink: Area) -> Area:
    """Jumping only the narrowest gaps that it must, since wide jumps also blunt the corners."""
    half_line = max(BROADEST_LINE * sqrt(prod(extent(ink))) / 2, 1)
    lines = ink & ~grown(shrunk(ink, half_line), 1.5 * half_line)
    tries = [_rooms_filled(ink, lines, gap * max(extent(ink)) / 2) for gap in GAPS]
    most = max(each.sum() for each in tries)
    return next(each for each in tries if each.sum() >= 0.9 * most)


def _rooms_filled(ink: Area, lines: Area, reach: float) -> Area:
    """A room is an enclosed space. It is filled if its walls are mostly lines."""
    outside = grown(_from_corner(~grown(ink, reach)), reach + 1)
    enclosed = ~outside & ~ink
    rooms, holes = np.zeros_like(ink), np.zeros_like(ink)
    near_line, near_solid = grown(lines, 3), grown(ink & ~lines, 3)
    for space in islice(pieces(enclosed), MOST_ROOMS):
        rim = space & ~lowest_near(space, 1)
        if near_line[rim].mean() > 0.65:
            rooms |= space
        elif near_solid[rim].mean() > 0.35:
            holes |= space
    # The loops of a written word, and the nooks between thin limbs, are small beside their ink.
    roomy = grown(shrunk(rooms, reach), reach) | (rooms & ~_from_corner(~ink))
    is_outline = roomy.sum() > max(0.7 * lines.sum(), 0.15 * ink.sum())
    return ink | (enclosed & ~holes) if is_outline else ink


def _from_corner(area: Area) -> Area:
    """The part of `area` that can be reached from the top left."""
    numbers = numbered(area)
    return np.asarray(numbers == numbers[0, 0])
