"""A pen for figures. Points are complex numbers of ems with y upwards, and angles are degrees."""

from cmath import phase, rect
from collections.abc import Iterable, Sequence
from math import ceil, degrees, radians, sin

from mazesheets.core.grid import Box, Point
from mazesheets.draw.diagram import FINE, Diagram
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, circle, joined, line, polygon
from mazesheets.layout.widths import extent

LINE, BOLD = 0.11, 0.17
CLEAR = 0.22  # between a label and a line
HALF_LABEL = 0.45  # of its height
DASH = 0.3
SQUARE = 0.65  # the side of a right angle's mark
DEGREES_A_CHORD = 9  # of an arc: at these radii it strays by 0.05 mm at most


def polar(length: float, angle: float) -> complex:
    return rect(length, radians(angle))


def unit(step: complex) -> complex:
    return step / abs(step)


def arc(centre: complex, radius: complex, sweep: float) -> list[complex]:
    """Anticlockwise from `centre + radius`."""
    count = ceil(abs(sweep) / DEGREES_A_CHORD)
    return [centre + radius * polar(1, sweep * at / count) for at in range(count + 1)]


def oblong(corner: complex, size: complex) -> list[complex]:
    return [corner, corner + size.real, corner + size, corner + 1j * size.imag]


def sides(corners: Sequence[complex]) -> list[tuple[complex, complex]]:
    return list(zip(corners, [*corners[1:], corners[0]], strict=True))


def fitted(points: Sequence[complex], width: float, height: float) -> list[complex]:
    box = Box.around([_down(point) for point in points])
    return [point * min(width / box.width, height / box.height) for point in points]


def dashes(labels: Sequence[str]) -> list[str]:
    """For a description, where an empty label must still hold its place."""
    return [label or "–" for label in labels]


class Sketch:
    """Shapes and labels, and a frame that grows to hold them."""

    def __init__(self) -> None:
        self._shapes: list[Shape] = []
        self._labels: list[Label] = []

    def lines(self, name: str, runs: Iterable[Sequence[complex]], width: float = LINE) -> None:
        if path := joined(line([*map(_down, run)]) for run in runs):
            self._shapes.append(Shape(name, path, stroke=BLACK, width=width))

    def outline(
        self, name: str, corners: Sequence[complex], fill: str | None = None, width: float = LINE
    ) -> None:
        path = polygon([*map(_down, corners)])
        self._shapes.append(Shape(name, path, fill, BLACK if width else None, width))

    def disc(self, name: str, centre: complex, radius: float, fill: str | None = None) -> None:
        self._shapes.append(Shape(name, circle(_down(centre), radius), fill, BLACK, LINE))

    def dashed(self, name: str, start: complex, end: complex) -> None:
        parts = 2 * round(abs(end - start) / DASH / 2) + 1
        step = (end - start) / parts
        dashes = [(start + at * step, start + (at + 1) * step) for at in range(0, parts, 2)]
        self.lines(name, dashes, FINE)

    def dot(self, name: str, centre: complex, radius: float = 0.26) -> None:
        self.lines(name, [(centre, centre + 0.001)], 2 * radius)

    def arrowhead(self, name: str, tip: complex, way: complex) -> None:
        self.lines(name, [(tip + way * polar(0.45, 150), tip, tip + way * polar(0.45, -150))])

    def write(self, centre: complex, text: str) -> None:
        if text:
            self._labels.append(Label(_down(centre), text, 1))

    def beside(self, point: complex, way: complex, text: str) -> None:
        """Clear of any line through `point` that is square to `way`."""
        self.write(point + unit(way) * (_reach(text, unit(way)) + CLEAR), text)

    def side(self, start: complex, end: complex, text: str) -> None:
        """Outside a shape whose corners run anticlockwise."""
        self.beside((start + end) / 2, (end - start) * -1j, text)

    def equal_sides(self, start: complex, end: complex, count: int = 1) -> None:
        along = unit(end - start)
        middles = [(start + end) / 2 + along * 0.28 * (at - (count - 1) / 2) for at in range(count)]
        self.lines("equal", [(at - 0.3j * along, at + 0.3j * along) for at in middles], FINE)

    def right_angle(self, vertex: complex, first: complex) -> None:
        """Anticlockwise from the arm through `first`."""
        arm = SQUARE * unit(first - vertex)
        self.lines("right-angle", [[vertex + arm * way for way in (1, 1 + 1j, 1j)]], FINE)

    def angle(
        self, vertex: complex, first: complex, last: complex, text: str, radius: float = 0.8
    ) -> None:
        """An arc anticlockwise between two arms, and its label as near as they leave room."""
        start, end = unit(first - vertex), unit(last - vertex)
        size = degrees(phase(end / start)) % 360
        self.lines("arc", [arc(vertex, radius * start, size)], FINE)
        way = start * polar(1, size / 2)
        from_arms = max(_reach(text, 1j * arm) for arm in (start, end)) + CLEAR / 2
        from_arc = radius + _reach(text, way) + CLEAR / 2
        self.write(vertex + way * max(from_arc, from_arms / sin(radians(min(size, 180) / 2))), text)

    def diagram(self, kind: str, description: str, **data: object) -> Diagram:
        points = [
            (at[-2] + way * shape.width / 2, at[-1] + way * shape.width / 2)
            for shape in self._shapes
            for _, at in shape.path
            for way in ((-1, 1) if at else ())
        ]
        for (x, y), text, _ in self._labels:
            half = extent(text).width / 2
            points += (x - half, y - HALF_LABEL), (x + half, y + HALF_LABEL)
        drawing = Drawing(Box.around(points).grown(FINE), self._shapes, labels=self._labels)
        return Diagram(drawing, {"kind": kind, **data}, description)


def _reach(text: str, way: complex) -> float:
    """How far a label's box goes from its centre, along a unit step."""
    return abs(way.real) * extent(text).width / 2 + abs(way.imag) * HALF_LABEL


def _down(point: complex) -> Point:
    return point.real, -point.imag
