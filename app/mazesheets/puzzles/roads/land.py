"""The land before it has roads: round plots, and which of them a road could join.

All is in whole thousandths of the pitch, which is the room that one road takes, so no rounding
can change a puzzle.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import isqrt
from typing import NamedTuple

from mazesheets.core.grid import Spot
from mazesheets.core.rng import Rng

PITCH = 1000
ROAD = PITCH // 2  # the radius of a plot that holds only road
VERGE = 420  # from the middle of a road to the edge of the land
# A road keeps this far from the plots that it passes. That is over half of `LONGEST_GAP`, so two
# roads cannot cross between plots.
CLEARANCE, LONGEST_GAP = 360, 650
TRIES = 30  # for new plots around each one

# In tenths of a millimetre, on a page of A4.
WIDTH, HEIGHT = 1880, 2160
CLEARING, CORNER, PICTURE = 270, 170, 90  # radii; `PICTURE` is the least that a picture needs

START, FINISH, SPARE_CORNER = range(3)  # the first plots


class Plot(NamedTuple):
    x: int
    y: int
    radius: int = ROAD

    def near(self, gap: int, others: Sequence["Plot"]) -> list[int]:
        """The indexes of the `others` that are less than `gap` away."""
        x, y, reach = self.x, self.y, self.radius + gap
        return [
            index
            for index, (ox, oy, radius) in enumerate(others)
            if abs(x - ox) < reach + radius  # most are ruled out by this, which is quicker
            if (x - ox) ** 2 + (y - oy) ** 2 < (reach + radius) ** 2
        ]


class Land:
    def __init__(self, pitch: int, rng: Rng) -> None:
        """`pitch` is in tenths of a millimetre."""
        self.pitch = pitch
        self.size = self._scaled(WIDTH), self._scaled(HEIGHT)
        self.plots = self._corners()
        self._add_pictures(rng)
        self._fill(rng)

    def holds_picture(self, plot: int) -> bool:
        return plot > SPARE_CORNER and self.plots[plot].radius >= self._scaled(PICTURE)

    def is_road(self, plot: int) -> bool:
        return self.plots[plot].radius == ROAD

    def to_finish(self, plot: int) -> int:
        """The distance, squared."""
        (x, y, _), finish = self.plots[plot], self.plots[FINISH]
        return (x - finish.x) ** 2 + (y - finish.y) ** 2

    def cosine(self, a: int, corner: int, b: int) -> int:
        """Of the angle at `corner`, in hundredths: -100 is straight on."""
        (ax, ay, _), (x, y, _), (bx, by, _) = self.plots[a], self.plots[corner], self.plots[b]
        ax, ay, bx, by = ax - x, ay - y, bx - x, by - y
        return 100 * (ax * bx + ay * by) // isqrt((ax * ax + ay * ay) * (bx * bx + by * by))

    @cached_property
    def neighbours(self) -> list[list[int]]:
        plots = self.plots
        near: list[list[int]] = [[] for _ in plots]
        for a, plot in enumerate(plots):
            for b in plot.near(LONGEST_GAP, plots[:a]):
                near[a].append(b)
                near[b].append(a)

        def is_open(a: int, b: int) -> bool:
            others = {*near[a], *near[b]} - {a, b}
            return not any(_is_in_the_way(plots[c], plots[a], plots[b]) for c in others)

        return [[b for b in near[a] if is_open(a, b)] for a in range(len(plots))]

    def _scaled(self, length: int) -> int:
        return length * PITCH // self.pitch

    def _corners(self) -> list[Plot]:
        """The start is at the top left, where a child is taught to begin."""
        width, height = self.size
        clearing = min(CLEARING, 150 + self.pitch)
        places = (0, 0, clearing), (width, height, clearing), (0, height, CORNER)
        return [self._on_land(x, y, self._scaled(radius)) for x, y, radius in places]

    def _add_pictures(self, rng: Rng) -> None:
        """Narrower roads leave room for more of them."""
        width, height = self.size
        for _ in range(min(3200 // self.pitch - 10, 16)):
            radius = max(self._scaled(PICTURE + 15 + rng.below(35)), ROAD + 100)
            tries = (Plot(rng.below(width), rng.below(height), radius) for _ in range(TRIES))
            for plot in (self._on_land(*each) for each in tries):
                if not plot.near(2 * PITCH + 100, self.plots):
                    self.plots.append(plot)
                    break

    def _fill(self, rng: Rng) -> None:
        """Bridson's Poisson-disc sampling, packed tightly."""
        waiting, (right, bottom) = list(self.plots), (side - VERGE for side in self.size)
        while waiting:
            around = rng.take(waiting)
            near = [self.plots[index] for index in around.near(PITCH + 300, self.plots)]
            for x, y in _spots_around(around, rng):
                if not (VERGE <= x <= right and VERGE <= y <= bottom):
                    x, y, _ = self._on_land(x, y, ROAD)
                # `Plot.near` spelt out: nearly every spot is taken, and this stops at the first.
                for ox, oy, radius in near:
                    if (x - ox) ** 2 + (y - oy) ** 2 < (ROAD + 20 + radius) ** 2:
                        break
                else:
                    for each in (near, waiting, self.plots):
                        each.append(Plot(x, y))

    def _on_land(self, x: int, y: int, radius: int) -> Plot:
        (width, height), margin = self.size, VERGE if radius == ROAD else radius
        x, y = min(max(x, margin), width - margin), min(max(y, margin), height - margin)
        return Plot(x, y, radius)


def _spots_around(plot: Plot, rng: Rng) -> Iterator[Spot]:
    for _ in range(TRIES * plot.radius // ROAD):
        dx, dy = 2 * rng.below(512) - 511, 2 * rng.below(512) - 511
        length, reach = isqrt(dx * dx + dy * dy), plot.radius + ROAD + 30 + rng.below(120)
        yield plot.x + dx * reach // length, plot.y + dy * reach // length


def _is_in_the_way(plot: Plot, a: Plot, b: Plot) -> bool:
    dx, dy, x, y = b.x - a.x, b.y - a.y, plot.x - a.x, plot.y - a.y
    squared = dx * dx + dy * dy
    is_alongside = 0 < x * dx + y * dy < squared
    return is_alongside and (x * dy - y * dx) ** 2 < (plot.radius + CLEARANCE) ** 2 * squared
