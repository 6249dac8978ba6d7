"""Room for text, estimated generously and without fonts, so that it is the same everywhere."""

import unicodedata
from functools import lru_cache
from math import ceil

from app.maze.grid import Box
from app.sheets.page import Text

MM_PER_POINT = 25.4 / 72
LINE_HEIGHT = 1.35  # as in sheet.css
SMALLEST_POINTS = 12


@lru_cache(maxsize=4096)
def _ems(character: str) -> float:
    """No less than the character's width in Andika Bold or the fonts behind it."""
    base = unicodedata.normalize("NFD", character)[0]
    if unicodedata.category(base) in ("Mn", "Me", "Cf"):
        return 0
    if base in " .,:;'!|ijl·":
        return 0.36
    if base in "frtI()-":
        return 0.5
    if base in "mwMW@%&æÆœŒ":
        return 1.1
    if base.isascii() or base in "đĐøØß×":
        return 0.8 if base.isupper() or not base.isalnum() else 0.62
    name = unicodedata.name(base, "")
    if name.startswith(("HEBREW", "ARABIC LETTER", "DEVANAGARI", "THAI")):
        return 0.85
    return 1.05 if name.startswith(("CJK", "HANGUL", "HIRA", "KATA", "GREEK", "CYRIL")) else 1.35


def width_mm(text: str, points: float) -> float:
    return sum(map(_ems, text)) * points * MM_PER_POINT


def line_count(text: str, points: float, width: float) -> int:
    lines, used, space = 0, width, width_mm(" ", points)
    for word in text.split():
        length = width_mm(word, points)
        if used + space + length <= width:
            used += space + length
        else:
            # A word longer than the line breaks anywhere, wasting up to a letter on each.
            broken = ceil(length / (width - points * MM_PER_POINT)) if length > width else 1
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


def direction(text: str) -> str:
    """The way that the first letter of `text` is written. WeasyPrint ignores `dir="auto"`."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return "ltr" if next(strong, "L") == "L" else "rtl"
