"""Squared space in which a pupil works out answers."""

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing, Shape, joined, line
from mazesheets.layout.page import Picture

SQUARE_MM = 6
LINE_MM = 0.27
GREY = "#b0b0b0"  # pencil stands out from it, and a copier keeps it


def squared(space: Box, description: str) -> Picture:
    """As wide as `space`, with as many rows as fit from its top."""
    columns = round(space.width / SQUARE_MM)
    side = (space.width - LINE_MM) / columns
    rows = int((space.height - LINE_MM) / side)
    across = (line([(0, y), (columns, y)]) for y in range(rows + 1))
    down = (line([(x, 0), (x, rows)]) for x in range(columns + 1))
    lines = Shape("squares", joined([*across, *down]), stroke=GREY, width=LINE_MM / side)
    frame = Box(0, 0, columns, rows).grown(lines.width / 2)
    box = space._replace(bottom=space.top + frame.height * side)
    return Picture(box, Drawing(frame, [lines]), description)
