"""Arcs, given as walls give them: two ends, and a radius that is positive if they run clockwise."""

from math import atan2, ceil, copysign, cos, hypot, pi, sin, sqrt, tan, tau
from operator import itemgetter

from mazesheets.core.grid import Point
from mazesheets.draw.drawing import Path


def centre_of(start: Point, end: Point, radius: float) -> Point:
    (x0, y0), (x1, y1) = start, end
    chord = hypot(x1 - x0, y1 - y0)
    away = copysign(sqrt(max(radius**2 - chord**2 / 4, 0)) / chord, radius)
    return (x0 + x1) / 2 - away * (y1 - y0), (y0 + y1) / 2 + away * (x1 - x0)


def bearing(centre: Point, point: Point) -> float:
    return atan2(point[1] - centre[1], point[0] - centre[0])


def turn(start: float, end: float) -> float:
    """The shorter way from one bearing to another: positive if that is clockwise."""
    return (end - start + pi) % tau - pi


def on_circle(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


def without_arcs(path: Path) -> Path:
    """`path` with curves in place of its arcs, which PDF does not have."""
    if "A" not in map(itemgetter(0), path):
        return path
    plain: Path = []
    for command in path:
        if command[0] == "A":
            (*_, x0, y0), (radius, x1, y1) = plain[-1][1], command[1]
            plain += _curves((x0, y0), (x1, y1), radius)
        else:
            plain.append(command)
    return plain


def _curves(start: Point, end: Point, radius: float) -> Path:
    centre, r = centre_of(start, end, radius), abs(radius)
    first = bearing(centre, start)
    sweep = copysign(turn(first, bearing(centre, end)), radius)
    count = ceil(abs(sweep) / (pi / 4))  # an eighth of a circle strays by 4 millionths of `r`
    step = sweep / count
    handle = 4 / 3 * tan(step / 4) * r
    curves: Path = []
    for i in range(count):
        a, b = first + i * step, first + (i + 1) * step
        tail, head = on_circle(centre, r, a), on_circle(centre, r, b)
        handles = *on_circle(tail, handle, a + pi / 2), *on_circle(head, handle, b - pi / 2)
        curves.append(("C", (*handles, *head)))
    return curves
