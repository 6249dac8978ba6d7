"""A word in whole squares over a line, for hidden pictures. Links depend on every pixel."""

from app.maze.masks.bitmap import OFF, ON, Bitmap, glyphs
from app.maze.masks.lettering import glyph

_BASELINE = 10
# Their diagonals need more room once they are steps.
_WIDE = glyphs(
    {
        "MNW": """
            ##...## ##...# #.....#
            ###.### ##...# #.....#
            #.###.# ###..# #.....#
            #..#..# #.##.# #..#..#
            #.....# #..### #.###.#
            #.....# #...## ###.###
            #.....# #...## ##...##
        """
    }
)


def underlined(text: str) -> Bitmap:
    """Each letter is nearer to the line than to the next, so it is the line that joins them."""
    rows = [OFF + (2 * OFF).join(parts) + OFF for parts in zip(*map(_stepped, text), strict=True)]
    line = OFF * len(rows[0]), ON * len(rows[0])
    return Bitmap((*rows[:_BASELINE], *line, *rows[_BASELINE:])).cropped()


def _stepped(letter: str) -> list[str]:
    """Where two squares touch only at a corner, the one beside them nearer the middle is filled."""
    rows = glyph(letter)
    if wide := _WIDE.get(letter.replace("Ñ", "N")):
        rows = [row.center(len(wide[0]), OFF) for row in (*rows[:3], *wide, *rows[_BASELINE:])]
    width = len(rows[0])
    inked = {(x, y) for y, row in enumerate(rows) for x, ink in enumerate(row) if ink == ON}
    steps = {
        min(beside, key=lambda square: abs(2 * square[0] + 1 - width))
        for x, y in inked
        for dx in (-1, 1)
        if (x + dx, y + 1) in inked and inked.isdisjoint(beside := ((x + dx, y), (x, y + 1)))
    }
    filled = inked | steps
    return list(Bitmap.of(((x, y) in filled for x in range(width)) for y in range(len(rows))).rows)
