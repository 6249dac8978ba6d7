"""A numbered list that goes with a figure: a quiz's questions, or its answers."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.layout.item import AFTER_A_LETTER, Item, in_order, set_item
from mazesheets.layout.maths import illustrated, plain
from mazesheets.layout.maths.notation import RIGHT_TO_LEFT_MARK, has_maths
from mazesheets.layout.maths.setting import Setting, run, stack
from mazesheets.layout.maths.wrapping import CENTRED, FLUSH, set_text
from mazesheets.layout.page import Block, Picture, Text, scale_to_fit
from mazesheets.layout.typeset import (
    BASELINE,
    MM_PER_POINT,
    SMALLEST_POINTS,
    at_bottom,
    height_mm,
    isolated,
    labels_of,
    line_count,
    tiles,
    width_mm,
)
from mazesheets.layout.widths import ems

GAP_MM = 3
LEADING_MM = 0.8  # between items
ROOMY_LEADING_MM = 3  # on a page of their own
MOST_COLUMNS = 4
SIDE_SHARES = (0.2, 0.3, 0.4, 0.5)  # of the width, for a list beside the figure
NARROWEST_EMS, REMARK_EMS = 12, 19
LIST_WIDTH_MM = 130  # at least, under a figure with no paper around it
AIR = 0.26  # in ems, above and below an item that is drawn
LIST_SHARE = 0.92  # of that width: a viewer without our font may use a wider font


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
    least = max(
        _least_width(each, points) for item in items for each in (item, item.longest) if each
    )
    readable = [each for each, width in choices if width >= least] or [choices[0][0]]
    return max(readable, key=lambda each: scale_to_fit(frame, each.space))


def by_the_sheet(space: Box, items: Sequence[Item], points: float) -> list[list[Block]]:
    """The list alone, in `space` on as many pages as it takes. Figures may share one in columns."""
    pages = list(_down_the_pages(space, items, points))
    if pages[1:] and any(item.figure for item in items):
        least = _indent(items, points) + max(_least_width(item, points) for item in items)
        for columns in range(2, MOST_COLUMNS + 1):
            blocks, height = _columns(space, items, columns, points)
            if height <= space.height and tiles(space, columns, 1, GAP_MM)[0].width >= least:
                return [blocks]
    return pages


def _down_the_pages(space: Box, items: Sequence[Item], points: float) -> Iterator[list[Block]]:
    """No item is split between two."""
    blocks, y, indent = list[Block](), space.top, _indent(items, points)
    for number, item in enumerate((each._replace(longest=None) for each in items), 1):
        placed, bottom = _numbered(number, item, space._replace(top=y), indent, points)
        if blocks and bottom > space.bottom:
            yield blocks
            blocks = []
            placed, bottom = _numbered(number, item, space, indent, points)
        blocks += placed
        y = bottom + ROOMY_LEADING_MM
    yield blocks


def _indent(items: Sequence[Item], points: float) -> float:
    return width_mm(f"{len(items)}) ", points)


def _least_width(item: Item, points: float) -> float:
    """Narrow columns would break words, sums and choices, and a formula cannot be broken."""
    em, text = points * MM_PER_POINT, item.text
    if item.figure or has_maths(text):
        narrowest = illustrated(set_text(text, 1), item.figure, FLUSH)
        least = max(min(set_text(text).width, NARROWEST_EMS), narrowest.width)
    else:
        least = min(ems(text), NARROWEST_EMS)
    least = max([least, *(min(set_text(each).width, REMARK_EMS) for each in item.remarks)])
    return em * max([least, *(set_text(f"({a})  {answer}").width for a, answer in item.choices)])


def _columns(
    space: Box, items: Sequence[Item], columns: int, points: float
) -> tuple[list[Block], float]:
    """From the top of `space`, and how high they are."""
    blocks, height = list[Block](), 0.0
    indent, per_column = _indent(items, points), ceil(len(items) / columns)
    numbered = list(enumerate(items, 1))
    for index, column in enumerate(tiles(space, columns, 1, GAP_MM)):
        y = column.top
        for number, item in numbered[index * per_column : (index + 1) * per_column]:
            placed, bottom = _numbered(number, item, column._replace(top=y), indent, points)
            blocks += placed
            y, height = bottom + LEADING_MM, max(height, bottom - space.top)
    return blocks, height


def _numbered(
    number: int, item: Item, space: Box, indent: float, points: float
) -> tuple[list[Block], float]:
    """At the top of `space`, with its number where its reading starts; and where it ends."""
    if item.is_from_the_right:
        room, mark = space._replace(right=space.right - indent), f"{RIGHT_TO_LEFT_MARK}{number})"
        margin = space._replace(left=room.right)
    else:
        room, mark = space._replace(left=space.left + indent), f"{number})"
        margin = space._replace(right=room.left)
    block, drop = _item(item, room, points)
    longest = _item(item.longest, room, points)[0] if item.longest else block
    margin = margin._replace(top=space.top + drop, bottom=space.top + drop + height_mm(1, points))
    bottom = max(margin.bottom, block.box.bottom, longest.box.bottom)
    words: Sequence[Block] = [block]
    if isinstance(block, Picture) and item.is_from_the_right and not item.is_drawn:
        words = list(map(_flush_right, labels_of(block)))
    return [Text(margin, mark, "pupil", points), *words], bottom


def _flush_right(label: Text) -> Text:
    """Room for such scripts is generous, so words in the middle of theirs would look indented."""
    right = label.box.centre[0] + run(label.text).width * label.points * MM_PER_POINT / 2
    box = label.box._replace(left=right - label.box.width, right=right)
    return label._replace(box=box, role="item")


def _item(item: Item, space: Box, points: float) -> tuple[Block, float]:
    """At the top of `space`; and how far a tall first line pushes its baseline down."""
    if not (item.choices or item.is_drawn):
        height = height_mm(line_count(item.text, points, space.width), points)
        return Text(space._replace(bottom=space.top + height), item.text, "item", points), 0
    em = points * MM_PER_POINT
    setting = set_item(item, space.width / em)
    setting = setting._replace(above=max(setting.above + AIR, BASELINE), below=setting.below + AIR)
    room = space._replace(bottom=space.top + setting.height * em)
    picture = _picture(setting, item.spoken, room, 1 - FLUSH if item.is_from_the_right else FLUSH)
    return picture, (setting.above - BASELINE) * em


def _picture(setting: Setting, text: str, room: Box, align: float) -> Picture:
    """As high as `room`, unless a formula is too wide for it."""
    frame = Box(0, -setting.above, setting.width, setting.below)
    em = scale_to_fit(frame, room)
    left = room.left + (room.width - frame.width * em) * align
    box = Box(left, room.top, left + frame.width * em, room.top + frame.height * em)
    return Picture(box, Drawing(frame, setting.shapes, labels=setting.labels), plain(text))


def _with_number(number: int, item: Item, width: float) -> Setting:
    mark = run(f"({number}" if item.is_from_the_right else f"{number})")
    words = set_item(item, width - mark.width - 2 * AFTER_A_LETTER.width)
    return in_order(item, [mark, AFTER_A_LETTER, AFTER_A_LETTER, words])


def with_list(picture: Picture, items: Sequence[Item]) -> Picture:
    """With the list drawn under it, for a file that has no page around the figure."""
    if not items:
        return picture
    drawing, unit_mm, frame = picture.drawing, picture.unit_mm, picture.drawing.frame
    width, em = max(picture.box.width, LIST_WIDTH_MM), SMALLEST_POINTS * MM_PER_POINT
    room = LIST_SHARE * width / em
    lines = [_with_number(number, item, room) for number, item in enumerate(items, 1)]
    setting = stack(lines, 1 - FLUSH if items[0].is_from_the_right else FLUSH)
    width, size = max(width, (setting.width + 1) * em), em / unit_mm
    x, half, height = frame.centre[0], width / unit_mm / 2, (setting.height + 2) * size
    shapes, labels = setting.at((x, frame.bottom + height / 2), size)
    frame = Box(x - half, frame.top, x + half, frame.bottom + height)
    drawing = drawing._replace(
        frame=frame, shapes=[*drawing.shapes, *shapes], labels=[*drawing.labels, *labels]
    )
    return picture._replace(box=Box(0, 0, width, frame.height * unit_mm), drawing=drawing)
