"""Capitals and digits for mazes in the shape of a word. Links depend on every pixel.

They are drawn in squares as wide as a stroke. Where two squares touch only at a corner, the halves
of the squares beside them are filled, which makes diagonals and rounds the bends.
"""

from functools import cache, lru_cache
from unicodedata import normalize

from mazesheets.core.masks.bitmap import OFF, ON, Bitmap, glyphs

STROKE = 25  # in pixels: odd, so that a square has a middle one, which no diagonal reaches

_PLAIN = glyphs(
    {
        "ABCDEFGHIJ": """
            .###. ####. .###. ####. ##### ##### .###. #...# ### ....#
            #...# #...# #...# #...# #.... #.... #.... #...# .#. ....#
            #...# #...# #.... #...# #.... #.... #.... #...# .#. ....#
            #...# ####. #.... #...# ####. ####. #..## ##### .#. ....#
            ##### #...# #.... #...# #.... #.... #...# #...# .#. ....#
            #...# #...# #...# #...# #.... #.... #...# #...# .#. #...#
            #...# ####. .###. ####. ##### #.... .###. #...# ### .###.
        """,
        "KLMNOPQR": """
            #...# #.... #.....# #....# .###. ####. .####. ####.
            #..#. #.... ##...## ##...# #...# #...# #....# #...#
            #.#.. #.... #.#.#.# #.#..# #...# #...# #....# #...#
            ##... #.... #..#..# #..#.# #...# ####. #....# ####.
            #.#.. #.... #.....# #...## #...# #.... #..#.# #.#..
            #..#. #.... #.....# #....# #...# #.... #...#. #..#.
            #...# ##### #.....# #....# .###. #.... .###.# #...#
        """,
        "STUVWXYZĐ": """
            .###. ##### #...# #...# #.....# #...# #...# ##### .####.
            #...# ..#.. #...# #...# #.....# #...# #...# ....# .#...#
            #.... ..#.. #...# #...# #.....# .#.#. .#.#. ...#. .#...#
            .###. ..#.. #...# #...# #..#..# ..#.. ..#.. ..#.. ###..#
            ....# ..#.. #...# #...# #.#.#.# .#.#. ..#.. .#... .#...#
            #...# ..#.. #...# .#.#. ##...## #...# ..#.. #.... .#...#
            .###. ..#.. .###. ..#.. #.....# #...# ..#.. ##### .####.
        """,
        "0123456789-' ": """
            .##. ..# .###. .###. #.... ##### .###. ##### .###. .###. ... # .
            #..# .## #...# #...# #..#. #.... #.... ....# #...# #...# ... # .
            #..# #.# ....# ....# #..#. ####. #.... ....# #...# #...# ... . .
            #..# ..# ...#. ..##. #..#. ....# ####. ...#. .###. .#### ### . .
            #..# ..# ..#.. ....# ##### ....# #...# ..#.. #...# ....# ... . .
            #..# ..# .#... #...# ...#. #...# #...# ..#.. #...# ....# ... . .
            .##. ..# ##### .###. ...#. .###. .###. ..#.. .###. .###. ... . .
        """,
    }
)
# Acute, grave, circumflex, caron, tilde and diaeresis, with the gap under them.
_ABOVE = glyphs(
    {
        "\u0301\u0300\u0302\u030c\u0303\u0308": """
            ..# #.. .#. #.# .##.# .....
            .#. .#. #.# .#. #.##. .#.#.
            ... ... ... ... ..... .....
        """
    }
)
_BELOW = {"\u0327": ["..#", "##."]}  # the cedilla

LETTERS = frozenset(_PLAIN) | frozenset("ÁÀÂÃÄÇĆČÉÈÊÍÌÑÓÒÔÕÖŠÚÙÜŽ")


@lru_cache(maxsize=64)
def lettering(text: str) -> Bitmap:
    """`text`, which is of `LETTERS` and not blank."""
    lines = [OFF.join(parts) for parts in zip(*map(glyph, text), strict=True)]
    inked = {(x, y) for y, line in enumerate(lines) for x, ink in enumerate(line) if ink == ON}
    rows: list[str] = []
    for y, line in enumerate(lines):
        squares = [_square(inked, x, y) for x in range(len(line))]
        rows += map("".join, zip(*squares, strict=True))
    return Bitmap(tuple(rows)).cropped()


def glyph(letter: str) -> list[str]:
    """Three rows for an accent, seven for the letter, and two for a cedilla."""
    parts = normalize("NFD", letter)
    plain, accent = parts[0], parts[1:]
    rows = [*_ABOVE.get(accent, [""] * 3), *_PLAIN[plain], *_BELOW.get(accent, [""] * 2)]
    width = max(map(len, rows))
    return [row.center(width, OFF) for row in rows]


def _square(inked: set[tuple[int, int]], x: int, y: int) -> tuple[str, ...]:
    if (x, y) in inked:
        return (ON * STROKE,) * STROKE
    return _halves(
        tuple(
            (dx, dy)
            for dx in (-1, 1)
            for dy in (-1, 1)
            if {(x + dx, y), (x, y + dy)} <= inked and (x + dx, y + dy) not in inked
        )
    )


@cache
def _halves(corners: tuple[tuple[int, int], ...]) -> tuple[str, ...]:
    """A square that is filled from each of `corners` up to its diagonal."""
    span = range(-(STROKE // 2), STROKE // 2 + 1)
    pixels = ((any(x * dx + y * dy > 0 for dx, dy in corners) for x in span) for y in span)
    return Bitmap.of(pixels).rows
