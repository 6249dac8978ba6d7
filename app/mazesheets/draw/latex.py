"""A teacher's LaTeX as paths. Its size and depth are limited first: ziamath's time is not."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from itertools import accumulate
from threading import Lock
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, Path, Shape, moved
from mazesheets.words import N_

LATEX = re.compile(r"\\\((?P<latex>(?:(?!\\\()[^\t\n])*?)\\\)")
LONGEST, DEEPEST = 120, 4  # in characters, and in levels
WIDEST, TALLEST = 28, 7  # in ems
ENLARGED = 1.12  # the maths font's digits are then about as tall as Andika's

UNREADABLE = N_("Row {row} has LaTeX that cannot be read: {latex}")
TOO_LONG = N_("Row {row} has a formula that is too long. Shorten it, or split it in two.")
TOO_DEEP = N_("Row {row} has LaTeX that is nested too deeply. Use at most {deepest} levels.")

_ONE_AT_A_TIME = Lock()  # ziamath reads glyphs from one open file
_UNITS = 1000  # to the em
_NESTING = {"mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "menclose", "mtable"}
_NESTING |= {"mover", "munder", "munderover"}
_BRACKETS = re.compile(r"(\{|\\left\b)|(\}|\\right\b)|\\.")
# A few macros can expand without end, and the rest would be dropped without a word.
_UNSUPPORTED = re.compile(
    r"\\(def|let|(re)?new[a-z]+|Declare[A-Za-z]+|href|style|class|tag)(?![a-z])"
)


class BadLatex(ValueError):
    """Its argument is the sentence that says why."""


class Formula(NamedTuple):
    """In ems, with the baseline at 0."""

    shapes: list[Shape]
    box: Box


@lru_cache(maxsize=1024)
def formula(latex: str) -> Formula:
    # Slow to load, and most sheets have no LaTeX.
    from ziamath.config import config
    from ziamath.zmath import Latex

    tree = mathml(latex)
    config.svg2 = False  # each glyph is then a path of its own
    try:
        with _ONE_AT_A_TIME:
            maths = Latex(_with_percent_signs(latex), size=_UNITS * ENLARGED)
            picture = maths.svgxml()
        shapes = [shape for element in picture.iter() for shape in _shapes(element)]
    except Exception as error:  # it has no exception of its own
        raise BadLatex(UNREADABLE) from error
    letters = unescape("".join(tree.itertext())).split()
    if not shapes or not all(map(maths.font.glyphindex, "".join(letters))):
        raise BadLatex(UNREADABLE)
    left, top, width, height = (float(n) / _UNITS for n in picture.attrib["viewBox"].split())
    box = _around(Box(left, top, left + width, top + height), shapes)
    if box.width > WIDEST or box.height > TALLEST:
        raise BadLatex(TOO_LONG)
    return Formula(shapes, box)


def mathml(latex: str) -> Element:
    from latex2mathml.converter import convert_to_element

    if len(latex) > LONGEST:
        raise BadLatex(TOO_LONG)
    steps = (bool(opens) - bool(closes) for opens, closes in _BRACKETS.findall(latex))
    levels = [0, *accumulate(steps)]
    if levels[-1] or min(levels) < 0 or _UNSUPPORTED.search(latex):
        raise BadLatex(UNREADABLE)
    try:
        tree = convert_to_element(_with_percent_signs(latex))
    except Exception as error:  # its exceptions have no base class
        raise BadLatex(UNREADABLE) from error
    if max(_depth(tree), max(levels) - 1) > DEEPEST:
        raise BadLatex(TOO_DEEP)
    if any(map(_is_broken, tree.iter())):
        raise BadLatex(UNREADABLE)
    return tree


def _with_percent_signs(latex: str) -> str:
    """In a worksheet, 50% is never the start of a comment."""
    return re.sub(r"\\?%", r"\\%", latex)


def _is_broken(element: Element) -> bool:
    """The converter lets an unknown command through as text, and a fraction with one part."""
    is_short = element.tag in ("mfrac", "mroot", "msup", "msub") and len(element) < 2
    return is_short or "\\" in (element.text or "")


def _around(box: Box, shapes: list[Shape]) -> Box:
    """Ink can reach out of the box that ziamath gives."""
    numbers = [number for shape in shapes for _, values in shape.path for number in values]
    xs, ys = [box.left, box.right, *numbers[::2]], [box.top, box.bottom, *numbers[1::2]]
    return Box(min(xs), min(ys), max(xs), max(ys))


def _depth(element: Element) -> int:
    return (element.tag in _NESTING) + max(map(_depth, element), default=0)


def _shapes(element: Element) -> Iterator[Shape]:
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
