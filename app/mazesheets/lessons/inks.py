"""The colours and dashes that lessons are drawn with."""

from math import dist

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import WHITE, Path, joined, line

# Their greys lie well apart, and those that are close in grey carry a sign as well.
FILLS = {
    "unvisited": WHITE,
    "active": "#bfdcf8",
    "current": "#ffa033",
    "done": "#63b070",
    "scanned": "#fff6c2",
    "route": "#fff6c2",
    "erased": WHITE,
}
WALL, FAINT, MARK, TRAIL = "#1c1c1c", "#b4b4b4", "#c2185b", "#2f6fb0"


def dashes(start: Point, end: Point, period: float = 0.3) -> Path:
    count = max(2, round(dist(start, end) / period))

    def at(share: float) -> Point:
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    return joined(line([at((i + 0.35) / count), at((i + 0.65) / count)]) for i in range(count))


def dashed_box(box: Box) -> Path:
    corners = [box[:2], (box.right, box.top), box[2:], (box.left, box.bottom)]
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return joined(dashes(start, end, period=box.height / 2.5) for start, end in sides)
