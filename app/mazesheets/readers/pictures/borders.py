"""Cutting off the margins and frames around a picture, which are no part of its shape."""

import numpy as np
from PIL import Image

from mazesheets.readers.pictures.areas import Area, bounds, extent
from mazesheets.readers.pictures.pixels import Pixels, highest

MOST_BORDERS = 4  # such as a clear margin, a white one, and the two edges of a frame
SAME_COLOUR = 12  # of 255; a hairline is faint once a large picture is scaled down
BLUR = 2  # in pixels, at the edge of a border
WHOLE_SIDE = 0.8  # of a rectangle's side; its corners may be rounded
SMALLEST_FIGURE = 0.2  # of the rectangle around it; anything less is a detail of that rectangle


def without_borders(image: Image.Image) -> Image.Image:
    """What the innermost upright rectangle holds, if it holds a figure."""
    inner = image
    for _ in range(MOST_BORDERS):
        if not (box := _inside_rectangle(_unlike_corner(inner))):
            break
        inner = inner.crop(box)
    has_figure = max(extent(_unlike_corner(inner))) > SMALLEST_FIGURE * max(inner.size)
    return inner if has_figure else image


def _unlike_corner(image: Image.Image) -> Area:
    colours: Pixels = np.asarray(image.convert("RGBa"), np.int16)  # all that is clear is alike
    return np.asarray(highest(np.abs(colours - colours[0, 0])) > SAME_COLOUR)


def _inside_rectangle(area: Area) -> tuple[int, int, int, int] | None:
    """The box just inside the outline of `area`, if that outline is an upright rectangle."""
    left, top, right, bottom = bounds(area)
    width, height = right - left, bottom - top
    if min(width, height) < max(area.shape) / 8:
        return None
    held = area[top:bottom, left:right]
    sides = (np.rot90(held, turns)[: 2 * BLUR].any(axis=0) for turns in range(4))
    if min(side.mean() for side in sides) < WHOLE_SIDE:
        return None
    inset = BLUR + round(max(width, height) / 100)
    return left + inset, top + inset, right - inset, bottom - inset
