"""Flat shapes, drawn to scale."""

from collections import Counter
from collections.abc import Sequence

from mazesheets.content.topics.geometry.figures.sketch import (
    BOLD,
    Sketch,
    dashes,
    fitted,
    oblong,
    polar,
    sides,
    unit,
)
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.words import N_

Corners = Sequence[tuple[int, int]]  # anticlockwise
CELL = 1.3
RADIUS = 3.3


def plain_shape(corners: Corners, turn: int, *, marked: bool = False) -> Diagram:
    """`marked` shows equal sides and right angles."""
    sketch = Sketch()
    points = fitted([complex(*each) * polar(1, turn) for each in corners], 7, 5)
    sketch.outline("outline", points, GREY)
    if marked:
        _mark_properties(sketch, points)
    description = N_("A shape with corners at x = {x} and y = {y}, turned by {turn}°.")
    return sketch.diagram("shape", description, **_axes(corners), turn=turn)


def _mark_properties(sketch: Sketch, corners: Sequence[complex]) -> None:
    edges = sides(corners)
    lengths = [abs(end - start) for start, end in edges]
    firsts = [next(each for each in lengths if abs(each - own) < 0.05) for own in lengths]
    repeated = [length for length, count in Counter(firsts).items() if count > 1]
    for at, (start, end) in enumerate(edges):
        if firsts[at] in repeated:
            sketch.equal_sides(start, end, repeated.index(firsts[at]) + 1)
        if abs(unit(corners[at - 1] - start) / unit(end - start) - 1j) < 0.01:
            sketch.right_angle(start, end)


def disc(radius: int) -> Diagram:
    """`radius` is in quarters of an em."""
    sketch = Sketch()
    sketch.disc("outline", 0, radius / 4, GREY)
    return sketch.diagram("disc", N_("A flat shape that is round all over."), radius=radius)


def measured_shape(corners: Corners, labels: Sequence[str]) -> Diagram:
    """With a label, which may be empty, for the side that leaves each corner."""
    sketch = Sketch()
    _labelled(sketch, fitted([complex(*each) for each in corners], 6, 4.5), labels)
    description = N_("A shape with square corners. Going round, its sides are {labels}.")
    return sketch.diagram("measured-shape", description, labels=dashes(labels))


def rectangle(width: int, height: int, labels: Sequence[str]) -> Diagram:
    """`labels` are for its width and height."""
    sketch, corners = Sketch(), fitted(oblong(0, complex(width, height)), 6, 3.6)
    _labelled(sketch, corners, [*labels, "", ""])
    sketch.right_angle(corners[0], corners[1])
    description = N_("A rectangle with sides of {labels}.")
    return sketch.diagram("rectangle", description, labels=[*labels])


def right_triangle(legs: complex, turn: int, labels: Sequence[str], angle: str = "") -> Diagram:
    """`labels` are for its base, hypotenuse and height; `angle` is between the first two."""
    sketch = Sketch()
    upright = [0, legs.real, 1j * legs.imag]
    corners = fitted([each * polar(1, turn) for each in upright], *(7, 6) if angle else (6, 4.8))
    _labelled(sketch, corners, labels)
    sketch.right_angle(corners[0], corners[1])
    base, hypotenuse, height = dashes(labels)
    data = {"base": base, "hypotenuse": hypotenuse, "height": height}
    description = N_(
        "A right-angled triangle: base {base}, height {height}, hypotenuse {hypotenuse}."
    )
    if angle:
        sketch.angle(corners[1], corners[2], corners[0], angle, radius=1.1)
        data["angle"] = angle
        description = N_(
            "A right-angled triangle: base {base}, height {height}, hypotenuse {hypotenuse}. "
            "The angle opposite the height is {angle}."
        )
    return sketch.diagram("right-triangle", description, **data)


def leaning_shape(base: int, top: int, lean: int, height: int, labels: Sequence[str]) -> Diagram:
    """A trapezium whose top starts `lean` to the right of its base; with no top, a triangle.

    `labels` are for its base, top, left side and height. The height stands outside, to have room.
    """
    sketch, apex = Sketch(), complex(lean, height)
    corners = fitted([0, base, apex + top, apex], 5.6, 4.5)
    base_label, top_label, side_label, height_label = labels
    sketch.outline("outline", corners if top else corners[:3], GREY)
    for (start, end), label in zip(
        sides(corners), (base_label, "", top_label, side_label), strict=True
    ):
        if label:
            sketch.side(start, end, label)
    foot = complex(max(each.real for each in corners) + 0.9)
    head = foot + 1j * corners[2].imag
    sketch.dashed("guide", corners[1], foot)
    sketch.dashed("guide", corners[2], head)
    sketch.lines("height", [(foot, head)], FINE)
    sketch.right_angle(foot, head)
    sketch.side(foot, head, height_label)
    data = {"base": base_label, "side": side_label, "height": height_label}
    if not top:
        description = N_("A triangle: base {base}, sloping side {side}, height {height}.")
        return sketch.diagram("triangle", description, **data, lean=lean)
    description = N_("Parallel sides of {base} and {top}, sloping side {side}, height {height}.")
    return sketch.diagram("trapezium", description, **data, top=top_label or base_label)


def similar_pair(sizes: Sequence[complex], labels: Sequence[str], corners: int) -> Diagram:
    """Two rectangles or right-angled triangles. `labels` are for each one's width and height."""
    sketch, left = Sketch(), 0.0
    for at, size in enumerate(fitted([0, *sizes], 4.6, 4.6)[1:]):
        box = oblong(left, size)
        points = box if corners == 4 else [box[0], box[1], box[3]]
        _labelled(sketch, points, [labels[2 * at], *[""] * (corners - 2), labels[2 * at + 1]])
        left += size.real + 2.1
    description = N_("Two similar shapes. Width and height: {first}; then {second}.")
    return sketch.diagram("similar", description, first=[*labels[:2]], second=[*labels[2:]])


def circle(label: str, *, across: bool) -> Diagram:
    sketch = Sketch()
    sketch.disc("outline", 0, RADIUS)
    sketch.lines("measured", [(-RADIUS if across else 0, RADIUS)])
    sketch.dot("centre", 0, 0.18)
    sketch.beside(0.1j if across else RADIUS / 2 - 0.1, 1j, label)
    if across:
        return sketch.diagram("circle", N_("A circle, {diameter} across."), diameter=label)
    return sketch.diagram("circle", N_("A circle, {radius} from centre to edge."), radius=label)


def on_squares(corners: Corners, columns: int, rows: int) -> Diagram:
    sketch, points = Sketch(), [CELL * complex(*each) for each in corners]
    sketch.outline("shading", points, GREY, width=0)
    rules = [(complex(x, 0), complex(x, rows)) for x in range(columns + 1)]
    rules += [(complex(0, y), complex(columns, y)) for y in range(rows + 1)]
    sketch.lines("grid", [(CELL * start, CELL * end) for start, end in rules], FINE)
    sketch.outline("outline", points, width=BOLD)
    description = N_("A shape on squared paper, with corners at x = {x} and y = {y}.")
    return sketch.diagram("squares", description, **_axes(corners))


def _labelled(sketch: Sketch, corners: Sequence[complex], labels: Sequence[str]) -> None:
    sketch.outline("outline", corners, GREY)
    for (start, end), label in zip(sides(corners), labels, strict=True):
        sketch.side(start, end, label)


def _axes(corners: Corners) -> dict[str, list[int]]:
    return {"x": [x for x, _ in corners], "y": [y for _, y in corners]}
