"""Scales to read: a number line, a ruler, a dial, a jug and a thermometer."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple

from mazesheets.content.topics.everyday.figures.ink import (
    BOLD,
    DIGIT,
    dialled,
    filled,
    stroked,
)
from mazesheets.core.grid import Box, Point
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.draw.drawing import (
    BLACK,
    HALF_CAP_HEIGHT,
    Drawing,
    Label,
    Shape,
    circle,
    line,
    polygon,
    rectangle,
)
from mazesheets.words import N_

LENGTH = 9.6  # of a number line or a ruler
HEIGHT = 7  # of an upright scale
SWEEP = 2 / 3  # of a dial, in turns


class Scale(NamedTuple):
    """Evenly spaced marks, of which the first and the last have numbers."""

    numbers: tuple[str, ...]  # evenly spaced too. The one that is asked for may be empty
    parts: int  # between two numbers
    pointer: int  # the mark that is pointed at, from 0
    unit: str = ""

    @property
    def last(self) -> int:
        return (len(self.numbers) - 1) * self.parts


def number_line(scale: Scale) -> Diagram:
    x = LENGTH * scale.pointer / scale.last
    shapes, labels = _marked(scale, lambda along, out: (LENGTH * along, out - 0.25))
    head = polygon([(x, -0.4), (x - 0.32, -1.05), (x + 0.32, -1.05)])
    shapes += [
        stroked("line", line([(-0.3, 0), (LENGTH + 0.3, 0)])),
        Shape("pointer", head, fill=BLACK),
        stroked("shaft", line([(x, -1), (x, -1.6)]), BOLD),
    ]
    left, right = (max(_half_width(scale.numbers[end]), 0.4) for end in (0, -1))
    frame = Box(-left, -1.7, LENGTH + right, 1.5)
    return _diagram("number-line", scale, Drawing(frame, shapes, labels=labels))


def ruler(scale: Scale, start: int) -> Diagram:
    """A pencil lies along it, from the mark `start` to the pointer."""
    left, right = (LENGTH * mark / scale.last for mark in (start, scale.pointer))
    shapes, labels = _marked(scale, lambda along, out: (LENGTH * along, 1.3 * out))
    top, tip, foot, neck = -1.3, -0.9, -0.5, right - 0.8
    body = [(left, top), (neck, top), (right, tip), (neck, foot), (left, foot)]
    guides = line([(left, foot), (left, 0)]) + line([(right, tip), (right, 0)])
    shapes += [
        stroked("ruler", rectangle(Box(-0.6, 0, LENGTH + 0.6, 3.15))),
        filled("pencil", polygon(body), GREY),
        filled("point", polygon(body[1:4])),
        stroked("guides", guides),
    ]
    labels.append(Label((LENGTH / 2, 2.5), scale.unit, 1))
    return Diagram(
        Drawing(Box(-0.6, top, LENGTH + 0.6, 3.15).grown(FINE), shapes, labels=labels),
        {"kind": "ruler", **_data(scale), "start": start},
        N_("A pencil on a ruler starts at {number} and ends at the ? among these marks: {marks}"),
        {"number": scale.numbers[start // scale.parts], "marks": _marks_in_words(scale)},
    )


def dial(scale: Scale) -> Diagram:
    def place(along: float, out: float) -> Point:
        return dialled(SWEEP * (along - 0.5), 2.3 + out)

    shapes, labels = _marked(scale, place)
    body = Box(-5.1, -4.3, 5.1, 2.7)
    pan = [(-4, -5.4), (4, -5.4), (3.2, -4.7), (0.6, -4.7), (0.6, -4.3), (-0.6, -4.3)]
    shapes += [
        stroked("body", rectangle(body), BOLD),
        filled("pan", polygon([*pan, (-0.6, -4.7), (-3.2, -4.7)]), GREY),
        stroked("pointer", line([place(scale.pointer / scale.last, -0.1), (0, 0)]), BOLD),
        Shape("pivot", circle((0, 0), 0.24), fill=BLACK),
    ]
    labels.append(Label((0, 1.6), scale.unit, 1))
    frame = body._replace(top=-5.4).grown(BOLD)
    return _diagram("dial", scale, Drawing(frame, shapes, labels=labels))


def jug(scale: Scale) -> Diagram:
    level, top = -HEIGHT * scale.pointer / scale.last, -HEIGHT - 0.9
    marks, labels = _marked(scale, lambda along, out: (-out, -HEIGHT * along))
    handle = [(4.2, top + 1), (5.5, top + 1), (5.5, top + 4), (4.2, top + 5.2)]
    shapes = [
        Shape("level", rectangle(Box(0, level, 4.2, 0)), fill=GREY),
        stroked("surface", line([(0, level), (4.2, level)])),
        stroked("jug", polygon([(-0.6, top), (0, top + 0.5), (0, 0), (4.2, 0), (4.2, top)]), BOLD),
        stroked("handle", line(handle), BOLD),
    ]
    labels.append(Label((2.1, top + 0.75), scale.unit, 1))
    frame = Box(-0.8 - 2 * _half_width(scale.numbers[-1]), top, 5.5, 0.45).grown(BOLD)
    return _diagram("jug", scale, Drawing(frame, shapes + marks, labels=labels))


def thermometer(scale: Scale) -> Diagram:
    level, top = -HEIGHT * scale.pointer / scale.last, -HEIGHT - 0.5
    marks, labels = _marked(scale, lambda along, out: (-out, -HEIGHT * along))
    shapes = [
        filled("level", rectangle(Box(0, level, 0.8, 0.8)), GREY),
        stroked("tube", rectangle(Box(0, top, 0.8, 0.8))),
        filled("bulb", circle((0.4, 1.1), 0.7), GREY),
    ]
    labels.append(Label((1.9, -HEIGHT), scale.unit, 1))
    frame = Box(-2.8, top - 0.1, 2.8, 1.9)
    return _diagram("thermometer", scale, Drawing(frame, shapes + marks, labels=labels))


def _marked(
    scale: Scale, place: Callable[[float, float], Point]
) -> tuple[list[Shape], list[Label]]:
    """`place` is given a share of the scale, and a distance out from it towards the numbers."""
    shapes, labels = [], []
    for mark in range(scale.last + 1):
        along, (whole, part) = mark / scale.last, divmod(mark, scale.parts)
        is_halfway = 2 * part == scale.parts > 2
        start, end = place(along, 0), place(along, 0.5 if is_halfway else 0.36 if part else 0.62)
        shapes.append(stroked("mark", line([start, end])))
        if not part and (text := scale.numbers[whole]):
            dx, dy = ((b - a) / dist(start, end) for a, b in zip(start, end, strict=True))
            reach = abs(dx) * (_half_width(text) + 0.15) + abs(dy) * (HALF_CAP_HEIGHT + 0.3)
            labels.append(Label((end[0] + dx * reach, end[1] + dy * reach), text, 1))
    return shapes, labels


def _half_width(text: str) -> float:
    return DIGIT * len(text) / 2


def _diagram(kind: str, scale: Scale, drawing: Drawing) -> Diagram:
    description = N_("A scale. The ? is the place to read among these marks: {marks}")
    details = {"marks": _marks_in_words(scale)}
    return Diagram(drawing, {"kind": kind, **_data(scale)}, description, details)


def _data(scale: Scale) -> dict[str, object]:
    return scale._asdict() | {"numbers": list(scale.numbers)}


def _marks_in_words(scale: Scale) -> str:
    """From the number before the pointer to the one after it."""
    marks = ["•"] * (scale.last + 1)
    marks[:: scale.parts], marks[scale.pointer] = scale.numbers, "?"
    first = max(scale.pointer - 1, 0) // scale.parts * scale.parts
    last = (scale.pointer // scale.parts + 1) * scale.parts
    return " ".join([*marks[first : last + 1], scale.unit]).strip()
