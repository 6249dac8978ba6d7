"""Paths from walls and steps, in as few strokes as they allow."""

from collections import defaultdict
from collections.abc import Iterable
from math import asin, hypot

from app.draw.drawing import Path
from app.maze.grid import Point, Wall

Stroke = tuple[object, Point, Point, float]  # as a `Wall`: anything, start, end and radius

WIDEST_ARC = 2.4  # in radians; nearer a half circle, rounding its ends would move its middle


def strokes(parts: Iterable[Stroke]) -> Path:
    """Parts that continue one another, in a line or round a circle, become one stroke."""
    path: Path = []
    pen: Point | None = None
    run_dx = run_dy = run_radius = swept = 0.0
    for _, start, end, radius in parts:
        dx, dy = end[0] - start[0], end[1] - start[1]
        if radius:
            sweep = 2 * asin(min(hypot(dx, dy) / abs(2 * radius), 1))
            if start != pen:
                path.append(("M", start))
            elif abs(radius - run_radius) < 1e-6 and swept + sweep < WIDEST_ARC:
                path.pop()  # all curves are about one hub, so this is the same circle
                sweep += swept
            path.append(("A", (radius, *end)))
            swept = sweep
        elif start != pen:
            path += ("M", start), ("L", end)
        elif (
            -1e-6 < dx * run_dy - dy * run_dx < 1e-6
            and dx * run_dx + dy * run_dy > 0
            and not run_radius
        ):
            path[-1] = ("L", end)
        else:
            path.append(("L", end))
        pen, run_dx = end, dx
        run_dy, run_radius = dy, radius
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
