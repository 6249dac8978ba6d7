"""Borders, a mandala and a rosette. All are open line art, in mm, that can be coloured in."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, sin, tau

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Drawing,
    Path,
    Shape,
    circle,
    joined,
    line,
    moved,
    polygon,
    rectangle,
)

BOLD_MM, FINE_MM = 0.7, 0.4


def outlined(paths: Iterable[Path], width: float = FINE_MM) -> Shape:
    """It hides what was drawn before it."""
    return Shape("ornament", joined(paths), WHITE, BLACK, width)


def _at(radius: float, turn: float) -> Point:
    """So far from the origin, and such a share of a full turn clockwise from straight up."""
    return radius * sin(turn * tau), -radius * cos(turn * tau)


def _petal(inner: float, outer: float, turn: float, half: float, bluntness: float = 0) -> Path:
    """`half` is the share of a turn on each side of it. A `bluntness` of 1 rounds its tip."""
    belly = inner + (outer - inner) * 0.6
    shoulder = belly + (outer / cos(half * tau * 0.55) - belly) * (0.3 + 0.7 * bluntness)
    tip, foot = _at(outer, turn), _at(inner, turn + half)
    left = *_at(belly, turn - half), *_at(shoulder, turn - half * 0.55), *tip
    right = *_at(shoulder, turn + half * 0.55), *_at(belly, turn + half), *foot
    return [("M", _at(inner, turn - half)), ("C", left), ("C", right)]


def _petals(count: int, inner: float, outer: float, bluntness: float, shift: float = 0) -> Path:
    turns = ((i + shift) / count for i in range(count))
    first, *others = (_petal(inner, outer, turn, 0.5 / count, bluntness) for turn in turns)
    return [*first, *joined(petal[1:] for petal in others), ("Z", ())]


def star(centre: Point, radius: float) -> Path:
    points = [_at(0.5 if i % 2 else 1, i / 10) for i in range(10)]
    return moved(polygon(points), radius, centre)


def blossom(centre: Point, radius: float) -> Path:
    return moved(_petals(6, 0.58, 1, 1), radius, centre) + circle(centre, radius * 0.3)


def ring(centre: Point, radius: float) -> Path:
    return circle(centre, radius * 0.9) + circle(centre, radius * 0.5)


@lru_cache(maxsize=8)
def starry_border(box: Box, band: float) -> Drawing:
    """Stars and beads in turn, with a star in each corner."""
    paths = []
    for start, end in _sides(box.grown(-band / 2)):
        steps = 2 * round(dist(start, end) / band / 2)
        for step in range(steps):
            centre = _beside(start, end, step / steps, 0)
            paths.append(circle(centre, band * 0.15) if step % 2 else star(centre, band * 0.4))
    return _border(box, band, paths)


@lru_cache(maxsize=8)
def key_border(box: Box, band: float) -> Drawing:
    """The Greek key, the old sign of the labyrinth."""
    key = (0, 4), (0, 0), (4, 0), (4, 3), (2, 3), (2, 2), (3, 2), (3, 1), (1, 1), (1, 4), (5, 4)
    paths: list[Path] = []
    for start, end in _sides(box.grown(-band / 2)):
        corner = Box.around([start])
        paths += (rectangle(corner.grown(band * size)) for size in (0.5, 0.25))
        margin = band * (0.5 + 1 / 6) / dist(start, end)
        keys = round(dist(start, end) / band * 6 / 5) - 1
        steps = [(5 * i + along, across) for i in range(keys) for along, across in key][:-1]
        share = (1 - 2 * margin) / (5 * keys - 1)
        steps.append((5 * keys - 1, 4))
        paths.append(
            line([_beside(start, end, margin + u * share, (v - 2) * band / 6) for u, v in steps])
        )
    return _border(box, band, paths)


def _border(box: Box, band: float, pattern: Iterable[Path]) -> Drawing:
    rims = rectangle(box) + rectangle(box.grown(-band))
    shapes = [
        Shape("ornament", joined(pattern), stroke=BLACK, width=FINE_MM),
        Shape("ornament", rims, stroke=BLACK, width=BOLD_MM),
    ]
    return Drawing(box.grown(BOLD_MM / 2), shapes)


def _sides(box: Box) -> Iterable[tuple[Point, Point]]:
    left, top, right, bottom = box
    return pairwise([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])


def _beside(start: Point, end: Point, share: float, aside: float) -> Point:
    """A `share` of the way along a side, and then `aside` to its right."""
    dx, dy, off = end[0] - start[0], end[1] - start[1], aside / dist(start, end)
    return start[0] + dx * share - dy * off, start[1] + dy * share + dx * off


def mandala(radius: float, count: int, clearing: float) -> list[Shape]:
    """Rings of `count` petals about the origin. A share of the radius is left as a `clearing`."""

    def out(share: float) -> float:
        return radius * (clearing + (1 - clearing) * share)

    def beads(number: int, share: float, size: float, shift: float = 0) -> list[Path]:
        return [circle(_at(out(share), (i + shift) / number), size) for i in range(number)]

    def veins(inner: float, outer: float, shift: float) -> list[Path]:
        turns = ((i + shift) / count for i in range(count))
        return [_petal(out(inner), out(outer), turn, 0.27 / count) for turn in turns]

    depth, origin = radius * (1 - clearing), (0, 0)
    return [
        outlined([_petals(count, out(0.6), out(1), 0)], BOLD_MM),
        outlined(veins(0.55, 0.88, 0)),
        outlined(beads(count, 0.92, depth * 0.045, 0.5)),
        outlined([_petals(count, out(0.46), out(0.76), 1, 0.5)], BOLD_MM),
        outlined(beads(count, 0.63, depth * 0.06, 0.5)),
        outlined([circle(origin, out(0.5))], BOLD_MM),
        outlined(
            [polygon([_at(out(0.38 + i % 2 * 0.12), i / 6 / count) for i in range(6 * count)])]
        ),
        outlined([circle(origin, out(0.38))], BOLD_MM),
        outlined([_petals(count, out(0.1), out(0.38), 0)]),
        outlined(veins(0.08, 0.27, 0)),
        outlined([circle(origin, out(0.12))], BOLD_MM),
        outlined(beads(3 * count, 0.06, depth * 0.033)),
        outlined([circle(origin, out(0))], BOLD_MM),
    ]


def compass_rose(radius: float) -> list[Shape]:
    def points(length: float, shift: float) -> Shape:
        return outlined(
            polygon([(0, 0), _at(radius * length, turn), _at(radius * 0.26, turn + side / 8)])
            for turn in ((i + shift) / 4 for i in range(4))
            for side in (-1, 1)
        )

    dial = outlined([ring((0, 0), radius * 0.72)])
    hub = outlined([circle((0, 0), radius * 0.09)])
    return [dial, points(0.85, 0.5), points(1, 0), hub]


def rosette(centre: Point, radius: float) -> list[Shape]:
    """Its ribbons hang to 1.75 times the `radius` below the `centre`."""

    def placed(paths: Sequence[Path], width: float = FINE_MM) -> Shape:
        return outlined((moved(path, radius, centre) for path in paths), width)

    ribbon = [(0.02, 0.7), (0.36, 1.75), (0.54, 1.42), (0.9, 1.57), (0.55, 0.5)]
    ribbons = [polygon([(side * x, y) for x, y in ribbon]) for side in (-1, 1)]
    pleats = [line([_at(0.68, i / 20), _at(0.88, i / 20)]) for i in range(20)]
    return [
        placed(ribbons, BOLD_MM),
        placed([_petals(20, 0.88, 1, 1, 0.5)], BOLD_MM),
        placed(pleats),
        placed([circle((0, 0), 0.68)], BOLD_MM),
        placed([circle((0, 0), 0.59)]),
        placed([star((0, 0), 0.5)], BOLD_MM),
    ]
