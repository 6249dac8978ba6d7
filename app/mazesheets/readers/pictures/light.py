"""How far each pixel differs from the background, as it would in even light."""

import numpy as np
from PIL.ImageFilter import BoxBlur

from mazesheets.readers.pictures.areas import Area, extent, frame_of, grown, pieces, shrunk, spread
from mazesheets.readers.pictures.pixels import (
    BROADEST_STROKE,
    Pixels,
    filtered,
    highest,
    steepness,
    without_strokes,
)

WHITE = 225  # and any grey from here up
DARK = 100  # a background under this shows no shadows
SAME_COLOUR = 10  # of 255
SHARP = 0.03  # in steepness: a shape's edge is over it, and fading light under it
DEEPEST_SHADOW = 0.3  # the share of light that is left
SMALLEST_DRAWING = 0.2  # of the picture's length


def contrast_of(colours: Pixels) -> Pixels:
    """For red, green and blue, in levels of the best-lit background."""
    background = _background(colours)
    light = highest(background)[..., None] + 1
    return np.asarray(np.abs(colours - background) * (light.max() / light))


def _background(colours: Pixels) -> Pixels:
    frame, bare = frame_of(colours), without_strokes(colours)
    usual = _usual_colour(colours[frame])
    plain = np.full(colours.shape, usual, np.float32)
    is_even = np.ptp(np.percentile(bare[frame], (2, 98), axis=0), axis=0).max() < SAME_COLOUR
    if is_even or np.percentile(bare[frame].max(axis=1), 75) < DARK:
        return plain

    # Light fades gently, so each smooth area that reaches the frame is all of one surface.
    smooth = steepness(bare) < SHARP
    surfaces = [each for each in pieces(smooth, frame.size / 500) if (each & frame).any()]
    like_usual = frame & (highest(np.abs(bare - plain)) < 3 * SAME_COLOUR)
    lit = [each for each in surfaces if (each & like_usual).any()]
    if not lit:
        return plain
    paper = np.percentile(bare[np.any(lit, axis=0)], 90, axis=0)
    if shaded := [each for each in surfaces if _may_be_paper(bare, each, paper)]:
        background = _continued(bare, np.any(lit + shaded, axis=0))
        marks = highest(colours < 0.7 * background)
        # With nothing drawn in it, the shadow was the shape itself, cropped tightly.
        if max(extent(marks)) > SMALLEST_DRAWING * max(marks.shape):
            return background
    return _continued(bare, np.any(lit, axis=0))


def _usual_colour(edge: Pixels) -> Pixels:
    # A tightly cropped figure can take up most of the edge, so some white there is enough.
    white = edge @ (0.299, 0.587, 0.114) > WHITE
    return np.asarray(np.median(edge[white] if white.mean() > 0.25 else edge, axis=0))


def _may_be_paper(bare: Pixels, surface: Area, paper: Pixels) -> bool:
    """A shadow keeps the paper's hue, and comes in from the frame without spanning it all."""
    left = np.median(bare[surface], axis=0) / (paper + 1)
    comes_in = (surface & frame_of(surface)).sum() > 0.25 * np.sqrt(surface.sum())
    spans = min(np.divide(extent(surface), surface.shape[::-1])) > 0.75
    return bool(comes_in and not spans and left.min() > max(DEEPEST_SHADOW, 0.75 * left.max()))


def _continued(bare: Pixels, seen: Area) -> Pixels:
    """The background where it is seen, across the edges of shadows, and on behind the figure."""
    reach = BROADEST_STROKE * max(seen.shape) / 2
    known = seen | shrunk(grown(seen, reach), reach + 1)
    behind = spread(bare, known)
    for radius in (40, 20, 10, 4):  # from coarse to fine, so that it meets what is known
        behind = np.where(known[..., None], bare, filtered(behind, BoxBlur(radius)))
    return behind.astype(np.float32)
