"""Placing pictures between the roads."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazesheets.content.stories.scenery import HIGH, LARGE, LOW, ONE_OF_A_KIND, SMALL
from mazesheets.core.grid import Box
from mazesheets.puzzles.roads.winding import Points

SPOTS_ACROSS = 75
REPEATS = 3  # of one picture
HORIZON = 0.3  # of the frame's height
TWINS_APART = 0.33  # of the frame's longer side
# The least and the greatest radius of a picture, in millimetres on a page of A4.
SMALL_MM, MIDDLE_MM, LARGE_MM = (6, 9.5), (7.5, 15), (10, 20)


class Disc(NamedTuple):
    centre: complex
    radius: float


def gaps(
    frame: Box, roads: Points, verge: float, taken: Sequence[Disc], mm: float
) -> Iterator[Disc]:
    """Discs that could hold a picture, the largest first, `verge` from all of `roads`."""
    least, most, step = SMALL_MM[0] * mm, LARGE_MM[1] * mm, frame.width / SPOTS_ACROSS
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


def furnished(
    discs: Iterable[Disc], names: Sequence[str], frame: Box, mm: float
) -> list[tuple[Disc, str]]:
    """For each disc, the least used of the pictures that suit it, and of those the largest."""
    placed: list[tuple[Disc, str]] = []
    has_ground = not LOW.isdisjoint(names)

    def suits(disc: Disc, name: str) -> bool:
        twins = [other.centre for other, same in placed if same == name]
        is_high = disc.centre.imag < HORIZON * frame.height
        is_floating = name in LOW and is_high
        is_fallen = name in HIGH and not is_high and (has_ground or name in ONE_OF_A_KIND)
        return (
            not (is_floating or is_fallen)
            and disc.radius >= _radii(name)[0] * mm
            and len(twins) < (1 if name in ONE_OF_A_KIND else REPEATS)
            and all(abs(twin - disc.centre) > TWINS_APART * frame.span for twin in twins)
        )

    for disc in discs:
        uses = Counter(name for _, name in placed)
        largest_first = sorted(names, key=_radii, reverse=True)
        if suited := [name for name in largest_first if suits(disc, name)]:
            name = min(suited, key=uses.__getitem__)
            placed.append((Disc(disc.centre, min(disc.radius, _radii(name)[1] * mm)), name))
    return placed


def _radii(name: str) -> tuple[float, float]:
    return LARGE_MM if name in LARGE else SMALL_MM if name in SMALL else MIDDLE_MM
