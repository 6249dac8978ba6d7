"""Boxes as a picture, in ems. Each answer is a tag threaded on its own arrow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import (
    BLACK,
    WHITE,
    Drawing,
    Label,
    Shape,
    circle,
    line,
    polygon,
    rounded,
)
from mazesheets.layout.maths import Setting, set_text
from mazesheets.puzzles.boxes.blanks import blanks_for, sign_of
from mazesheets.puzzles.boxes.board import Arrow, Board
from mazesheets.puzzles.boxes.fitting import (
    ABOVE_BLANKS,
    BANNER,
    BESIDE,
    FIRST_LANE,
    HALF_HEAD,
    HEAD,
    LEAST_EM_MM,
    MARGIN,
    PADDING,
    STUB,
    TOKEN_RADIUS,
    TOKEN_REACH,
    Form,
    Layout,
    Wording,
    layout_in,
    tag_size,
    texts_of,
)

A4_SPACE = Box(0, 0, 188, 225)  # in mm, for a figure with no paper around it
THIN, LINE, BOLD, HEAVY = 0.05, 0.09, 0.18, 0.32
CORNER = 0.45
TAG_CORNER = 0.25  # nearly square, so that only tokens are circles
# Black text stays clear on each of these in a black and white copy.
SHADE, ROUTE, FADED = "#e8e8e8", "#ffcf9e", "#a8a8a8"

Ink = Shape | Label


@dataclass(frozen=True)
class BoxesFigure:
    board: Board
    wording: Wording
    wanted_em_mm: float = LEAST_EM_MM  # its words are this large, if there is room
    space: Box = A4_SPACE
    is_key: bool = False
    corridor = 1

    def within(self, space: Box, is_key: bool) -> "BoxesFigure":
        return replace(self, space=space, is_key=is_key)

    @cached_property
    def layout(self) -> Layout:
        last_resorts = [Form.ANSWERS_ONLY] if self.is_key and not self.wording.marks else BESIDE
        forms = [Form.ANSWERS_ON_ARROWS, Form.LETTERS_ON_ARROWS, *last_resorts]
        return layout_in(self.space, self.board, self.wording, forms, self.wanted_em_mm)

    @property
    def frame(self) -> Box:
        return self.layout.frame

    @cached_property
    def boxes(self) -> list[Box]:
        return [self.layout.box(*place) for place in self.board.places]

    def ends_of(self, number: int) -> tuple[Point, Point]:
        """Of an arrow with a tag. An upright one and its tag keep clear of the token under them."""
        arrow, (width, _) = self.board.arrows[number], tag_size(self.layout.tags[number])
        box, is_beside = self.boxes[arrow.tail], self.layout.form in BESIDE
        is_two_way = self.board.is_two_way(arrow)
        is_second = is_two_way and arrow.tail > arrow.head
        if is_beside:
            indent = FIRST_LANE + is_second * (box.width - TOKEN_REACH) / 2
        elif is_two_way:  # the first points down, so its head keeps its tag above the token
            first = max(FIRST_LANE, box.width / 4)
            indent = first + is_second * (box.width - first) * 2 / 3
        else:
            indent = max(box.width, 2 * TOKEN_REACH + width) / 2
        drop = is_two_way * box.height / (4 if is_second else -4)
        return _ends(box, self.boxes[arrow.head], indent, drop)

    def tag_centre(self, number: int) -> Point:
        (width, _), (tail, tip) = tag_size(self.layout.tags[number]), self.ends_of(number)
        if self.layout.form in BESIDE and tail[0] == tip[0]:
            return tail[0] + HALF_HEAD + width / 2, (tail[1] + tip[1]) / 2
        return _towards(tail, tip, (dist(tail, tip) - HEAD + STUB) / 2)

    def least_unit_mm(self, solved: bool) -> float:
        return LEAST_EM_MM

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        boxes, ink = self.boxes, list[Ink]()
        if self.layout.tags:
            ink += _banner(boxes[0], self.wording.start)
        texts = texts_of(self.board, self.wording, self.layout.form, self.layout.line_width)
        for number, box in enumerate(boxes):
            ink += self._box(number, box, texts[number], solved)
        for number, arrow in enumerate(self.board.arrows):
            ink += self._arrow(number, arrow, boxes, solved)
        if (message := self.wording.message) and self.layout.tags:
            (across, down), frame = self.layout.blanks, self.frame
            centre = frame.centre[0], frame.bottom - MARGIN - (down - ABOVE_BLANKS) / 2
            ink += _written(blanks_for(message, across, solved), centre)
        shapes = [each for each in ink if isinstance(each, Shape)]
        return Drawing(self.frame, shapes, 1, [each for each in ink if isinstance(each, Label)])

    def _box(self, number: int, box: Box, text: Setting, solved: bool) -> Iterator[Ink]:
        route = self.board.route
        fill = ROUTE if solved and number in route else SHADE if number == route[-1] else WHITE
        weight = BOLD if number in (route if solved else (route[0], route[-1])) else LINE
        yield Shape("box", rounded(box, CORNER), fill, BLACK, weight)
        x, y = box.centre
        if self.layout.tags and (token := self.wording.tokens[number]):
            y = max(y, box.top + TOKEN_RADIUS + PADDING[1] + text.height / 2)
            centre = box.left + TOKEN_REACH - TOKEN_RADIUS - 0.15, box.top
            yield Shape("token", circle(centre, TOKEN_RADIUS), SHADE, BLACK, THIN)
            yield from _written(sign_of(token), centre)
        yield from _written(text, (x, y))

    def _arrow(self, number: int, arrow: Arrow, boxes: list[Box], solved: bool) -> Iterator[Ink]:
        is_marked = solved and arrow.is_right
        is_on_route = is_marked and arrow.tail in self.board.route
        colour = FADED if solved and not is_on_route else BLACK
        weight = HEAVY if is_on_route else LINE
        if not (tags := self.layout.tags):
            if is_on_route:
                yield from _pointer(*_ends(boxes[arrow.tail], boxes[arrow.head]), colour, weight)
            return
        (width, height), (tail, tip) = tag_size(tags[number]), self.ends_of(number)
        yield from _pointer(tail, tip, colour, weight)
        x, y = self.tag_centre(number)
        tag = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        fill = ROUTE if is_on_route else SHADE if is_marked else WHITE
        yield Shape("tag", rounded(tag, TAG_CORNER), fill, colour, BOLD if is_on_route else THIN)
        yield from _written(tags[number], (x, y))


def _banner(start: Box, word: str) -> Iterator[Ink]:
    """A tab on top of the first box."""
    text, left = set_text(word), start.left + TOKEN_REACH + 0.1
    tab = Box(left, start.top - BANNER, left + text.width + 2 * PADDING[0], start.top)
    yield Shape("start", rounded(tab, TAG_CORNER), SHADE, BLACK, BOLD)
    yield from _written(text, tab.centre)


def _written(text: Setting, centre: Point) -> Iterator[Ink]:
    shapes, labels = text.at(centre, 1)
    yield from shapes
    yield from labels


def _ends(tail: Box, head: Box, indent: float = 0, drop: float = 0) -> tuple[Point, Point]:
    """Side to side, or corner to corner.

    An upright one may stand `indent` from the left, and a level one `drop` under the middle.
    """
    inset = CORNER * 0.3 if tail.left != head.left and tail.top != head.top else 0

    def facing(box: Box, other: Box) -> Point:
        x, y = box.left + (indent or box.width / 2), box.centre[1] + drop
        if other.left != box.left:
            x = box.left + inset if other.left < box.left else box.right - inset
        if other.top != box.top:
            y = box.top + inset if other.top < box.top else box.bottom - inset
        return x, y

    return facing(tail, head), facing(head, tail)


def _pointer(tail: Point, tip: Point, colour: str, weight: float) -> Iterator[Shape]:
    (x, y), tip = _towards(tip, tail, HEAD), _towards(tip, tail, 0.08)
    scale = HALF_HEAD / dist(tail, tip)
    dx, dy = (tail[1] - tip[1]) * scale, (tip[0] - tail[0]) * scale
    yield Shape("arrow", line([tail, (x, y)]), None, colour, weight)
    yield Shape("head", polygon([(x + dx, y + dy), tip, (x - dx, y - dy)]), colour)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
