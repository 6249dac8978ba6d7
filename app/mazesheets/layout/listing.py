"""A numbered list that goes with a figure: a quiz's questions, or its answers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.layout.maths import Setting, has_maths, plain, set_text
from mazesheets.layout.maths.notation import way_of
from mazesheets.layout.maths.setting import stack
from mazesheets.layout.maths.wrapping import CENTRED, FLUSH
from mazesheets.layout.page import Block, Picture, Text, scale_to_fit
from mazesheets.layout.typeset import (
    BASELINE,
    LINE_HEIGHT,
    MM_PER_POINT,
    SMALLEST_POINTS,
    at_bottom,
    height_mm,
    isolated,
    line_count,
    tiles,
    width_mm,
)

GAP_MM = 3
LEADING_MM = 0.8  # between items
MOST_COLUMNS = 4
SIDE_SHARES = (0.2, 0.3, 0.4, 0.5)  # of the width, for a list beside the figure
NARROWEST_EMS = 12
LIST_WIDTH_MM = 130  # at least, under a figure with no paper around it
LIST_SHARE = 0.92  # of that width: a viewer without Andika may use a wider font


class Item(NamedTuple):
    text: str
    longest: str = ""  # room is kept for the longest text of any seed, so that all seeds fit


class Listing(NamedTuple):
    unsolved: Sequence[Item] = ()
    solved: Sequence[Item] = ()
    answers: Sequence[str] = ()  # alone, for a thumbnail

    def items(self, solved: bool) -> Sequence[Item]:
        return self.solved if solved else self.unsolved

    @property
    def in_a_line(self) -> str:
        return " \u2002".join(f"{n})\u00a0{isolated(a)}" for n, a in enumerate(self.answers, 1))

    def answers_under(self, space: Box, points: float) -> Block:
        """At the bottom of `space`."""
        if not has_maths(self.in_a_line):
            return at_bottom(space, self.in_a_line, "under", points)
        em = points * MM_PER_POINT
        setting = set_text(self.in_a_line, space.width / em)
        room = space._replace(top=space.bottom - setting.height * em)
        return _picture(setting, self.in_a_line, room, CENTRED)


class Listed(NamedTuple):
    space: Box  # what is left for the figure
    blocks: list[Block]


def beside(frame: Box, space: Box, items: Sequence[Item], points: float) -> Listed:
    """Under the figure or to its right, whichever leaves it larger."""
    if not items:
        return Listed(space, [])
    choices = []  # each with the width of its items
    indent = _indent(items, points)
    for columns in range(1, min(MOST_COLUMNS, len(items)) + 1):
        top = space.bottom - _columns(space, items, columns, points)[1]
        blocks, _ = _columns(space._replace(top=top), items, columns, points)
        width = tiles(space, columns, 1, GAP_MM)[0].width - indent
        choices.append((Listed(space._replace(bottom=top - GAP_MM), blocks), width))
    for share in SIDE_SHARES:
        side = space._replace(left=space.right - share * space.width)
        blocks, height = _columns(side, items, 1, points)
        if height <= space.height:
            listed = Listed(space._replace(right=side.left - GAP_MM), blocks)
            choices.append((listed, side.width - indent))
    least = max(_least_width(text, points) for item in items for text in item)
    readable = [each for each, width in choices if width >= least] or [choices[0][0]]
    return max(readable, key=lambda each: scale_to_fit(frame, each.space))


def _indent(items: Sequence[Item], points: float) -> float:
    return width_mm(f"{len(items)}) ", points)


def _least_width(text: str, points: float) -> float:
    """Narrow columns would break words and sums, and a formula cannot be broken."""
    em = points * MM_PER_POINT
    if not has_maths(text):
        return min(width_mm(text, points), NARROWEST_EMS * em)
    return em * max(min(set_text(text).width, NARROWEST_EMS), set_text(text, 1).width)


def _columns(
    space: Box, items: Sequence[Item], columns: int, points: float
) -> tuple[list[Block], float]:
    """From the top of `space`, and how high they are."""
    blocks, height = list[Block](), 0.0
    indent, per_column = _indent(items, points), ceil(len(items) / columns)
    numbered = list(enumerate(items, 1))
    for index, column in enumerate(tiles(space, columns, 1, GAP_MM)):
        left, y = column.left + indent, column.top
        for number, item in numbered[index * per_column : (index + 1) * per_column]:
            room = column._replace(left=left, top=y)
            (block, drop), (longest, _) = (_item(text, room, points) for text in item)
            first_line = Box(column.left, y + drop, left, y + drop + height_mm(1, points))
            blocks += Text(first_line, f"{number})", "pupil", points), block
            bottom = max(first_line.bottom, block.box.bottom, longest.box.bottom)
            y, height = bottom + LEADING_MM, max(height, bottom - space.top)
    return blocks, height


def _item(text: str, space: Box, points: float) -> tuple[Block, float]:
    """At the top of `space`; and how far a tall first line pushes its baseline down."""
    if not has_maths(text):
        height = height_mm(line_count(text, points, space.width), points)
        return Text(space._replace(bottom=space.top + height), text, "item", points), 0
    em = points * MM_PER_POINT
    setting = set_text(text, space.width / em, FLUSH)
    air = LINE_HEIGHT - BASELINE
    setting = setting._replace(above=max(setting.above + air, BASELINE), below=setting.below + air)
    room = space._replace(bottom=space.top + setting.height * em)
    picture = _picture(setting, text, room, FLUSH if way_of(text) == "ltr" else 1 - FLUSH)
    return picture, (setting.above - BASELINE) * em


def _picture(setting: Setting, text: str, room: Box, align: float) -> Picture:
    """As high as `room`, unless a formula is too wide for it."""
    frame = Box(0, -setting.above, setting.width, setting.below)
    em = scale_to_fit(frame, room)
    left = room.left + (room.width - frame.width * em) * align
    box = Box(left, room.top, left + frame.width * em, room.top + frame.height * em)
    return Picture(box, Drawing(frame, list(setting.shapes), labels=setting.labels), plain(text))


def with_list(picture: Picture, items: Sequence[Item]) -> Picture:
    """With the list drawn under it, for a file that has no page around the figure."""
    if not items:
        return picture
    drawing, unit_mm, frame = picture.drawing, picture.unit_mm, picture.drawing.frame
    width, em = max(picture.box.width, LIST_WIDTH_MM), SMALLEST_POINTS * MM_PER_POINT
    texts = (f"{number})\u2002{item.text}" for number, item in enumerate(items, 1))
    setting = stack([set_text(text, LIST_SHARE * width / em) for text in texts], CENTRED)
    width, size = max(width, (setting.width + 1) * em), em / unit_mm
    x, half, height = frame.centre[0], width / unit_mm / 2, (setting.height + 2) * size
    shapes, labels = setting.at((x, frame.bottom + height / 2), size)
    frame = Box(x - half, frame.top, x + half, frame.bottom + height)
    drawing = drawing._replace(
        frame=frame, shapes=[*drawing.shapes, *shapes], labels=[*drawing.labels, *labels]
    )
    return picture._replace(box=Box(0, 0, width, frame.height * unit_mm), drawing=drawing)
