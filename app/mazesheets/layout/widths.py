"""The room that text takes: from a frozen table, and generous for what that lacks.

No font is opened, so a page is laid out the same everywhere. The table has the measures of SIL's
Andika 6, which our font is sized to match.
"""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from mazesheets.draw.drawing import HALF_CAP_HEIGHT

# For characters that the table lacks, in thousandths of an em.
_TALLEST, _DEEPEST, _ANY_WIDTH = 1100, 500, 1350
_WIDE_LETTERS = {
    "ऑऒओऔआॐ": 1150,
    "سشصضفڤڛښڜڪګڭےۓ": 1450,
    "അആഝൺஹඐඣ": 1700,
    "ஊணௌொோஔഈഊഐഔൊോൌඎဪဿఋౠಊೠ": 2500,
    "﷽": 11000,
}
_SCRIPTS = {  # by how a character's name begins
    ("HEBREW",): 850,
    ("ARABIC LETTER",): 900,
    ("DEVANAGARI", "THAI"): 950,
    ("CJK", "HANGUL", "HIRAGANA", "KATAKANA", "GREEK", "CYRILLIC"): 1050,
    ("ARABIC LIGATURE", "ROMAN NUMERAL", "TWO-EM", "THREE-EM"): 2700,
    ("CUNEIFORM",): 4700,
}


class Glyph(NamedTuple):
    """In thousandths of an em."""

    width: int
    bold_width: int
    above: int
    below: int


class Extent(NamedTuple):
    """In ems, from the baseline."""

    width: float
    above: float
    below: float


@cache
def measured() -> dict[str, Glyph]:
    """The bold widths size the boards of `sorting`, so they never change."""
    _, *rows = files(__package__).joinpath("widths.tsv").read_text("ascii").splitlines()
    return {chr(int(code, 16)): Glyph(*map(int, rest)) for code, *rest in map(str.split, rows)}


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """Its width in bold, which is room enough in either weight."""
    return sum(_glyph(character).bold_width for character in text) / 1000


@lru_cache(maxsize=4096)
def extent(text: str) -> Extent:
    """In the regular weight, and at least as tall as a capital."""
    glyphs = map(_glyph, unicodedata.normalize("NFC", text))
    widths, _, above, below = zip(Glyph(0, 0, 0, 0), *glyphs, strict=True)
    height = max(max(above) / 1000, 2 * HALF_CAP_HEIGHT)
    return Extent(sum(widths) / 1000, height, max(below) / 1000)


@lru_cache(maxsize=4096)
def _glyph(character: str) -> Glyph:
    if unicodedata.category(character) == "Cf":
        return Glyph(0, 0, 0, 0)
    if character in measured():
        return measured()[character]
    width = _allowance(character)
    return Glyph(width, width, _TALLEST, _DEEPEST)


def _allowance(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me"):
        return 0
    base = unicodedata.normalize("NFD", character)[0]
    if base in measured():
        return measured()[base].bold_width
    name = unicodedata.name(base, "")
    widths = [width for group, width in _WIDE_LETTERS.items() if {character, base} & set(group)]
    widths += (width for scripts, width in _SCRIPTS.items() if name.startswith(scripts))
    return max(widths, default=_ANY_WIDTH)
