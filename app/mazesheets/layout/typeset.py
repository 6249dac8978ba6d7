"""Room for text, estimated generously and without fonts, so that it is the same everywhere."""

import re
import unicodedata
from functools import lru_cache
from math import ceil

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import HALF_CAP_HEIGHT
from mazesheets.layout.page import Picture, Text

MM_PER_POINT = 25.4 / 72
LINE_HEIGHT = 1.35  # as in sheet.css
BASELINE = 1.09  # in ems from the top of such a line of Andika
SMALLEST_POINTS = 12

# Widths in ems, in Andika Bold or the fonts behind it.
_LETTER_EMS = {
    " .,:;'|ijl": 0.36,
    "frtI()-!·ľ": 0.52,
    "đøßď×ơư": 0.8,
    "ĐØƠƯ": 0.85,
    "mwMW@%&æÆœŒ": 1.1,
    "ऑऒओऔआॐ": 1.15,
    "سشصضفڤڛښڜڪګڭےۓ": 1.45,
    "ஊணௌொோஔഈഊഐഔൊോൌඎဪဿఋౠಊೠ": 2.5,
    "﷽": 8,
}
_SCRIPT_EMS = {  # by how a character's name begins
    ("HEBREW",): 0.85,
    ("ARABIC LETTER", "DEVANAGARI", "THAI"): 0.95,
    ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "GREEK", "CYRILLIC"): 1.05,
    ("ARABIC LIGATURE", "ROMAN NUMERAL", "TWO-EM", "THREE-EM"): 2.7,
    ("CUNEIFORM",): 4.7,
}
# A line breaks at a space, but not at a no-break space, nor inside "( this )" or "this !".
_BETWEEN_WORDS = re.compile(r"(?<![ (\[{«¿¡]) +(?![ !?,.:;/)\]}»])")


@lru_cache(maxsize=4096)
def _ems(character: str) -> float:
    """The character's width, erring on the wide side."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    base = unicodedata.normalize("NFD", character)[0]
    if listed := [ems for group, ems in _LETTER_EMS.items() if character in group or base in group]:
        return max(listed)
    if base.isascii():
        return 0.8 if base.isupper() or not base.isalnum() else 0.62
    name = unicodedata.name(base, "")
    return next((ems for scripts, ems in _SCRIPT_EMS.items() if name.startswith(scripts)), 1.35)


def ems(text: str) -> float:
    return sum(map(_ems, text))


def width_mm(text: str, points: float) -> float:
    return ems(text) * points * MM_PER_POINT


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
