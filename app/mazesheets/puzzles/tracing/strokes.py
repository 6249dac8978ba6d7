"""A letter as the strokes of a pencil, in hundredths of a capital's height."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import ceil, cos, dist, radians, sin, tan
from typing import NamedTuple

from mazesheets.core.grid import Box, Point
from mazesheets.core.masks.alphabet import parts
from mazesheets.puzzles.tracing.ruler import Ruler
from mazesheets.puzzles.tracing.school_print import FORMS, MARKS_ABOVE, MARKS_BELOW

Bend = tuple[Point, ...]  # a line's two ends, or a cubic curve's four points
Stroke = tuple[Bend, ...]  # a dot is one line of no length

TOP_LINE, MIDDLE_LINE, BASELINE = 0, 50, 100
LETTER_GAP, SPACE = 28, 10
UNDER_A_MARK = 21
OGONEK = "\u0328"
_DOTLESS = {"i": "ı", "j": "ȷ"}


class Written(NamedTuple):
    letters: list[tuple[str, float]]  # each with the x of its origin
    box: Box  # from x = 0, and at least from the top line to the baseline


def written(text: str) -> Written:
    letters, x, top, bottom = [], 0.0, float(TOP_LINE), float(BASELINE)
    for letter in text:
        box = _box_of(strokes_of(letter))
        letters.append((letter, x - box.left))
        x, top, bottom = x + box.width + LETTER_GAP, min(top, box.top), max(bottom, box.bottom)
    return Written(letters, Box(0, top, x - LETTER_GAP, bottom))


@cache
def strokes_of(letter: str) -> tuple[Stroke, ...]:
    """Of one of `alphabet.LETTERS`. Its accent comes last."""
    bare, mark = parts(letter)
    body = _read(FORMS[_DOTLESS.get(bare, bare) if mark in MARKS_ABOVE else bare])
    if not mark:
        return body
    box = _box_of(body)
    if mark in MARKS_ABOVE:
        tops = [x for x, y in _points(body) if y < box.top + 1]
        is_on_stem = bare in "Lhjklt"
        x = tops[0] if is_on_stem else box.centre[0]
        return body + _read(MARKS_ABOVE[mark], (x, box.top - UNDER_A_MARK))
    feet = [x for x, y in _points(body) if y > BASELINE - 1]
    x = max(feet) if mark == OGONEK else (min(feet) + max(feet)) / 2
    return body + _read(MARKS_BELOW[mark], (x, BASELINE))


@cache
def _box_of(strokes: tuple[Stroke, ...]) -> Box:
    xs, ys = zip(*(_points(strokes) or [(0, BASELINE), (SPACE, BASELINE)]), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _points(strokes: tuple[Stroke, ...]) -> list[Point]:
    return [point for stroke in strokes for point in Ruler(stroke).points]


def _read(form: str, origin: Point = (0, 0)) -> tuple[Stroke, ...]:
    def placed(bend: Bend) -> Bend:
        return tuple((round(origin[0] + x, 2), round(origin[1] + y, 2)) for x, y in bend)

    return tuple(tuple(map(placed, _stroke(steps))) for steps in form.split("|") if steps)


def _stroke(steps: str) -> list[Bend]:
    bends: list[Bend] = []
    pen: Point | None = None
    for step in steps.split():
        numbers = [int(number) for number in step.lstrip("@~").split(",")]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        arc = list(_arc(*points)) if step[0] == "@" else []
        if pen and step[0] == "~":
            bends.append((pen, *points))
        elif pen and dist(pen, target := arc[0][0] if arc else points[0]) > 0.5:
            bends.append((pen, target))
        bends += arc
        pen = arc[-1][-1] if arc else points[-1]
    return bends or [(points[0], points[0])]


def _arc(centre: Point, radii: Point, degrees: Point) -> Iterator[Bend]:
    """In curves of a quarter turn or less."""

    def at(angle: float, ahead: float = 0) -> Point:
        across, up = cos(angle) - ahead * sin(angle), sin(angle) + ahead * cos(angle)
        return centre[0] + radii[0] * across, centre[1] - radii[1] * up

    first, last = degrees
    count = ceil(abs(last - first) / 90)
    for a, b in pairwise(radians(first + (last - first) * i / count) for i in range(count + 1)):
        handle = 4 / 3 * tan((b - a) / 4)
        yield at(a), at(a, handle), at(b, -handle), at(b)
