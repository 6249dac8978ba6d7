"""A handwriting page as a picture, and as strokes for a finger."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Drawing,
    Label,
    Path,
    Shape,
    circle,
    joined,
    line,
    moved,
    polygon,
)
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.puzzles.course import Course
from mazesheets.puzzles.tracing.copybook import Help, Page, Row
from mazesheets.puzzles.tracing.figure import CRAYON, course_along
from mazesheets.puzzles.tracing.guidance import BADGE, dots_of, guides_of
from mazesheets.puzzles.tracing.ruler import path_of
from mazesheets.puzzles.tracing.strokes import BASELINE, MIDDLE_LINE, TOP_LINE, strokes_of, written

BAND, ROOM = 13, 24  # in hundredths of a capital's height: a model's strokes, and a finger's way
LEAST_CAPITAL_MM = 7
RULE, DASH, RULE_GREY = 3, 22, "#666666"
DOT, DOT_SPACING, DOT_GREY = 9, 19, "#333333"
TRACK, TRACK_GREY, START_DOT = 20, "#e8e8e8", 12
LEGIBLE_BADGE = 19  # on small letters a stroke's number grows towards this radius
CAPTION, LEAST_CAPTION_MM = 64, 4.3


class Illustration(NamedTuple):
    picture: str
    times: int = 1
    caption: str = ""


class _Letter(NamedTuple):
    """One that has its place on the page."""

    letter: str
    origin: Point
    scale: float

    def at(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def path(self) -> Path:
        return moved(joined(map(path_of, strokes_of(self.letter))), self.scale, self.origin)

    def dots(self) -> Path:
        spots = map(self.at, dots_of(self.letter, max(5, round(DOT_SPACING / self.scale))))
        return joined(line([(x, y), (x + 0.1, y)]) for x, y in spots)


@dataclass(frozen=True)
class WritingFigure:
    page: Page
    illustrations: Mapping[str, Illustration]  # by item

    @property
    def frame(self) -> Box:
        return self.page.frame

    @property
    def capital(self) -> float:
        """The height of the smallest."""
        return BASELINE * min(row.scale for row in self.page.rows)

    @property
    def corridor(self) -> float:
        return self.capital * BAND / BASELINE

    def least_unit_mm(self, solved: bool) -> float:
        return LEAST_CAPITAL_MM / self.capital

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        thinnest = THINNEST_WALL_MM / unit_mm
        shapes, labels = list[Shape](), list[Label]()
        for row in self.page.rows:
            shapes += _ruling(row, max(RULE, thinnest))
            shapes += _models(_letters(row, Help.MODEL), row.scale, thinnest)
            shapes += _to_trace(row)
        for item, box in self.page.pictures:
            name, times, caption = self.illustrations[item]
            size = min(CAPTION, 1.5 * box.width / max(1, len(caption)))
            if caption and size * unit_mm >= LEAST_CAPTION_MM and box.height > 5 * size:
                box = _no_taller_than(box, box.width + 1.5 * size)
                labels.append(Label((box.centre[0], box.bottom - 0.8 * size), caption, size))
                box = box._replace(bottom=box.bottom - 1.5 * size)
            shapes += _pictures(name, times, box, LINE_MM / unit_mm)
        return Drawing(self.frame, [shape for shape in shapes if shape.path], self.corridor, labels)

    def course(self) -> Course:
        """A leg for each stroke of each model."""
        models = [letter for row in self.page.rows for letter in _letters(row, Help.MODEL)]
        trails = [
            list(map(model.at, guide.trail))
            for model in models
            for guide in guides_of(model.letter)
            if guide.trail
        ]
        return course_along(trails, self.corridor * ROOM / BAND, self.corridor * CRAYON)


def _letters(row: Row, help: Help) -> list[_Letter]:
    return [
        _Letter(letter, (copy.x + x * row.scale, row.top_line), row.scale)
        for copy in row.copies
        if copy.help is help
        for letter, x in written(copy.text).letters
    ]


def _ruling(row: Row, width: float) -> list[Shape]:
    top, middle, base = (row.top_line + y * row.scale for y in (TOP_LINE, MIDDLE_LINE, BASELINE))
    left, right = row.left + width, row.right - width
    starts = range(ceil(left), int(right) - DASH, 2 * DASH)
    dashes = joined(line([(x, middle), (x + DASH, middle)]) for x in starts)
    return [
        Shape("guide-lines", line([(left, top), (right, top)]) + dashes, None, RULE_GREY, width),
        Shape("baseline", line([(left, base), (right, base)]), None, BLACK, width * 1.3),
    ]


def _to_trace(row: Row) -> list[Shape]:
    dotted = _letters(row, Help.DOTS)
    # With nothing to trace, only a word's first letter says where it starts.
    firsts = row._replace(copies=[copy._replace(text=copy.text[0]) for copy in row.copies])
    starts, specks = list[Path](), list[Path]()
    for each in [*dotted, *_letters(firsts, Help.START)]:
        starts += (circle(each.at(s[0][0]), START_DOT) for s in strokes_of(each.letter)[:1])
    for each in dotted:
        lone = (s[0][0] for s in strokes_of(each.letter) if s[0][0] == s[0][-1])
        specks += (circle(each.at(point), DOT * 0.8) for point in lone)
    return [
        # It hides the guide lines, where the dots would be lost on them.
        Shape("track", joined(each.path() for each in dotted), None, TRACK_GREY, TRACK),
        Shape("dots", joined(each.dots() for each in dotted), None, DOT_GREY, DOT),
        Shape("dots", joined(specks), fill=DOT_GREY),
        Shape("start", joined(starts), fill=BLACK),
    ]


def _models(models: Sequence[_Letter], scale: float, thinnest: float) -> list[Shape]:
    """Each is a dark stroke with a narrower white one on top, and its guides inside that."""
    outline, pen = joined(model.path() for model in models), max(thinnest, 2 + scale * 0.9)
    radius = min(max(BADGE * scale, LEGIBLE_BADGE), 1.3 * BADGE * scale)
    shafts, heads, badges, numbers = list[Path](), list[Path](), list[Path](), list[Path]()
    for model in models:
        for number, guide in enumerate(guides_of(model.letter), 1):
            badges.append(circle(model.at(guide.badge), radius))
            numbers.append(_numeral(number, model.at(guide.badge), radius * 1.15))
            for arrow in guide.arrows:
                shaft = list(map(model.at, arrow))
                shafts.append(line(shaft[:-1]))
                heads.append(_head(shaft[-3], shaft[-1]))
    return [
        Shape("edges", outline, None, BLACK, BAND * scale + 2 * pen),
        Shape("road", outline, None, WHITE, BAND * scale),
        Shape("dots", joined(model.dots() for model in models), None, RULE_GREY, 2 + scale),
        Shape("arrow", joined(shafts), None, BLACK, pen * 1.2),
        Shape("arrow", joined(heads), fill=BLACK),
        Shape("start", joined(badges), fill=BLACK),
        Shape("stroke-numbers", joined(numbers), None, WHITE, radius * 0.19),
    ]


def _numeral(number: int, centre: Point, height: float) -> Path:
    digit, scale = "¹" if number == 1 else str(number), height / BASELINE
    x, y = centre[0] - written(digit).box.width * scale / 2, centre[1] - height / 2
    return _Letter(digit, (x, y), scale).path()


def _head(base: Point, tip: Point) -> Path:
    (x, y), spread = base, 0.62
    dx, dy = (y - tip[1]) * spread, (tip[0] - x) * spread
    return polygon([(x + dx, y + dy), tip, (x - dx, y - dy)])


def _no_taller_than(box: Box, height: float) -> Box:
    spare = max(0, box.height - height) / 2
    return box._replace(top=box.top + spare, bottom=box.bottom - spare)


def _pictures(name: str, times: int, box: Box, pen: float) -> Iterator[Shape]:
    """In the rows that make them largest. Many small ones have finer lines."""

    def side(columns: int) -> float:
        return min(box.width / columns, box.height / ceil(times / columns))

    columns = max(range(1, times + 1), key=side)
    size, (x, y) = side(columns), box.centre
    for i in range(times):
        row, column = divmod(i, columns)
        in_row, rows = min(columns, times - row * columns), ceil(times / columns)
        centre = x + (column - (in_row - 1) / 2) * size, y + (row - (rows - 1) / 2) * size
        yield from picture(name, centre, size * 0.88, min(pen, size / 22))
