"""Frames of a run on paper, under a title and a legend."""

from collections.abc import Sequence
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.core.grids.square import square
from mazesheets.documents.worksheet import FOOTER_POINTS, GAP_MM, name_and_date
from mazesheets.draw.drawing import Drawing
from mazesheets.layout.page import Block, Page, Picture, Text, by_the_page, moved, printable_area
from mazesheets.layout.typeset import (
    at_bottom,
    at_top,
    below,
    height_mm,
    line_count,
    tiles,
    width_mm,
)
from mazesheets.lessons.still import swatch
from mazesheets.words import Translate

CAPTION_POINTS = 9
LEGEND_POINTS = 10
EXERCISE_POINTS = 12  # its rule and captions are what a pupil works from
SWATCH_MM = 4.5
GUTTER_MM = 4
COLUMNS = {12: 3, 8: 2, 4: 2, 2: 1}  # on upright paper, by the frames on a page


class Frame(NamedTuple):
    drawing: Drawing
    heading: str
    sentence: str


class Handout(NamedTuple):
    title: str
    instructions: str
    legend: dict[str, str]
    frames: Sequence[Frame]
    footer: str
    rule: str = ""  # of an exercise


def pages(handout: Handout, per_page: int, size: tuple[float, float], _: Translate) -> list[Page]:
    area = printable_area(size)
    head: list[Block] = list(name_and_date(area, _)) if handout.rule else []
    space = area._replace(top=head[0].box.bottom + GAP_MM / 2) if head else area
    title = at_top(space, handout.title, "title", 20, least=14)
    words = [at_top(below(space, title), handout.instructions, "instructions", 12)]
    if handout.rule:
        words.append(
            at_top(below(space, words[0], 1), handout.rule, "instructions", EXERCISE_POINTS)
        )
    legend = _legend(handout.legend, below(space, words[-1], GAP_MM / 2))
    footer = at_bottom(area, handout.footer, "footer", FOOTER_POINTS)
    space = space._replace(top=legend[-1].box.bottom + GAP_MM, bottom=footer.box.top - 1)
    columns = per_page // COLUMNS[per_page] if size[0] > size[1] else COLUMNS[per_page]
    boxes = tiles(space, columns, per_page // columns, GUTTER_MM)
    # The same room under every frame keeps them all one size.
    points = EXERCISE_POINTS if handout.rule else CAPTION_POINTS
    lines = max(line_count(f.sentence, points, boxes[0].width) for f in handout.frames)

    def page(frames: Sequence[Frame]) -> Page:
        marked = title._replace(bookmark=f"{handout.title}: {frames[0].heading}")
        placed = zip(frames, boxes, strict=False)
        body = [block for frame, box in placed for block in _frame(frame, box, lines, points)]
        return Page([*head, marked, *words, *legend, *body, footer])

    return list(map(page, by_the_page(handout.frames, per_page)))


def _frame(frame: Frame, box: Box, lines: int, points: float) -> list[Block]:
    heading = at_top(box, frame.heading, "caption", 11, least=11)
    caption_mm = height_mm(lines, points)
    bottom = max(box.bottom - caption_mm - 1, heading.box.bottom + 1)
    space = below(box, heading)._replace(bottom=bottom)
    picture = Picture.fitted(space, frame.drawing.frame, lambda _: frame.drawing, frame.heading)
    caption = box._replace(top=bottom + 1, bottom=bottom + 1 + caption_mm)
    spare = picture.box.top - space.top  # closed up, or a caption would seem the next frame's
    return [
        heading,
        *moved([picture], 0, -spare),
        *moved([Text(caption, frame.sentence, "under", points)], 0, -2 * spare),
    ]


def _legend(entries: dict[str, str], space: Box) -> list[Block]:
    blocks: list[Block] = []
    x, y, height = space.left, space.top, height_mm(1, LEGEND_POINTS)
    for key, words in entries.items():
        width = SWATCH_MM + 1.5 + width_mm(words, LEGEND_POINTS)
        if x + width > space.right:
            x, y = space.left, y + height + 1
        top = y + (height - SWATCH_MM) / 2
        sample = Box(x, top, x + SWATCH_MM, top + SWATCH_MM)
        label = Box(sample.right + 1.5, y, x + width, y + height)
        blocks += (
            Picture(sample, swatch(square(1, 1), key), words),
            Text(label, words, "key", LEGEND_POINTS),
        )
        x += width + 1
    return blocks
