"""Telling what was drawn from what it was drawn on."""

import numpy as np
from PIL import Image

from mazesheets.readers.pictures.areas import Area, frame_of, numbered, pieces
from mazesheets.readers.pictures.borders import without_borders
from mazesheets.readers.pictures.light import contrast_of
from mazesheets.readers.pictures.paper import on_paper
from mazesheets.readers.pictures.pixels import highest, ridges
from mazesheets.readers.pictures.ruling import without_ruling
from mazesheets.words import N_, Refusal

LEAST_CONTRAST = 40  # of 255; paper and JPEG noise stay under it
FAINTEST_LINE = 24  # of 255, over what is on both sides of it
SLIVER = 0.1  # of the picture's shorter side


def ink_of(image: Image.Image) -> Area:
    image = without_borders(image)
    ink = np.asarray(image.getchannel("A")) > 127
    if ink.mean() >= 0.95:  # no more than rounded corners are transparent
        ink = _unlike_background(image)
    if not ink.any():
        message = N_("This picture is blank or all one colour. Use a shape on a plain background.")
        raise Refusal("file", message)
    return ink


def _unlike_background(image: Image.Image) -> Area:
    flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    contrast = highest(without_ruling(contrast_of(on_paper(np.asarray(flat)))))
    strong = contrast > max(LEAST_CONTRAST, contrast.max() // 3)
    # A pencil line comes and goes, so its faint stretches count if they join a strong one.
    faint = ridges(contrast) > max(FAINTEST_LINE, contrast.max() // 6)
    numbers = numbered(strong | faint, diagonally=True)
    return _without_slivers(np.isin(numbers, numbers[strong]))


def _without_slivers(ink: Area) -> Area:
    """A strip along the frame is a glimpse of the desk, or the edge of a scan."""
    frame, border = frame_of(ink), round(SLIVER * min(ink.shape)) + 1
    kept = ink.copy()
    for piece in pieces(ink, min(ink.shape) / 2):
        is_along = (piece & frame).sum() > min(ink.shape) / 6
        if is_along and not piece[border:-border, border:-border].any():
            kept &= ~piece
    return kept if kept.any() else ink
