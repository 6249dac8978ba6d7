"""A page of roads, each in a lane of its own with room for a character and its goal."""

from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.puzzles.tracing.roads import HANDLE, PATTERNS, VERGE, Curve, Room, Spot, Stretch

PAGE_WIDTH, PAGE_HEIGHT = 1880, 2240  # about what a heading leaves of A4
CHARACTER = 280  # the side of its square
WIDTHS = {"wide": 150, "medium": 110, "narrow": 70, "widest": 250}

# The pattern and the height of each lane, from the top.
LANES = {
    "mixed": [("straight", 300), ("wavy", 375), ("zigzag", 385), ("looped", 650), ("winding", 530)],
    "straight": [("straight", 373)] * 6,
    "wavy": [("wavy", 448)] * 5,
    "zigzag": [("zigzag", 448)] * 5,
    "looped": [("looped", 560)] * 4,
    "winding": [("winding", 746)] * 3,
}
# Wider roads need fewer lanes: a loop, for one, needs room for its eye.
LANES_BY_WIDTH = {
    WIDTHS["wide"]: LANES | {"looped": [("looped", 746)] * 3},
    WIDTHS["widest"]: {
        "mixed": [("straight", 380), ("wavy", 560), ("zigzag", 579), ("winding", 721)],
        "straight": [("straight", 448)] * 5,
        "wavy": [("wavy", 560)] * 4,
        "zigzag": [("zigzag", 560)] * 4,
        "looped": [("looped", 1120)] * 2,
        "winding": [("winding", 745)] * 3,
    },
}


class Road(NamedTuple):
    pattern: str
    stretches: tuple[Stretch, ...]
    pictures: tuple[tuple[Spot, int], ...]  # the middle and side of its character's, and its goal's

    @property
    def curves(self) -> list[Curve]:
        return [curve for stretch in self.stretches for curve in stretch]


def roads(path: str, width: int, rng: Rng) -> tuple[Road, ...]:
    if path == "down":
        return _downward(width)
    return _circles(width) if path == "circles" else _across(path, width, rng)


def _downward(width: int) -> tuple[Road, ...]:
    columns, half = 5 if width >= WIDTHS["wide"] else 6, CHARACTER // 2
    top = CHARACTER + 20 + width // 2
    return tuple(
        Road(
            "down",
            ((((x, top), (x, PAGE_HEIGHT - top)),),),
            (((x, half), CHARACTER), ((x, PAGE_HEIGHT - half), CHARACTER)),
        )
        for x in (PAGE_WIDTH * (2 * i + 1) // (2 * columns) for i in range(columns))
    )


def _circles(width: int) -> tuple[Road, ...]:
    """Each runs anticlockwise from its top, as an O does, and round its goal."""
    count = 2 if width >= WIDTHS["wide"] else 3  # each way
    across, down = PAGE_WIDTH // count, PAGE_HEIGHT // count
    side = down * 23 // 100
    radius = (down - side - 20 - VERGE - width) // 2

    def circle(x: int, top: int) -> Road:
        y, r, k = top + side + 20 + width // 2 + radius, radius, radius * HANDLE // 1000
        ring = (
            ((x, y - r), (x - k, y - r), (x - r, y - k), (x - r, y)),
            ((x - r, y), (x - r, y + k), (x - k, y + r), (x, y + r)),
            ((x, y + r), (x + k, y + r), (x + r, y + k), (x + r, y)),
            ((x + r, y), (x + r, y - k), (x + k, y - r), (x, y - r)),
        )
        goal = (2 * radius - width) * 64 // 100
        return Road("circles", (ring,), (((x, top + side // 2), side), ((x, y), goal)))

    cells = (divmod(i, count) for i in range(count * count))
    return tuple(circle(across * column + across // 2, down * row) for row, column in cells)


def _across(path: str, width: int, rng: Rng) -> tuple[Road, ...]:
    """One above another. No road repeats the one above it."""
    found: list[Road] = []
    top, above = 0, None
    for pattern, height in LANES_BY_WIDTH.get(width, LANES)[path]:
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
    middles = (half, beside(start)), (PAGE_WIDTH - half, beside(finish))
    return Road(pattern, placed, tuple((middle, CHARACTER) for middle in middles))


def _moved(line: tuple[Stretch, ...], dx: int, dy: int, sign: int = 1) -> tuple[Stretch, ...]:
    return tuple(
        tuple(tuple((dx + x, dy + sign * y) for x, y in curve) for curve in stretch)
        for stretch in line
    )
