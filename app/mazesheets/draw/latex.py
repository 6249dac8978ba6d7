"""A teacher's LaTeX as paths. Its size and depth are limited first: ziamath's time is not."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, Path, Shape, moved
from mazesheets.words import N_

LATEX = re.compile(r"\\\((?P<latex>.*?)\\\)")
LONGEST, DEEPEST = 120, 4
ENLARGED = 1.12  # the maths font's digits are then about as tall as Andika's

UNREADABLE = N_("Row {row} has LaTeX that cannot be read: {latex}")
TOO_LONG = N_("Row {row} has LaTeX that is too long. A formula can have {longest} characters.")
TOO_DEEP = N_("Row {row} has LaTeX that is nested too deeply. Use at most {deepest} levels.")

_UNITS = 1000  # to the em
_NESTING = {"mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "mover", "munder", "munderover"}


class BadLatex(ValueError):
    """Its argument is the sentence that says why."""


class Formula(NamedTuple):
    """In ems, with the baseline at 0."""

    shapes: list[Shape]
    box: Box


@lru_cache(maxsize=1024)
def formula(latex: str) -> Formula:
    import ziamath  # slow to load, and most sheets have no LaTeX

    mathml(latex)
    ziamath.config.svg2 = False  # each glyph is then a path of its own
    try:
        picture = ziamath.Latex(latex, size=_UNITS * ENLARGED).svgxml()
    except Exception as error:  # it has no exception of its own
        raise BadLatex(UNREADABLE) from error
    shapes = [shape for element in picture.iter() for shape in _shapes(element)]
    left, top, width, height = (float(n) / _UNITS for n in picture.attrib["viewBox"].split())
    return Formula(shapes, Box(left, top, left + width, top + height))


def mathml(latex: str) -> Element:
    from latex2mathml.converter import convert_to_element

    if len(latex) > LONGEST:
        raise BadLatex(TOO_LONG)
    try:
        tree = convert_to_element(latex)
    except Exception as error:  # its exceptions have no base class
        raise BadLatex(UNREADABLE) from error
    if _depth(tree) > DEEPEST:
        raise BadLatex(TOO_DEEP)
    return tree


def _depth(element: Element) -> int:
    return (element.tag in _NESTING) + max(map(_depth, element), default=0)


def _shapes(element: Element) -> Iterator[Shape]:
    from xml.etree.ElementTree import tostring

    if element.tag in ("path", "rect", "ellipse"):
        pen = _Pen()
        SVGPath.fromstring(tostring(element)).draw(pen)
        path = moved(pen.path, 1 / _UNITS, (0, 0))
        if "stroke" in element.attrib:
            width = float(element.get("stroke-width", 0)) / _UNITS
            yield Shape("latex", path, stroke=BLACK, width=width)
        elif path:
            yield Shape("latex", path, fill=BLACK)


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.path: Path = []

    def _moveTo(self, point: Point) -> None:
        self.path.append(("M", point))

    def _lineTo(self, point: Point) -> None:
        self.path.append(("L", point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path.append(("C", (*first, *second, *end)))

    def _closePath(self) -> None:
        self.path.append(("Z", ()))
