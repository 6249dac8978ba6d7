"""Things to count: pictures, ten frames, arrays and groups."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from mazesheets.content.topics.everyday.figures.ink import (
    BOLD,
    dialled,
    filled,
    ruled,
    stroked,
)
from mazesheets.core.grid import Box, Point
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.draw.drawing import Drawing, Label, Shape, circle, line, rectangle
from mazesheets.draw.pictures import picture
from mazesheets.words import N_

# What a place in a row holds.
FULL, EMPTY, CROSSED, PLUS, SPACE = "●", "○", "⊘", "+", " "


@lru_cache(maxsize=128)
def things(name: str, *rows: str) -> Diagram:
    """Rows of a picture from the library. Short rows have larger pictures."""
    columns = max(map(len, rows))
    pitch = 2.9 if columns <= 3 else 2.1
    shapes, labels, reach = list[Shape](), list[Label](), 0.42 * pitch
    for (x, y), mark in _places(rows, pitch):
        if mark in (FULL, CROSSED):
            *_, ink = picture(name, (x, y), 0.88 * pitch, FINE, role="thing")  # nothing is behind
            shapes.append(ink)
        if mark == CROSSED:
            slash = line([(x - reach, y + reach), (x + reach, y - reach)])
            shapes.append(stroked("crossing", slash, 1.3 * BOLD))
        if mark == PLUS:
            labels.append(Label((x, y), PLUS, 1.6))
    return Diagram(
        Drawing(Box(0, 0, columns * pitch, len(rows) * pitch), shapes, labels=labels),
        {"kind": "things", "picture": name, "rows": list(rows)},
        N_("Pictures, row by row: {rows}"),
    )


def ten_frames(*rows: str) -> Diagram:
    """Each two rows of five places make a frame."""
    cell, gap, shapes = 1.6, 0.5, list[Shape]()
    for first in range(0, len(rows), 2):
        top = first * (cell + gap / 2)
        frame = Box(0, top, 5 * cell, top + 2 * cell)
        shapes += stroked("frame", rectangle(frame), BOLD), stroked("cells", ruled(frame, 5, 2))
        places = _places(rows[first : first + 2], cell)
        shapes += (_counter((x, top + y), 0.55) for (x, y), mark in places if mark == FULL)
    return Diagram(
        Drawing(frame._replace(top=0).grown(BOLD), shapes),
        {"kind": "ten-frames", "rows": list(rows)},
        N_("Counters in ten frames, row by row: {rows}"),
    )


def array(rows: int, columns: int) -> Diagram:
    pitch = 1.5 if max(rows, columns) <= 6 else 1
    shapes = [_counter(at, 0.36 * pitch) for at, _ in _places([FULL * columns] * rows, pitch)]
    return Diagram(
        Drawing(Box(0, 0, columns * pitch, rows * pitch), shapes),
        {"kind": "array", "rows": rows, "columns": columns},
        N_("An array of counters. Rows: {rows}. Columns: {columns}."),
    )


def groups(count: int, each: int) -> Diagram:
    """Rings of counters. Past five, one stands in the middle."""
    pitch, across, shapes = 3.6, count if count <= 3 else ceil(count / 2), list[Shape]()
    around = each if each <= 5 else each - 1
    for index in range(count):
        centre = (index % across + 0.5) * pitch, (index // across + 0.5) * pitch
        spots = [dialled(n / around, 0.8 if each <= 5 else 1.08, centre) for n in range(around)]
        shapes.append(stroked("ring", circle(centre, 1.65)))
        shapes += (_counter(spot, 0.32) for spot in [*spots, centre][:each])
    return Diagram(
        Drawing(Box(0, 0, across * pitch, ceil(count / across) * pitch), shapes),
        {"kind": "groups", "groups": count, "each": each},
        N_("Counters in rings. Rings: {groups}. In each: {each}."),
    )


def _places(rows: Sequence[str], pitch: float) -> Iterator[tuple[Point, str]]:
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            yield ((x + 0.5) * pitch, (y + 0.5) * pitch), mark


def _counter(centre: Point, radius: float) -> Shape:
    return filled("counter", circle(centre, radius), GREY)
