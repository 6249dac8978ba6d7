"""Angles at a point, in polygons, at parallel lines and on a protractor. All are true to size."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from math import cos, radians, sin

from mazesheets.content.topics.geometry.figures.sketch import (
    BOLD,
    Sketch,
    arc,
    dashes,
    fitted,
    polar,
    sides,
)
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.words import N_

ARM = 3.6
PROTRACTOR = 4.2  # its radius
BETWEEN_PARALLELS = 4.2


def lone_angle(size: int, turn: int) -> Diagram:
    sketch, first, last = Sketch(), polar(ARM, turn), polar(ARM, turn + size)
    sketch.lines("arms", [(first, 0, last)], BOLD)
    if size == 90:
        sketch.right_angle(0, first)
    else:
        sketch.angle(0, first, last, "", radius=1.1)
    description = N_("An angle that opens from direction {start}° to direction {end}°.")
    return sketch.diagram("angle", description, start=turn, end=turn + size)


def at_a_point(sizes: Sequence[int], labels: Sequence[str], turn: int) -> Diagram:
    """Angles side by side. One with no label has no arc."""
    sketch, total = Sketch(), sum(sizes)
    length = 4.8 if total == 90 else ARM
    tips = [polar(length, each) for each in accumulate(sizes, initial=turn)]
    sketch.lines("arms", [(0, tip) for tip in tips])
    if total == 90:
        sketch.right_angle(0, tips[0])
    for at, (label, (first, last)) in enumerate(zip(labels, pairwise(tips), strict=True)):
        if label:
            sketch.angle(0, first, last, label, (1.4 if total == 90 else 0.8) + at % 2 * 0.25)
    description = {
        90: N_("Angles that make a right angle: {labels}."),
        180: N_("Angles on a straight line: {labels}."),
        360: N_("Angles around a point: {labels}."),
    }[total]
    if not all(labels):
        description = N_("Two straight lines cross. Going round, the angles are {labels}.")
    return sketch.diagram("angles", description, labels=dashes(labels), total=total)


def polygon_with(
    angles: Sequence[int], labels: Sequence[str], equal: Sequence[int] = (), outside: str = ""
) -> Diagram:
    """Its base joins the first two corners. `equal` are the sides to mark, counted from the base.

    `outside` labels the exterior angle at the second corner.
    """
    sketch = Sketch()
    crowded = len(angles) > 4 and all(labels)
    size = (10.5, 9.5) if crowded else (8.5, 6.5) if outside or len(angles) > 4 else (9.5, 7)
    corners = fitted(_around_a_circle(angles), *size)
    sketch.outline("outline", corners)
    for at, (corner, following) in enumerate(sides(corners)):
        if labels[at]:
            sketch.angle(corner, following, corners[at - 1], labels[at], radius=0.7)
        if at in equal:
            sketch.equal_sides(corner, following)
    data: dict[str, object] = {"labels": dashes(labels), "equal": [at + 1 for at in equal]}
    description = N_("A polygon with angles {labels}.")
    if equal:
        description = N_("A polygon with angles {labels}. Sides {equal} are equal.")
    if outside:
        sketch.lines("extension", [(corners[1], corners[1] + 2.4)])
        sketch.angle(corners[1], corners[1] + 1, corners[2], outside)
        data["outside"] = outside
        description = N_("A polygon with angles {labels}. Outside the second is {outside}.")
    return sketch.diagram("polygon", description, **data)


def _around_a_circle(angles: Sequence[int]) -> list[complex]:
    """Every side touches one circle, so the polygon closes and is convex."""
    turns = [180 - angle for angle in angles]
    normals = accumulate(turns, initial=-90 - turns[0])
    return [
        polar(1 / cos(radians(turn / 2)), normal + turn / 2)
        for turn, normal in zip(turns, normals, strict=False)
    ]


def across_parallels(slant: int, labels: Mapping[int, str]) -> Diagram:
    """Places run anticlockwise from the upper right: 0 to 3 on the lower line, 4 to 7 above."""
    sketch, way = Sketch(), polar(1, slant)
    upper = way * BETWEEN_PARALLELS / 2 / sin(radians(slant))
    _parallels(sketch, BETWEEN_PARALLELS / 2, -4.8, 4.8, -4.2)
    sketch.lines("arms", [(-upper - 1.8 * way, upper + 1.8 * way)])
    arms = [1, way, -1, -way, 1]
    for place, label in labels.items():
        vertex = upper if place > 3 else -upper
        sketch.angle(vertex, vertex + arms[place % 4], vertex + arms[place % 4 + 1], label)
    marks = dashes([labels.get(place, "") for place in range(8)])
    description = N_(
        "A line crosses two parallel lines. Anticlockwise from the upper right, "
        "the angles are {lower} at the lower one and {upper} at the upper one."
    )
    return sketch.diagram("parallels", description, lower=marks[:4], upper=marks[4:])


def bend_between_parallels(lower: int, upper: int, labels: Sequence[str]) -> Diagram:
    """`labels` are for the lower angle, the bend and the upper angle."""
    sketch, half = Sketch(), 3
    foot, head = (-polar(half / abs(sin(radians(each))), each) for each in (lower, -upper))
    left = min(foot.real, head.real) - 1
    _parallels(sketch, half, left, left + 8.5, left + 7.8)
    sketch.lines("arms", [(foot, 0, head)])
    sketch.angle(foot, foot + 1, 0, labels[0])
    sketch.angle(0, head, foot, labels[1])
    sketch.angle(head, 0, head + 1, labels[2])
    description = N_("A bent line joins two parallel lines. From below, its angles are {labels}.")
    return sketch.diagram("bend", description, labels=[*labels])


def _parallels(sketch: Sketch, half_gap: float, left: float, right: float, arrow: float) -> None:
    for y in (-half_gap, half_gap):
        sketch.lines("arms", [(complex(left, y), complex(right, y))])
        sketch.arrowhead("parallel", complex(arrow, y), 1)


def on_a_protractor(start: int, end: int, *, from_left: bool) -> Diagram:
    sketch = Sketch()

    def at(reading: int, radius: float = PROTRACTOR) -> complex:
        return polar(radius, 180 - reading if from_left else reading)

    first, last = (at(end), at(start)) if from_left else (at(start), at(end))
    sketch.outline("angle", [0, *arc(0, first * 0.35, end - start)], GREY, FINE)
    sketch.outline("protractor", arc(0, PROTRACTOR, 180), width=FINE)
    depths = {mark: 0.3 if mark % 10 else 0.55 if mark % 30 else 0.9 for mark in range(5, 180, 5)}
    sketch.lines("marks", [(at(n), at(n, PROTRACTOR - deep)) for n, deep in depths.items()], FINE)
    for reading in range(0, 181, 30):
        sketch.beside(at(reading), at(reading), str(reading))
    sketch.lines("arms", [(first, 0, last)], BOLD)
    description = N_("A protractor with a mark every 5°. The arms are at marks {marks}.")
    return sketch.diagram("protractor", description, marks=[start // 5, end // 5], left=from_left)
