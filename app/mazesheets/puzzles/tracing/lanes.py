"""A page of roads, one above another, with room for a character at both ends of each."""

from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.puzzles.tracing.roads import PATTERNS, VERGE, Room, Spot, Stretch

PAGE_WIDTH, PAGE_HEIGHT = 1880, 2240  # about what a heading leaves of A4
CHARACTER = 280  # the side of its square
WIDTHS = {"wide": 150, "medium": 110, "narrow": 70}

# The pattern and the height of each lane, from the top.
LANES = {
    "mixed": [("straight", 300), ("wavy", 375), ("zigzag", 385), ("looped", 650), ("winding", 530)],
    "straight": [("straight", 373)] * 6,
    "wavy": [("wavy", 448)] * 5,
    "zigzag": [("zigzag", 448)] * 5,
    "looped": [("looped", 560)] * 4,
    "winding": [("winding", 746)] * 3,
}
WIDE_LANES = LANES | {"looped": [("looped", 746)] * 3}  # a wide loop needs room for its eye


class Road(NamedTuple):
    pattern: str
    stretches: tuple[Stretch, ...]
    characters: tuple[Spot, Spot]  # the middles of those at its start and its finish


def roads(path: str, width: int, rng: Rng) -> tuple[Road, ...]:
    """No road repeats the one above it."""
    found: list[Road] = []
    top, above = 0, None
    for pattern, height in (WIDE_LANES if width == WIDTHS["wide"] else LANES)[path]:
        room = Room(PAGE_WIDTH - 2 * (CHARACTER + 20) - width, height - width - VERGE, width)
        while (stretches := _either_way_up(pattern, room, rng)) == above:
            pass
        found.append(_in_lane(pattern, stretches, room, top, height))
        top, above = top + height, stretches
    return tuple(found)


def _either_way_up(pattern: str, room: Room, rng: Rng) -> tuple[Stretch, ...]:
    """A new line, as far above y = 0 as below it."""
    line, sign = tuple(PATTERNS[pattern](room, rng)), rng.choice((1, -1))
    top, bottom = _reach(line)
    return _moved(line, 0, -sign * ((top + bottom) // 2), sign)


def _reach(line: tuple[Stretch, ...]) -> tuple[int, int]:
    """Every curve is highest and lowest at its ends, but for the arc that tops a loop."""
    curves = [curve for stretch in line for curve in stretch]
    heights = [curve[i][1] for curve in curves for i in (0, -1)]
    heights += [(c[0][1] + 3 * (c[1][1] + c[-2][1]) + c[-1][1]) // 8 for c in curves]
    return min(heights), max(heights)


def _in_lane(pattern: str, line: tuple[Stretch, ...], room: Room, top: int, height: int) -> Road:
    placed = _moved(line, (PAGE_WIDTH - room.length) // 2, top + height // 2)
    half = CHARACTER // 2

    def beside(end: Spot) -> int:
        return min(max(end[1], top + half + 10), top + height - half - 10)

    start, finish = placed[0][0][0], placed[-1][-1][-1]
    return Road(pattern, placed, ((half, beside(start)), (PAGE_WIDTH - half, beside(finish))))


def _moved(line: tuple[Stretch, ...], dx: int, dy: int, sign: int = 1) -> tuple[Stretch, ...]:
    return tuple(
        tuple(tuple((dx + x, dy + sign * y) for x, y in curve) for curve in stretch)
        for stretch in line
    )
