"""Wholes cut into equal parts, of which some are shaded."""

from collections.abc import Callable, Sequence
from math import isqrt

from mazesheets.content.topics.everyday.figures.counters import EMPTY, FULL
from mazesheets.content.topics.everyday.figures.ink import (
    BOLD,
    dialled,
    filled,
    ruled,
    stroked,
)
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import GREY, Diagram
from mazesheets.draw.drawing import WHITE, Drawing, Path, Shape, line, polygon, rectangle
from mazesheets.words import N_

GAP = 0.4  # between wholes
Cut = tuple[Box, list[Path]]  # the room that a whole takes, and its parts


def _bar(index: int, parts: int) -> Cut:
    top = index * (1.6 + GAP)
    return _cells(Box(0, top, 9.6, top + 1.6), parts, 1)


def _grid(index: int, parts: int) -> Cut:
    rows = max(n for n in range(1, isqrt(parts) + 1) if parts % n == 0)
    left = index * (4.6 + 2 * GAP)
    return _cells(Box(left, 0, left + 4.6, 4), parts // rows, rows)


def _circle(index: int, parts: int) -> Cut:
    radius = 2.5
    centre = index * (2 * radius + GAP), 0

    def sector(n: int) -> Path:
        start, *on = (dialled((n + share) / parts, radius, centre) for share in (0, 0.5, 1))
        return [*line([centre, start]), *(("A", (radius, *point)) for point in on), ("Z", ())]

    return Box(*centre, *centre).grown(radius), [sector(n) for n in range(parts)]


def _cells(box: Box, columns: int, rows: int) -> Cut:
    width, height = box.width / columns, box.height / rows
    corners = [
        (box.left + x * width, box.top + y * height) for y in range(rows) for x in range(columns)
    ]
    return box, [rectangle(Box(x, y, x + width, y + height)) for x, y in corners]


CUTS: dict[str, Callable[[int, int], Cut]] = {"bar": _bar, "circle": _circle, "grid": _grid}


def shaded(shape: str, wholes: Sequence[str]) -> Diagram:
    """Each whole is a mark for each of its parts. Bars are stacked; the others stand in a row."""
    cuts = [CUTS[shape](index, len(marks)) for index, marks in enumerate(wholes)]
    shapes = [
        filled("part", path, {FULL: GREY, EMPTY: WHITE}[mark])
        for (_, paths), marks in zip(cuts, wholes, strict=True)
        for path, mark in zip(paths, marks, strict=True)
    ]
    return Diagram(
        Drawing(cuts[0][0].joined(cuts[-1][0]).grown(BOLD), shapes),
        {"kind": "fraction", "shape": shape, "wholes": list(wholes)},
        N_("Equal parts, where ● is shaded: {wholes}"),
    )


def hundred_square(columns: int, squares: int) -> Diagram:
    """Whole columns are shaded, and then the top of the next."""
    cell = 0.7
    box = Box(0, 0, 10 * cell, 10 * cell)
    corners = [(0, 0), (columns + 1, 0), (columns + 1, squares), (columns, squares), (columns, 10)]
    shapes = [
        Shape("shading", polygon([(x * cell, y * cell) for x, y in [*corners, (0, 10)]]), GREY),
        stroked("cells", ruled(box, 10, 10)),
        stroked("frame", rectangle(box), BOLD),
    ]
    return Diagram(
        Drawing(box.grown(BOLD), shapes),
        {"kind": "hundred-square", "columns": columns, "squares": squares},
        N_("A hundred square. Shaded columns: {columns}. Other shaded squares: {squares}."),
    )
