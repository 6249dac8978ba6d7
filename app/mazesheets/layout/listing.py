"""A numbered list that goes with a figure: a quiz's questions, or its answers."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Label
from mazesheets.layout.page import Picture, Text, scale_to_fit
from mazesheets.layout.typeset import (
    MM_PER_POINT,
    SMALLEST_POINTS,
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


class Listed(NamedTuple):
    space: Box  # what is left for the figure
    texts: list[Text]


def beside(frame: Box, space: Box, items: Sequence[Item], points: float) -> Listed:
    """Under the figure or to its right, whichever leaves it larger."""
    if not items:
        return Listed(space, [])
    choices = []
    for columns in range(1, min(MOST_COLUMNS, len(items)) + 1):
        top = space.bottom - _columns(space, items, columns, points)[1]
        texts, _ = _columns(space._replace(top=top), items, columns, points)
        choices.append(Listed(space._replace(bottom=top - GAP_MM), texts))
    for share in SIDE_SHARES:
        side = space._replace(left=space.right - share * space.width)
        texts, height = _columns(side, items, 1, points)
        if height <= space.height:
            choices.append(Listed(space._replace(right=side.left - GAP_MM), texts))
    # Narrow columns would break words and sums.
    least = min(
        max(width_mm(text, points) for item in items for text in item),
        NARROWEST_EMS * points * MM_PER_POINT,
    )
    readable = [each for each in choices if each.texts[-1].box.width >= least] or choices[:1]
    return max(readable, key=lambda each: scale_to_fit(frame, each.space))


def _columns(
    space: Box, items: Sequence[Item], columns: int, points: float
) -> tuple[list[Text], float]:
    """From the top of `space`, and how high they are."""
    texts, height = list[Text](), 0.0
    indent, per_column = width_mm(f"{len(items)}) ", points), ceil(len(items) / columns)
    numbered = list(enumerate(items, 1))
    for index, column in enumerate(tiles(space, columns, 1, GAP_MM)):
        left, y = column.left + indent, column.top
        for number, item in numbered[index * per_column : (index + 1) * per_column]:
            lines = max(line_count(text, points, column.right - left) for text in item)
            bottom = y + height_mm(lines, points)
            texts += (
                Text(Box(column.left, y, left, bottom), f"{number})", "pupil", points),
                Text(Box(left, y, column.right, bottom), item.text, "item", points),
            )
            y, height = bottom + LEADING_MM, max(height, bottom - space.top)
    return texts, height


def with_list(picture: Picture, items: Sequence[Item]) -> Picture:
    """With the list under it as labels, for a file that has no page around the figure."""
    if not items:
        return picture
    drawing, unit_mm, frame = picture.drawing, picture.unit_mm, picture.drawing.frame
    width = max(picture.box.width, LIST_WIDTH_MM)
    lines = [
        line
        for number, item in enumerate(items, 1)
        for line in _wrapped(f"{number})\u2002{item.text}", width)
    ]
    step, size = height_mm(1, SMALLEST_POINTS) / unit_mm, SMALLEST_POINTS * MM_PER_POINT / unit_mm
    x, half = frame.centre[0], width / unit_mm / 2
    labels = [Label((x, frame.bottom + step * n), line, size) for n, line in enumerate(lines, 1)]
    frame = Box(x - half, frame.top, x + half, frame.bottom + step * (len(lines) + 1))
    return picture._replace(
        box=Box(0, 0, width, frame.height * unit_mm),
        drawing=drawing._replace(frame=frame, labels=[*drawing.labels, *labels]),
    )


def _wrapped(text: str, width: float) -> list[str]:
    """Broken at spaces, or anywhere in a line that has none."""
    lines, line = [], ""
    for character in text:
        if width_mm(line + character, SMALLEST_POINTS) > width:
            full, _, line = line.rpartition(" ") if " " in line else (line, "", "")
            lines.append(full)
        line += character
    return [*lines, line]
