"""Text as blocks on a page: how many lines it takes, and which way it runs."""

import re
import unicodedata
from functools import lru_cache
from math import ceil

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import HALF_CAP_HEIGHT
from mazesheets.layout.page import Picture, Text
from mazesheets.layout.widths import ems

MM_PER_POINT = 25.4 / 72
LINE_HEIGHT = 1.35  # as in sheet.css
BASELINE = 1.066  # in ems from the top of such a line
SMALLEST_POINTS = 12
SLACK = 1.08  # on a line's width: for kerning, and for the fonts of other scripts

# A line breaks at a space, but not at a no-break space, nor inside "( this )" or "this !".
_BETWEEN_WORDS = re.compile(r"(?<![ (\[{«¿¡]) +(?![ !?,.:;/)\]}»])")


def width_mm(text: str, points: float) -> float:
    return SLACK * ems(text) * points * MM_PER_POINT


@lru_cache(maxsize=4096)  # a list is tried in several columns, on each sheet of a pack
def line_count(text: str, points: float, width: float) -> int:
    lines, used, space = 0, width, width_mm(" ", points)
    for word in _BETWEEN_WORDS.split(text):
        length = width_mm(word, points)
        if used + space + length <= width:
            used += space + length
        else:
            # A word longer than the line breaks anywhere, wasting up to a letter on each.
            widest = max((width_mm(letter, points) for letter in word), default=0)
            broken = ceil(length / max(width - widest, widest)) if length > width else 1
            lines, used = lines + broken, length if broken == 1 else width
    return max(lines, 1)


def height_mm(lines: int, points: float) -> float:
    return lines * points * MM_PER_POINT * LINE_HEIGHT


def at_top(
    space: Box, text: str, role: str, points: float, least: float = SMALLEST_POINTS, lines: int = 1
) -> Text:
    """`text` at the top of `space`, shrunk as far as `least` to keep it to so many `lines`."""
    while points > least and line_count(text, points, space.width) > lines:
        points -= 1
    height = height_mm(line_count(text, points, space.width), points)
    return Text(space._replace(bottom=space.top + height), text, role, points)


def at_bottom(space: Box, text: str, role: str, points: float) -> Text:
    height = height_mm(line_count(text, points, space.width), points)
    return Text(space._replace(top=space.bottom - height), text, role, points)


def below(space: Box, block: Text, gap: float = 0) -> Box:
    return space._replace(top=block.box.bottom + gap)


def tiles(space: Box, columns: int, rows: int, gutter: float) -> list[Box]:
    """`space` cut into equal boxes, in reading order."""
    dx, dy = (space.width + gutter) / columns, (space.height + gutter) / rows
    corners = [
        (space.left + x * dx, space.top + y * dy) for y in range(rows) for x in range(columns)
    ]
    return [Box(x, y, x + dx - gutter, y + dy - gutter) for x, y in corners]


def labels_of(picture: Picture) -> list[Text]:
    """A picture's labels, where its SVG would show them."""
    frame, unit_mm, texts = picture.drawing.frame, picture.unit_mm, []
    for (x, y), text, size in picture.drawing.labels:
        points = size * unit_mm / MM_PER_POINT
        x = picture.box.left + (x - frame.left) * unit_mm
        top = picture.box.top + (y - frame.top - size * (BASELINE - HALF_CAP_HEIGHT)) * unit_mm
        half = width_mm(text, points) / 2 + 1
        box = Box(x - half, top, x + half, top + height_mm(1, points))
        texts.append(Text(box, text, "label", points))
    return texts


def direction(text: str) -> str:
    """That of its first letter outside any `isolated` part. WeasyPrint ignores `dir="auto"`."""
    depth = 0
    for kind in map(unicodedata.bidirectional, text):
        depth += (kind in ("LRI", "RLI")) - (kind == "PDI")
        if not depth and kind in ("L", "R", "AL"):
            return "ltr" if kind == "L" else "rtl"
    return "ltr"


def isolated(text: str) -> str:
    """A user's `text`, marked so that it cannot reorder the sentence that it is put in."""
    if not {"R", "AL"}.intersection(map(unicodedata.bidirectional, text)):
        return text
    return f"\u2067{text}\u2069" if direction(text) == "rtl" else f"\u2066{text}\u2069"
