"""Rings one unit wide about a centre cell. A ring has as many cells as the last, or twice."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import isqrt

from mazesheets.core.grid import OUTSIDE, Box, Cell, Grid, Point, Spot, Wall, pair

FIRST_RING = 6  # cells
NARROWEST = 700  # thousandths; cells are then from this wide to twice it, about one unit on average
_ONE = 10**18  # in fixed point, since the last digit of `math.sin` depends on the machine
_TURN = 6_283_185_307_179_586_477

Ring = Sequence[Cell]  # clockwise from the top


def polar(width: int, height: int) -> Grid:
    return _disc(rings_for(width, height))


def rings_for(width: int, height: int) -> int:
    """How many rings a disc of about that area has. The centre counts as one."""
    diameter = isqrt(4 * width * height * _ONE * 2 // _TURN)
    return max(2, (diameter + 1) // 2)


def polar_cover(width: int, height: int) -> Grid:
    """The smallest disc that covers `width` by `height`."""
    return _disc(isqrt(width**2 + height**2 - 1) // 2 + 1)


def _disc(radius: int) -> Grid:
    counts = _counts(radius)
    rays = [_ray(step, 2 * counts[-1]) for step in range(2 * counts[-1])]
    spots = [[(0, 0)], *(_centres(ring, counts[ring], rays) for ring in range(1, radius))]
    reading_order = sorted((y, x) for ring in spots for x, y in ring)
    number = {(x, y): cell for cell, (y, x) in enumerate(reading_order)}
    rings = [[number[spot] for spot in ring] for ring in spots]
    return Grid(
        centres=tuple((x / 1000, y / 1000) for x, y in number),
        neighbours=tuple(around for _, around in sorted(_neighbours(rings))),
        bounds=Box(0.0, 0.0, 0.0, 0.0).grown(radius),
        lay_walls=lambda: _walls(rings, rays),
        corners=(rings[-1][-1], rings[0][0]),
        corridor=min(1000, *(_width(r, counts[r]) for r in range(1, radius))) / 1000,
    )


def _counts(radius: int) -> list[int]:
    counts = [1, FIRST_RING]
    for ring in range(2, radius):
        doubled = 2 * counts[-1]
        counts.append(doubled if _width(ring, doubled) >= NARROWEST else counts[-1])
    return counts


def _width(ring: int, count: int) -> int:
    """The distance between the ends of a cell's inner wall, in thousandths."""
    return _rounded(2000 * ring * _ray(1, 2 * count)[0])


def _centres(ring: int, count: int, rays: Sequence[Spot]) -> list[Spot]:
    reach, stride = 1000 * ring + 500, len(rays) // count
    return [(_rounded(reach * x), _rounded(reach * y)) for x, y in rays[stride // 2 :: stride]]


def _neighbours(rings: Sequence[Ring]) -> Iterator[tuple[Cell, tuple[Cell, ...]]]:
    """Each cell with those inward, clockwise, outward and anticlockwise of it."""
    yield rings[0][0], tuple(rings[1])
    for inner, ring, outer in zip(rings[:-1], rings[1:], [*rings[2:], ()], strict=True):
        count = len(ring)
        siblings, children = count // len(inner), len(outer) // count
        for i, cell in enumerate(ring):
            outward = outer[i * children : (i + 1) * children]
            yield cell, (inner[i // siblings], ring[(i + 1) % count], *outward, ring[i - 1])


def _walls(rings: Sequence[Ring], rays: Sequence[Spot]) -> Iterator[Wall]:
    """Circle by circle, clockwise; then spoke by spoke, outwards."""
    directions = [(x / _ONE, y / _ONE) for x, y in rays]

    def corner(radius: int, step: int) -> Point:
        x, y = directions[step % len(rays)]
        return radius * x, radius * y

    for radius, (inner, outer) in enumerate(pairwise([*rings, [OUTSIDE] * len(rings[-1])]), 1):
        stride, siblings = len(rays) // len(outer), len(outer) // len(inner)
        corners = [corner(radius, step) for step in range(0, len(rays) + 1, stride)]
        for i, cell in enumerate(outer):
            yield Wall(pair(inner[i // siblings], cell), corners[i], corners[i + 1], radius)
    for step in range(0, len(rays), 2):
        for radius, ring in enumerate(rings[1:], 1):
            i, past = divmod(step * len(ring), len(rays))
            if not past:
                yield Wall(
                    pair(ring[i - 1], ring[i]), corner(radius, step), corner(radius + 1, step)
                )


def _ray(step: int, steps: int) -> Spot:
    """The direction so far round a turn, clockwise from the top, in fixed point."""
    angle = _TURN * step // steps
    sums, term, power = (
        [0, 0, 0, 0],
        _ONE,
        0,
    )  # Taylor's terms go to cos, sin, -cos and -sin in turn
    while term:
        sums[power % 4] += term
        power += 1
        term = term * angle // (power * _ONE)
    return sums[1] - sums[3], sums[2] - sums[0]


def _rounded(fixed: int) -> int:
    return (fixed + _ONE // 2) // _ONE
