"""The middle lines of the roads, in whole tenths of a millimetre on a full page.

Each road keeps to a lane of its own, so no two can touch.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from mazesheets.core.rng import Rng

Spot = tuple[int, int]
Curve = tuple[Spot, ...]  # a line's two ends, or a cubic curve's four points
Stretch = tuple[Curve, ...]  # it never crosses itself, and passes over the stretches before it

HANDLE = 552  # in thousandths of the radius: the best fit to a quarter circle
VERGE = 55  # the least paper between two parts of a road, or two roads
LEAD = 50  # a winding road is straight for so long at each end
WALKS = 12  # a winding road is the most winding of so many


class Room(NamedTuple):
    """Where a middle line may go: from x = 0 to `length`, and from y = 0 to `depth`."""

    length: int
    depth: int
    width: int  # of the road


def straight(room: Room, rng: Rng) -> list[Stretch]:
    rise = room.depth * rng.below(9) // 16
    return [(((0, 0), (room.length, rise)),)]


def wavy(room: Room, rng: Rng) -> list[Stretch]:
    step = _step(room, 150 + room.width // 2, rng)
    handle = step * 45 // 100
    # Any deeper, and the inner edge of a crest would come to a point.
    deepest = 3 * handle**2 // (room.width + 20)
    crests = _swings(room, step, min(room.depth, deepest), rng)

    def control(crest: Spot, other: Spot) -> Spot:
        """Level with a crest. The two ends are on a slope, or they would look like knobs."""
        (x, y), (x1, y1) = crest, other
        if x in (0, room.length):
            return x + (x1 - x) // 3, y + (y1 - y) * 2 // 5
        return x + handle if x1 > x else x - handle, y

    return [tuple((a, control(a, b), control(b, a), b) for a, b in pairwise(crests))]


def zigzag(room: Room, rng: Rng) -> list[Stretch]:
    step = _step(room, 90 + room.width // 2, rng)
    return [tuple(pairwise(_swings(room, step, min(room.depth, step * 3 // 2), rng)))]


def _step(room: Room, shortest: int, rng: Rng) -> int:
    return room.length // (room.length // shortest - rng.below(2))


def _swings(room: Room, step: int, depth: int, rng: Rng) -> list[Spot]:
    """Points on alternate sides. The swing is even, or it grows, fades or swells in the middle."""
    count = room.length // step
    first, middle, last = rng.choice(
        [(100, 100, 100), (85, 85, 85), (55, 80, 100), (100, 80, 55), (55, 100, 55)]
    )

    def swing(i: int) -> int:
        end, away = first if 2 * i < count else last, abs(2 * i - count)
        return depth * (end * away + middle * (count - away)) // (200 * count)

    return [
        (room.length * i // count, room.depth // 2 + (-1) ** i * swing(i)) for i in range(count + 1)
    ]


def looped(room: Room, rng: Rng) -> list[Stretch]:
    """Loops as in joined handwriting. Each is crossed at a right angle, on the way out of it."""
    least = room.width // 2 + 36  # leaves an eye in the loop
    fitting = room.length // (2 * least + room.width + VERGE)
    count = max(min(2, fitting), fitting - rng.below(2))
    half = room.length // (2 * count)
    most = min(half - (room.width + VERGE) // 2, room.depth * 32 // 100)
    stretches: list[Stretch] = []
    descent: Stretch = ()
    for i in range(count):
        radius = most - rng.below(max(2, (most - least) * 3 // 4))
        ascent, following = _loop((2 * i + 1) * half, half, radius, room.depth)
        stretches.append(descent + ascent)
        descent = following
    return [*stretches, descent]


def _loop(x: int, half: int, radius: int, base: int) -> tuple[Stretch, Stretch]:
    """Into a loop and round to its far side; and from there on, over the way in."""
    k = isqrt(radius**2 // 2)
    d, rise = k * HANDLE // 1000, min(base - 2 * k - radius, half * 2 // 3)
    y = base - rise  # of the crossing
    low, high = y - k, y - 3 * k

    def mirrored(curve: Curve) -> Curve:
        return tuple((2 * x - across, down) for across, down in reversed(curve))

    foot = (x - (half + 2 * rise) // 3, base), (x - rise * 2 // 3, y + rise * 2 // 3)
    side = (x + k, low), (x + k + d, low - d), (x + k + d, high + d), (x + k, high)
    top = (x + k, high), (x + k - d, high - d), (x - k + d, high - d), (x - k, high)
    way_in = ((x - half, base), *foot, (x, y)), ((x, y), (x + k, low)), side
    return (*way_in, top), tuple(map(mirrored, reversed(way_in)))


def winding(room: Room, rng: Rng) -> list[Stretch]:
    """A walk across a coarse grid, with every corner rounded."""
    least = max(room.width + VERGE, 150)
    columns, rows = (room.length - 2 * LEAD) // least, room.depth // least + 1
    across, down = (room.length - 2 * LEAD) // columns, room.depth // (rows - 1)
    walk = max((_walk(columns, rows, rng) for _ in range(WALKS)), key=_windingness)
    corners = [(LEAD + across * x + across // 2, down * y) for x, y in _corners(walk)]
    ends = (0, down * walk[0][1]), (room.length, down * walk[-1][1])
    return [_rounded([ends[0], *corners, ends[1]], min(across, down) // 2)]


def _walk(columns: int, rows: int, rng: Rng) -> list[Spot]:
    """From beyond the left side to beyond the right, through no place twice."""
    walk: list[Spot] = []
    while not walk or walk[-1][0] < columns:
        if not walk:
            row = rng.below(rows)
            walk = [(-1, row), (0, row)]
        x, y = walk[-1]
        near = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        free = [to for to in near if to[0] >= 0 and 0 <= to[1] < rows and to not in walk]
        walk = [*walk, rng.choice(free)] if free else []
    return walk


def _windingness(walk: Sequence[Spot]) -> tuple[int, int]:
    """First of all, it should fill its lane."""
    return len({y for _, y in walk}), len(_corners(walk))


def _corners(walk: Sequence[Spot]) -> list[Spot]:
    steps = zip(walk, walk[1:], walk[2:], strict=False)
    return [at for before, at, after in steps if before[0] != after[0] and before[1] != after[1]]


def _rounded(points: Sequence[Spot], radius: int) -> Stretch:
    def towards(corner: Spot, other: Spot, length: int) -> Spot:
        x, y = (a + length * ((b > a) - (b < a)) for a, b in zip(corner, other, strict=True))
        return x, y

    curves: list[Curve] = []
    pen, near = points[0], radius - radius * HANDLE // 1000
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        controls = (before, radius), (before, near), (after, near), (after, radius)
        bend = tuple(towards(corner, *control) for control in controls)
        curves += (pen, bend[0]), bend
        pen = bend[-1]
    curves.append((pen, points[-1]))
    return tuple(curve for curve in curves if curve[0] != curve[-1])


# In order of difficulty.
PATTERNS: dict[str, Callable[[Room, Rng], list[Stretch]]] = {
    "straight": straight,
    "wavy": wavy,
    "zigzag": zigzag,
    "looped": looped,
    "winding": winding,
}
