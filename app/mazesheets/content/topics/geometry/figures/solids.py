"""Solids, with hidden edges dashed. Lengths that run into the page are drawn at half size."""

from collections.abc import Sequence

from mazesheets.content.topics.geometry.figures.sketch import (
    Sketch,
    arc,
    fitted,
    oblong,
    polar,
    sides,
)
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.words import N_

Face = Sequence[complex]  # as drawn: anticlockwise if it faces us
INTO_THE_PAGE = polar(0.5, 40)
SQUASH = 0.36  # of a base that is seen from a little above
# By a base's sides: how far it is turned, so that no edge hides another.
TURNS = {3: 20, 4: 22, 5: 9, 6: 14, 7: 6, 8: 11}


def upright(base_sides: int, width: int, height: int, *, pointed: bool) -> Diagram:
    """A prism or a pyramid on a regular base."""
    sketch, turn = Sketch(), TURNS[base_sides]
    base = [_squashed(polar(width / 2, turn + 360 * at / base_sides)) for at in range(base_sides)]
    if pointed:
        _edges(sketch, [base[::-1], *([*side, 1j * height] for side in sides(base))])
        description = N_("A solid that rises to a point from a base with {sides} sides.")
    else:
        _edges(sketch, _prism([each + 1j * height for each in base], -1j * height))
        description = N_("A solid with two equal ends, each with {sides} sides.")
    data = {"sides": base_sides, "width": width, "height": height, "pointed": pointed}
    return sketch.diagram("solid", description, **data)


def rounded(width: int, height: int, *, pointed: bool) -> Diagram:
    """A cylinder or a cone."""
    sketch = Sketch()
    _round_body(sketch, width / 2, height, pointed=pointed)
    description = N_("A solid with two equal round ends.")
    if pointed:
        description = N_("A solid that rises to a point from a round base.")
    return sketch.diagram("round-solid", description, width=width, height=height, pointed=pointed)


def ball(width: int) -> Diagram:
    sketch = Sketch()
    sketch.disc("curved", 0, width / 2)
    _rim(sketch, width / 2)
    return sketch.diagram("ball", N_("A solid that is round all over."), width=width)


def cylinder(radius: int, height: int, labels: Sequence[str]) -> Diagram:
    """`labels` are for its radius and its height."""
    sketch = Sketch()
    size = fitted([0, complex(radius, height)], 2.8, 4.2)[1]
    _round_body(sketch, size.real, size.imag, pointed=False)
    sketch.lines("measured", [(1j * size.imag, size)], FINE)
    sketch.dot("centre", 1j * size.imag, 0.15)
    sketch.beside(size + complex(-size.real / 2, SQUASH * size.real), 1j, labels[0])
    sketch.lines(
        "pointer", [(size - size.real / 2, size + complex(-0.5, SQUASH) * size.real)], FINE
    )
    sketch.side(size.real, size, labels[1])
    description = N_("A cylinder: radius {radius}, height {height}.")
    return sketch.diagram("cylinder", description, radius=labels[0], height=labels[1])


def cuboid(width: int, height: int, depth: int, labels: Sequence[str] = ()) -> Diagram:
    """`labels` are for its width, height and depth, in that order."""
    sketch = Sketch()
    front, _ = _lying(sketch, oblong(0, complex(width, height)), depth, labels[2] if labels else "")
    for (start, end), label in zip([front[:2], (front[3], front[0])], labels, strict=False):
        sketch.side(start, end, label)
    description = N_("A solid with flat faces and square corners. Its edges measure {edges}.")
    return sketch.diagram("cuboid", description, edges=[*(labels or (width, height, depth))])


def wedge(width: int, height: int, depth: int, labels: Sequence[str]) -> Diagram:
    """A prism on a right-angled triangle. `labels` are for its width, height, depth and slope."""
    sketch = Sketch()
    front, back = _lying(sketch, [0, width, 1j * height], depth, labels[2])
    sketch.right_angle(front[0], front[1])
    sketch.side(front[0], front[1], labels[0])
    sketch.side(front[2], front[0], labels[1])
    sketch.side(front[1] + back, front[2] + back, labels[3])
    description = N_("A prism, {depth} long, on a right-angled triangle with sides of {sides}.")
    marked = [label for label in (*labels[:2], labels[3]) if label]
    return sketch.diagram("wedge", description, sides=marked, depth=labels[2])


def cubes(width: int, height: int, depth: int) -> Diagram:
    sketch, right, up, back = Sketch(), 1.25, 1.25j, 1.5 * INTO_THE_PAGE
    faces = [
        ("front", 0, right, width, up, height),
        ("top", height * up, right, width, back, depth),
        ("end", width * right, back, depth, up, height),
    ]
    for name, corner, across, columns, along, rows in faces:
        wide, long = columns * across, rows * along
        outline = [corner, corner + wide, corner + wide + long, corner + long]
        sketch.outline(name, outline, GREY if name == "end" else None)
        rules = [(corner + at * across, corner + at * across + long) for at in range(1, columns)]
        rules += [(corner + at * along, corner + at * along + wide) for at in range(1, rows)]
        sketch.lines(f"{name}-joins", rules, FINE)
    description = N_("A block of cubes: {width} wide, {height} high and {depth} deep.")
    return sketch.diagram("cubes", description, width=width, height=height, depth=depth)


def _lying(sketch: Sketch, end: Face, depth: int, depth_label: str) -> tuple[Face, complex]:
    """Draws a prism with this end towards us. Returns the end and its step back, as drawn."""
    back = depth * INTO_THE_PAGE
    points = fitted([*end, *(each + back for each in end)], 6, 5)
    front, back = points[: len(end)], points[len(end)] - points[0]
    _edges(sketch, _prism(front, back))
    sketch.side(front[1], front[1] + back, depth_label)
    return front, back


def _prism(near: Face, away: complex) -> list[Face]:
    walls = [[end, start, start + away, end + away] for start, end in sides(near)]
    return [near, [each + away for each in near[::-1]], *walls]


def _edges(sketch: Sketch, faces: Sequence[Face]) -> None:
    """An edge is in two faces, which run along it in opposite ways. It shows if either does."""
    shows = {edge: _faces_us(face) for face in faces for edge in sides(face)}
    for (start, end), is_shown in shows.items():
        if (start.real, start.imag) > (end.real, end.imag):
            continue
        if is_shown or shows[end, start]:
            sketch.lines("edge", [(start, end)])
        else:
            sketch.dashed("hidden-edge", start, end)


def _faces_us(face: Face) -> bool:
    return sum((start.conjugate() * end).imag for start, end in sides(face)) > 0


def _round_body(sketch: Sketch, radius: float, height: float, *, pointed: bool) -> None:
    _rim(sketch, radius)
    top = 0 if pointed else radius
    sketch.lines("side", [(way * radius, complex(way * top, height)) for way in (-1, 1)])
    if not pointed:
        sketch.outline("lid", [_squashed(each) + 1j * height for each in arc(0, radius, 360)])


def _rim(sketch: Sketch, radius: float) -> None:
    sketch.lines("rim", [[_squashed(each) for each in arc(0, radius, -180)]])
    behind = [_squashed(each) for each in arc(0, radius, 180)]
    sketch.lines("hidden-rim", [behind[at : at + 2] for at in range(1, len(behind) - 1, 2)], FINE)


def _squashed(point: complex) -> complex:
    return complex(point.real, SQUASH * point.imag)
