"""A teacher's LaTeX as paths. Its size and depth are limited first: ziamath's time is not."""

import re
import unicodedata
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache
from itertools import accumulate, pairwise
from threading import Lock
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, tostring

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, Path, Shape, moved
from mazesheets.draw.spacing import space_out
from mazesheets.words import N_

LATEX = re.compile(r"\\\((?P<latex>(?:(?!\\\()[^\t\n])*?)\\\)")
LONGEST, DEEPEST = 120, 4  # in characters, and in levels
WIDEST, TALLEST = 28, 7  # in ems
ENLARGED = 1.12  # the maths font's digits are then about as tall as the text's

UNREADABLE = N_("Row {row} has LaTeX that cannot be read: {latex}")
TOO_LONG = N_("Row {row} has a formula that is too long. Shorten it, or split it in two.")
TOO_DEEP = N_("Row {row} has LaTeX that is nested too deeply. Use at most {deepest} levels.")

_ONE_AT_A_TIME = Lock()  # ziamath reads glyphs from one open file
_UNITS = 1000  # to the em
_NESTING = {"mfrac", "msqrt", "mroot", "msub", "msup", "msubsup", "menclose", "mtable"}
_NESTING |= {"mover", "munder", "munderover"}
_BRACKETS = re.compile(r"(\{|\\left\b)|(\}|\\right\b)|\\.")
_INSIDE_A_NUMBER = re.compile(r"(?P<words>\\(?:text|[mh]box)[a-z]* *\{[^}]*\})|(?<=\d)[,:](?=\d)")
_LOOSE_STROKE, _COMBINING_STROKE = "\u29f8", "\u0338"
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
    from ziamath.zmath import Math  # slow to load, and most sheets have no LaTeX

    tree, picture = mathml(latex), Element("svg")
    try:
        with _ONE_AT_A_TIME:
            # With no number, it would take the next of any equations that its host numbers.
            maths = Math(deepcopy(tree), size=_UNITS * ENLARGED, number="")
            maths.node.draw(0, 0, picture)
        shapes = list(_shapes(picture))
    except Exception as error:  # it has no exception of its own
        raise BadLatex(UNREADABLE) from error
    letters = "".join(tree.itertext()).split()
    if not shapes or not all(map(maths.font.glyphindex, "".join(letters))):
        raise BadLatex(UNREADABLE)
    left, right, lowest, highest = (length / _UNITS for length in maths.node.bbox)
    box = _around(Box(left, -highest, right, -lowest), shapes)
    if box.width > WIDEST or box.height > TALLEST:
        raise BadLatex(TOO_LONG)
    return Formula(shapes, box)


@lru_cache(maxsize=1024)
def mathml(latex: str) -> Element:
    """With every space that it needs. Callers share the tree, and must not change it."""
    from ziamath.tex import tex2mml
    from ziamath.zmath import denamespace

    if len(latex) > LONGEST:
        raise BadLatex(TOO_LONG)
    steps = (bool(opens) - bool(closes) for opens, closes in _BRACKETS.findall(latex))
    levels = [0, *accumulate(steps)]
    if levels[-1] or min(levels) < 0 or _UNSUPPORTED.search(latex):
        raise BadLatex(UNREADABLE)
    try:
        tree = denamespace(fromstring(tex2mml(_as_meant(latex))))
    except Exception as error:  # its exceptions have no base class
        raise BadLatex(UNREADABLE) from error
    if max(_depth(tree), max(levels) - 1) > DEEPEST:
        raise BadLatex(TOO_DEEP)
    if any(map(_is_broken, tree.iter())):
        raise BadLatex(UNREADABLE)
    for element in list(tree.iter()):
        _negate(element)
    space_out(tree)
    return tree


def _as_meant(latex: str) -> str:
    """In a worksheet, 50% starts no comment, and 1,5 and 3:30 are each one number."""
    latex = re.sub(r"\\?%", r"\\%", latex)
    if (
        latex.count("|") - latex.count(r"\|") > 2
    ):  # then || is two bars, as in |a||b|, and not "is parallel to"
        latex = re.sub(r"\|(?=\|)", "| ", latex)
    latex = latex.replace("||", r"\parallel ")
    return _INSIDE_A_NUMBER.sub(lambda found: found["words"] or f"{{{found[0]}}}", latex)


def _negate(row: Element) -> None:
    r"""The converter gives most uses of `\not` as a loose stroke before the sign."""
    for stroke, sign in pairwise(list(row)):
        if stroke.tag == "mpadded" and stroke.findtext("mtext") == _LOOSE_STROKE:
            text = "".join(sign.itertext()).replace("|", "∣")
            struck = unicodedata.normalize("NFC", text + _COMBINING_STROKE)
            row.remove(sign)
            stroke.clear()
            if len(struck) == 1:
                stroke.tag, stroke.text = "mo", struck
            else:
                stroke.tag, stroke.attrib = "menclose", {"notation": "updiagonalstrike"}
                stroke.append(sign)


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


def _shapes(picture: Element) -> Iterator[Shape]:
    """Glyphs come as paths or as uses of symbols, by a setting of ziamath's that is the host's."""
    symbols = {f"#{symbol.get('id')}": symbol for symbol in picture.iter("symbol")}
    for element in picture:
        if element.tag == "use":
            path = _used(symbols[element.attrib["href"]], element)
        elif element.tag in ("path", "rect", "ellipse") and element.get("height") != "0":
            path = _path(element)
        else:  # a bar of no height, as in a binomial, would print as a hairline
            continue
        path = moved(path, 1 / _UNITS, (0, 0))
        if "stroke" in element.attrib:
            width = float(element.get("stroke-width", 0)) / _UNITS
            yield Shape("latex", path, stroke=BLACK, width=width)
        elif path:
            yield Shape("latex", path, fill=BLACK)


def _used(symbol: Element, use: Element) -> Path:
    left, top, _, height = map(float, symbol.attrib["viewBox"].split())
    scale = float(use.attrib["height"]) / height
    offset = float(use.attrib["x"]) - left * scale, float(use.attrib["y"]) - top * scale
    return moved(_path(symbol), scale, offset)


def _path(element: Element) -> Path:
    pen = _Pen()
    SVGPath.fromstring(tostring(element)).draw(pen)
    return pen.path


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
