"""Paths from walls and steps, in as few strokes as they allow."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from math import asin, dist, nan

from mazesheets.core.grid import Point, Wall
from mazesheets.draw.drawing import Path

Stroke = tuple[object, Point, Point, float]  # as a `Wall`: a key, start, end and radius

WIDEST_ARC = 2.4  # in radians; nearer a half circle, rounding its ends would move its middle


def strokes(
    parts: Iterable[Stroke], gaps: Container[object] = (), doors: Collection[Wall] = ()
) -> Path:
    """Parts that continue one another, in a line or round a circle, become one stroke.

    `doors`, and parts whose key is in `gaps`, are skipped. That is faster than filtering first.
    """
    path: Path = []
    pen = last_start = (nan, nan)
    last_radius = swept = 0.0
    with_door = {door.between for door in doors}
    for part in parts:
        key, start, end, radius = part
        if key in gaps or (with_door and key in with_door and part in doors):
            continue
        if start != pen:
            path.append(("M", start))
            swept = 0
        elif radius != last_radius:
            swept = 0
        elif not radius:
            (x0, y0), (x, y), (x1, y1) = last_start, start, end
            ux, uy = x - x0, y - y0
            vx, vy = x1 - x, y1 - y
            if -1e-6 < ux * vy - uy * vx < 1e-6 and ux * vx + uy * vy > 0:
                path.pop()
        if radius:
            sweep = 2 * asin(min(dist(start, end) / abs(2 * radius), 1))
            if swept and swept + sweep < WIDEST_ARC:
                path.pop()  # all arcs share one centre, so this is the same circle
                sweep += swept
            path.append(("A", (radius, *end)))
            swept = sweep
        else:
            path.append(("L", end))
        last_start, pen, last_radius = start, end, radius
    return path


def region(walls: Iterable[Wall]) -> Path:
    """The loops around cells with these walls, to be filled by the even-odd rule.

    A wall that is given twice lies between two of the cells. It is left out, and leaves no seam.
    """
    edge: dict[tuple[Point, Point], Wall] = {}
    for wall in walls:
        ends = (wall.start, wall.end) if wall.start < wall.end else (wall.end, wall.start)
        if not edge.pop(ends, None):
            edge[ends] = wall
    leaving = defaultdict[Point, list[Wall]](list)
    for wall in edge.values():
        leaving[wall.start].append(wall)
        leaving[wall.end].append(wall.reversed())
    path: Path = []
    for corner in leaving:
        loop = []
        while leaving[corner]:
            loop.append(wall := leaving[corner].pop())
            corner = wall.end
            leaving[corner].remove(wall.reversed())
        if loop:
            path += *strokes(loop), ("Z", ())
    return path
