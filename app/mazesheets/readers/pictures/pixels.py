"""Arrays of pixels, and the few operations on them that every step needs."""

from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Pixels = NDArray[Any]  # rows of greys or colours

BROADEST_STROKE = 0.04  # of the picture's longer side


def highest(colours: Pixels) -> Pixels:
    """Of each pixel's channels. `max(axis=2)` is many times slower on so short an axis."""
    return np.asarray(reduce(np.maximum, np.moveaxis(colours, 2, 0)))


def lowest(colours: Pixels) -> Pixels:
    return np.asarray(reduce(np.minimum, np.moveaxis(colours, 2, 0)))


def highest_near(pixels: Pixels, reach: int) -> Pixels:
    return _in_square(np.maximum, pixels, reach)


def lowest_near(pixels: Pixels, reach: int) -> Pixels:
    return _in_square(np.minimum, pixels, reach)


def _in_square(pick: np.ufunc, pixels: Pixels, reach: int) -> Pixels:
    """The extreme of the square round each pixel. Each pass doubles the stretch that it covers."""
    side = 2 * reach + 1
    for _ in ("down", "across"):
        pixels = pixels[np.arange(-reach, len(pixels) + reach).clip(0, len(pixels) - 1)]
        covered = 1
        while step := min(covered, side - covered):
            pixels, covered = pick(pixels[step:], pixels[:-step]), covered + step
        pixels = pixels.swapaxes(0, 1)
    return pixels


def ridges(greys: Pixels) -> Pixels:
    """How far each line of under 7 pixels stands above what is on both sides of it."""
    return np.asarray(greys - highest_near(lowest_near(greys, 3), 3))


def filtered(colours: Pixels, how: ImageFilter.Filter) -> Pixels:
    return np.asarray(Image.fromarray(colours).filter(how))


def without_strokes(colours: Pixels) -> Pixels:
    """As if every dark line were rubbed out. Broad shapes and shadows keep their edges."""
    reach = round(BROADEST_STROKE * max(colours.shape[:2])) // 2
    return lowest_near(highest_near(filtered(colours, ImageFilter.GaussianBlur(1)), reach), reach)


def steepness(colours: Pixels) -> Pixels:
    """The share by which the colour changes from pixel to pixel, which dim light does not alter."""
    padded = np.pad(colours, ((1, 1), (1, 1), (0, 0)), "reflect")
    logarithm = np.log(padded.astype(np.float32) + 16)
    across, down = logarithm[:, 2:] - logarithm[:, :-2], logarithm[2:] - logarithm[:-2]
    across = across[2:] + 2 * across[1:-1] + across[:-2]  # Sobel's weights
    down = down[:, 2:] + 2 * down[:, 1:-1] + down[:, :-2]
    return np.asarray(np.sqrt(highest(across**2 + down**2)) / 8)
