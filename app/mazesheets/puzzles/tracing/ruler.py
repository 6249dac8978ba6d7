"""Chains of lines and cubic curves: measured, and as paths."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import dist

from mazesheets.core.grid import Point
from mazesheets.draw.drawing import Path

Chain = Sequence[Sequence[Point]]  # of a line's two ends, or a cubic curve's four points

SAMPLES = 24  # to a curve


class Ruler:
    """Finds places by their distance along curves."""

    def __init__(self, curves: Chain) -> None:
        steps = range(1, SAMPLES + 1)
        self.points = [curves[0][0], *(_on(c, i / SAMPLES) for c in curves for i in steps)]
        self._marks = [0, *accumulate(dist(*pair) for pair in pairwise(self.points))]
        self.length = self._marks[-1]

    def start_of(self, curve: int) -> float:
        return self._marks[curve * SAMPLES]

    def at(self, distance: float) -> Point:
        i = min(bisect(self._marks, distance), len(self._marks) - 1)
        before, after = self._marks[i - 1 : i + 1]
        return _on(self.points[i - 1 : i + 1], (distance - before) / ((after - before) or 1))

    def spaced(self, step: float) -> list[Point]:
        """Both ends, and places evenly between them, about `step` apart."""
        steps = max(1, round(self.length / step))
        return [self.at(self.length * i / steps) for i in range(steps + 1)]


def path_of(curves: Chain) -> Path:
    steps = (("L" if len(curve) == 2 else "C", sum(curve[1:], ())) for curve in curves)
    return [("M", curves[0][0]), *steps]


def _on(curve: Sequence[Point], share: float) -> Point:
    while len(curve) > 1:
        curve = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(curve)
        ]
    return curve[0]
