"""Sets of pixels: their pieces, their extent, and what lies near them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazesheets.readers.pictures.pixels import Pixels

Area = NDArray[Any]  # rows of booleans

_FAR = 20_000  # beyond any picture, and its square fits in 32 bits


def bounds(area: Area) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    return Image.fromarray(area).getbbox() or (0, 0, 0, 0)


def extent(area: Area) -> tuple[int, int]:
    left, top, right, bottom = bounds(area)
    return right - left, bottom - top


def frame_of(pixels: Pixels) -> Area:
    frame = np.ones(pixels.shape[:2], bool)
    frame[1:-1, 1:-1] = False
    return frame


def numbered(area: Area, *, diagonally: bool = False) -> Pixels:
    """A number for each connected part, and 0 outside them."""
    area = np.pad(area, ((0, 0), (1, 1)))
    starts = area & ~np.roll(area, 1, axis=1)
    runs = starts.cumsum(dtype=np.int32).reshape(area.shape) * area
    pairs = []
    for shift in (-1, 0, 1) if diagonally else (0,):
        below = np.roll(runs[1:], shift, axis=1)
        touch = area[:-1] & (below > 0)
        touch &= ~np.roll(touch, 1, axis=1)  # once for each two runs
        pairs.append([runs[:-1][touch], below[touch]])
    # Union-find, on all the runs at once.
    roots, joins = np.arange(runs.max() + 1, dtype=np.int32), np.hstack(pairs)
    while (joins := joins[:, joins[0] != joins[1]]).size:
        np.minimum.at(roots, joins.max(axis=0), joins.min(axis=0))
        while (roots != roots[roots]).any():
            roots = roots[roots]
        joins = roots[joins]
    return np.asarray(roots[runs[:, 1:-1]])


def pieces(area: Area, least: float = 1) -> Iterator[Area]:
    """The connected parts that have at least so many pixels, largest first."""
    numbers = numbered(area)
    sizes = np.bincount(numbers[area])
    return (numbers == each for each in np.argsort(-sizes)[: (sizes >= max(least, 1)).sum()])


def grown(area: Area, radius: float) -> Area:
    """By Pythagoras, the nearest pixel in each column covers a stretch of the row."""
    spare = np.float32(radius**2) - np.square(_rise_to(area), dtype=np.float32)
    reach = np.where(spare < 0, -1, np.sqrt(np.abs(spare)).astype(np.int16))
    x = np.arange(area.shape[1], dtype=np.int16)
    from_left = np.maximum.accumulate(x + reach, axis=1) >= x
    from_right = np.minimum.accumulate((x - reach)[:, ::-1], axis=1)[:, ::-1] <= x
    return np.asarray(from_left | from_right)


def shrunk(area: Area, radius: float) -> Area:
    return ~grown(~area, radius)


def spread(colours: Pixels, known: Area) -> Pixels:
    """Every other pixel takes the colour of the nearest known one, found by jump flooding."""
    down = _rise_to(known).astype(np.int32)
    across, distance = np.zeros_like(down), down**2
    for power in reversed(range(known.shape[1].bit_length())):
        left, right = np.s_[:, : -(2**power)], np.s_[:, 2**power :]
        for here, there, jump in (left, right, 2**power), (right, left, -(2**power)):
            offer = across[there] + jump
            offered = offer**2 + down[there] ** 2
            is_nearer = offered < distance[here]
            for held, new in (across, offer), (down, down[there]), (distance, offered):
                np.copyto(held[here], new, where=is_nearer)
    y, x = np.arange(len(known))[:, None], np.arange(known.shape[1])
    return np.asarray(colours[y + down, x + across] if known.any() else colours)


def _rise_to(area: Area) -> Pixels:
    """How many rows down the nearest pixel of `area` in the same column is; negative if up."""
    y = np.arange(len(area), dtype=np.int16)[:, None]
    above = np.maximum.accumulate(np.where(area, y, -_FAR)) - y
    below = np.minimum.accumulate(np.where(area, y, _FAR)[::-1])[::-1] - y
    return np.where(below < -above, below, above)
