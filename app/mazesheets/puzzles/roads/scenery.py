"""Finding room for pictures between the roads."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazesheets.core.grid import Box
from mazesheets.puzzles.roads.winding import Points

SPOTS_ACROSS = 75
REPEATS = 2  # of one picture
_ONE_OF_A_KIND = {"sun", "moon", "rainbow", "telescope", "fountain"}
_IN_THE_SKY = "sun", "moon", "rainbow", "cloud", "kite"  # the highest first


class Disc(NamedTuple):
    centre: complex
    radius: float


def gaps(
    frame: Box, roads: Points, verge: float, taken: Sequence[Disc], least: float, most: float
) -> Iterator[Disc]:
    """Discs of a radius from `least` to `most`, the largest first, `verge` from all of `roads`."""
    step = frame.width / SPOTS_ACROSS
    x = np.arange(least, frame.width - least, step, dtype=np.float32)
    y = np.arange(least, frame.height - least, step, dtype=np.float32)[:, None]
    across = (x - roads.real.astype(np.float32)[:, None]) ** 2
    down = (y - roads.imag.astype(np.float32)) ** 2
    room = np.sqrt([(across + row[:, None]).min(axis=0) for row in down]) - verge
    room = np.minimum(room, np.minimum(np.minimum(x, frame.width - x), y))
    room = np.minimum(room, frame.height - y)
    spots = x + 1j * y
    for disc in taken:
        room = np.minimum(room, abs(spots - disc.centre) - disc.radius)
    while room.flat[best := room.argmax()] >= least:
        yield (disc := Disc(complex(spots.flat[best]), min(float(room.flat[best]), most)))
        room = np.minimum(room, abs(spots - disc.centre) - disc.radius - least / 2)


def furnished(discs: Iterable[Disc], names: Sequence[str]) -> list[tuple[Disc, str]]:
    """A picture for each disc while they last. What belongs in the sky gets the highest."""
    supply = [*names, *[name for name in names if name not in _ONE_OF_A_KIND] * (REPEATS - 1)]
    chosen = [disc for disc, _ in zip(discs, supply, strict=False)]
    used = supply[: len(chosen)]
    sky = sorted((name for name in used if name in _IN_THE_SKY), key=_IN_THE_SKY.index)
    high = sorted(chosen, key=lambda disc: disc.centre.imag - 4 * disc.radius)[: len(sky)]
    low, ground = [d for d in chosen if d not in high], [n for n in used if n not in sky]
    return list(zip(high + low, sky + ground, strict=True))
