"""Base-ten blocks: flats in a row, and under them rods and cubes."""

from mazesheets.content.topics.everyday.figures.ink import filled, ruled, stroked
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import FINE, Diagram
from mazesheets.draw.drawing import Drawing, Shape, rectangle
from mazesheets.words import N_


def blocks(hundreds: int, tens: int, ones: int) -> Diagram:
    cube = 0.35 if hundreds else 0.52
    top, beside = 11.5 if hundreds else 0, 1.8 * tens + 0.6 * bool(tens)
    # The left, top, columns and rows of each, in cubes.
    placed = [(11.0 * n, 0.0, 10, 10) for n in range(hundreds)]
    placed += [(1.8 * n, top, 1, 10) for n in range(tens)]
    placed += [(beside + 1.8 * (n // 5), top + 9 - 2 * (n % 5), 1, 1) for n in range(ones)]
    shapes, corners = list[Shape](), []
    for x, y, columns, rows in placed:
        box = Box(x * cube, y * cube, (x + columns) * cube, (y + rows) * cube)
        corners += [box[:2], box[2:]]
        shapes.append(filled("block", rectangle(box)))
        if rows > 1:
            shapes.append(stroked("cubes", ruled(box, columns, rows)))
    return Diagram(
        Drawing(Box.around(corners).grown(FINE), shapes),
        {"kind": "base-ten", "flats": hundreds, "rods": tens, "cubes": ones},
        N_("Base-ten blocks. Flats: {flats}. Rods: {rods}. Cubes: {cubes}."),
    )
