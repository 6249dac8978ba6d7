"""From a figure's pixels to a mask's cells."""

import numpy as np
from PIL import Image, ImageOps

from mazesheets.core.masks.bitmap import ON, Bitmap
from mazesheets.options.shape_values import FEWEST_MASK_CELLS
from mazesheets.readers.pictures.areas import Area
from mazesheets.words import N_, Refusal

MARGIN = 2  # in cells: room to paint in, and a frame when the mask is inverted
FEWEST_FORKS = 0.25  # the share of cells with three neighbours or more


def in_cells(area: Area, cells: int) -> Bitmap:
    """Cropped to what is solid, so that a stray speck does not shrink the rest."""
    figure = Image.fromarray(area).convert("L")
    step = max(max(figure.size) // 100, 1)
    left, top, right, bottom = _above(figure.reduce(step), 127).getbbox() or (0, 0, 1, 1)
    solid = figure.crop((left * step, top * step, right * step, bottom * step))
    size = (max(round(side * (cells - 2 * MARGIN) / max(solid.size)), 1) for side in solid.size)
    small = solid.resize((next(size), next(size)), Image.Resampling.BOX)
    framed = np.asarray(ImageOps.expand(_above(small, 110), MARGIN)) > 0
    is_scrap = max(solid.size) < max(figure.size) / 20 and area.sum() > 4 * np.prod(solid.size)
    if is_scrap or framed.sum() < max(FEWEST_MASK_CELLS, small.width * small.height / 20):
        raise _too_thin()
    return Bitmap.of(framed)


def check_decisions(bitmap: Bitmap) -> None:
    """A shape that is all corridor leaves a pupil nothing to choose."""
    on = np.pad([[cell == ON for cell in row] for row in bitmap.rows], 1).astype(int)
    neighbours = sum(np.roll(on, step, axis) for step in (-1, 1) for axis in (0, 1))
    if (on * neighbours >= 3).sum() < FEWEST_FORKS * bitmap.area:
        raise _too_thin()


def _too_thin() -> Refusal:
    message = N_(
        "This shape is too thin for a maze with choices. "
        "Close the gaps in its outline, colour it in, or crop to a broader part."
    )
    return Refusal("file", message)


def _above(image: Image.Image, level: int) -> Image.Image:
    return image.point(lambda grey: 255 * (grey > level))
