"""Text for mazes in the shape of a word. Links depend on every pixel.

Letters are drawn in squares as wide as a stroke. Where two squares touch only at a corner, the
halves of the squares beside them are filled, which makes diagonals and rounds the bends.
"""

from functools import cache, lru_cache

from mazesheets.core.masks.alphabet import glyph
from mazesheets.core.masks.bitmap import OFF, ON, Bitmap

STROKE = 25  # in pixels: odd, so that a square has a middle one, which no diagonal reaches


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
