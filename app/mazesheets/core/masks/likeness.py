"""How few cells can still show a picture. Links depend on every number."""

from functools import lru_cache

from mazesheets.core.masks.bitmap import Bitmap

TOO_WRONG = 12  # pixels that the cells get wrong, in percent of the picture's own
LARGEST_SIDE = 30  # a picture that needs more has fine lines, which no child's maze can show


@lru_cache(maxsize=64)
def least_side(picture: Bitmap) -> int:
    """The fewest cells along its longer side at which it keeps its shape."""
    sides = range(2, min(max(picture.size), LARGEST_SIDE) + 1)
    faithful = (side for side in sides if _wrong(picture, side) * 100 < TOO_WRONG * picture.area)
    return next(faithful, LARGEST_SIDE)


def _wrong(picture: Bitmap, side: int) -> int:
    """Each cell has the colour of the pixel at its centre."""

    def centres(pixels: int) -> list[int]:
        cells = max((2 * side * pixels // max(picture.size) + 1) // 2, 1)
        own = ((2 * pixel + 1) * cells // (2 * pixels) for pixel in range(pixels))
        return [(2 * cell + 1) * pixels // (2 * cells) for cell in own]

    rows, xs, ys = picture.rows, centres(picture.width), centres(picture.height)
    return sum(
        pixel != rows[y][x]
        for row, y in zip(rows, ys, strict=True)
        for pixel, x in zip(row, xs, strict=True)
    )
