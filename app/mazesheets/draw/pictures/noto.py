"""The outlines of Noto Emoji's drawings (Open Font License)."""

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from numpy.typing import NDArray

from mazesheets.core.grid import Point
from mazesheets.draw.drawing import Path
from mazesheets.fonts import FONTS

# The font's two lightest weights, and how wide their lines are in its units. Lines of any other
# width lie on the straight line through the two, until details close up or break.
LIGHT, REGULAR = 300, 400
LIGHT_LINE, REGULAR_LINE = 40, 80
THINNEST_LINE, THICKEST_LINE = 27, 96

Points = NDArray[np.float64]
Loop = slice  # of the points: where it starts, then three for each curve
_reading = Lock()  # fontTools unpacks its tables on first use


class Outline(NamedTuple):
    points: Points

    def placed(self, centre: Point, across: float, down: float) -> "Outline":
        return Outline(self.points * (across, down) + centre)

    def path(self, loops: Iterable[Loop]) -> Path:
        path: Path = []
        for loop in loops:
            points = self.points[loop]
            curves = points[1:].reshape(-1, 6).tolist()
            path += ("M", tuple(points[0].tolist())), *(("C", tuple(c)) for c in curves), ("Z", ())
        return path


class Art(NamedTuple):
    """One drawing in two weights, in font units, with y down the page."""

    light: Points
    regular: Points
    loops: Sequence[Loop]
    outer_loops: Sequence[Loop]  # those around ink. Holes run the other way

    def outline(self, line: float) -> Outline:
        """Centred in a square of side 1, with lines about `line` wide."""
        width = np.clip(line * np.ptp(self.light, axis=0).max(), THINNEST_LINE, THICKEST_LINE)
        share = (width - LIGHT_LINE) / (REGULAR_LINE - LIGHT_LINE)
        points = self.light + share * (self.regular - self.light)
        low, high = points.min(axis=0), points.max(axis=0)
        return Outline((points - (low + high) / 2) / (high - low).max())

    @property
    def reach(self) -> float:
        return float(np.hypot(*self.outline(1).points.T).max())


@cache
def art_of(characters: str) -> Art:
    with _reading:
        glyph = _glyph_of(characters)
        light, regular = (_traced(glyph, weight) for weight in (LIGHT, REGULAR))
    thin, thick = (np.array(pen.points, dtype=float) * (1, -1) for pen in (light, regular))
    return Art(thin, thick, light.loops, [loop for loop in light.loops if _area(thin[loop]) > 0])


def _area(points: Points) -> float:
    (x, y), (next_x, next_y) = points.T, np.roll(points, -1, axis=0).T
    return float((x * next_y - next_x * y).sum() / 2)


@cache
def _font() -> TTFont:
    return TTFont(BytesIO(FONTS["NotoEmoji"].read_bytes()), lazy=True)


def _glyph_of(characters: str) -> str:
    """A job, such as a farmer, is a ligature of several characters."""
    first, *rest = (_font().getBestCmap()[ord(each)] for each in characters)
    if not rest:
        return str(first)
    tables = (t for lookup in _font()["GSUB"].table.LookupList.Lookup for t in lookup.SubTable)
    ligatures = (each for t in tables for each in getattr(t, "ligatures", {}).get(first, ()))
    return str(next(each.LigGlyph for each in ligatures if each.Component == rest))


def _traced(glyph: str, weight: int) -> "_CurvePen":
    glyphs = _glyphs(weight)
    glyphs[glyph].draw(pen := _CurvePen(glyphs))
    return pen


@cache
def _glyphs(weight: int) -> Any:
    return _font().getGlyphSet(location={"wght": weight})


class _CurvePen(BasePen):  # type: ignore[misc]
    """Records every piece as a cubic curve, so that both weights have the same points."""

    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.points: list[Point] = []
        self.loops: list[Loop] = []

    def _moveTo(self, point: Point) -> None:
        self._start = len(self.points)
        self.points.append(point)

    def _lineTo(self, point: Point) -> None:
        self.points += self.points[-1], point, point

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.points += first, second, end

    def _closePath(self) -> None:
        self.loops.append(slice(self._start, len(self.points)))
