"""Paths as SVG writes them, with whole numbers and the absolute commands M, L, Q, C and Z."""

import re
from collections.abc import Iterator, Sequence
from math import comb, isqrt

from mazesheets.core.grid import Spot

Curve = tuple[Spot, ...]  # a Bézier curve of any degree, from its start to its end
Loop = list[Spot]  # its last corner is joined to its first

LONGEST_STEP = 200  # thousandths of a cell
FEWEST_STEPS = 10  # of a curve, for it to look smooth
_POINTS = {"L": 1, "Q": 2, "C": 3}


def strokes_of(path: str) -> list[list[Curve]]:
    """The curves of each stroke of the pen."""
    strokes: list[list[Curve]] = []
    first = pen = (0, 0)
    for verb, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [int(number) for number in text.replace(",", " ").split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if verb == "M":
            first = pen = points.pop(0)
            strokes.append([])
        elif verb == "Z" and pen != first:
            points = [first]
        size = _POINTS["L" if verb in "MZ" else verb]
        for more in zip(*[iter(points)] * size, strict=True):
            strokes[-1].append((pen, *more))
            pen = more[-1]
    return strokes


def flattened(curves: Sequence[Curve], scale: int) -> Loop:
    """Short straight steps along a closed stroke, enlarged by `scale` thousandths."""
    return [corner for curve in curves for corner in _steps(curve, scale)]


def _steps(curve: Curve, scale: int) -> Iterator[Spot]:
    degree = len(curve) - 1
    reach = sum(map(distance, curve, curve[1:])) * scale // 1000
    count = max(reach // LONGEST_STEP + 1, FEWEST_STEPS if degree > 1 else 1)
    for step in range(count):
        weights = [
            comb(degree, i) * step**i * (count - step) ** (degree - i) for i in range(degree + 1)
        ]
        x, y = (sum(map(int.__mul__, weights, axis)) for axis in zip(*curve, strict=True))
        yield x * scale // (1000 * count**degree), y * scale // (1000 * count**degree)


def sides(loop: Loop) -> list[tuple[Spot, Spot]]:
    return list(zip(loop, [*loop[1:], loop[0]], strict=True))


def area(loop: Loop) -> int:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides(loop))) // 2


def distance(a: Spot, b: Spot) -> int:
    return isqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


def side_of(start: Spot, end: Spot, point: Spot) -> int:
    """Its sign tells on which side of the line `point` lies."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
