"""Arrays of pixels, and the few operations on them that every step needs."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]  # rows of greys or colours
Area = NDArray[Any]  # rows of booleans

BROADEST_STROKE = 0.04  # of the picture's longer side


def highest(colours: Pixels) -> Pixels:
    """Of each pixel's channels. `max(axis=2)` is many times slower on so short an axis."""
    return np.asarray(reduce(np.maximum, np.moveaxis(colours, 2, 0)))


def lowest(colours: Pixels) -> Pixels:
    return np.asarray(reduce(np.minimum, np.moveaxis(colours, 2, 0)))


def distance_to(area: Area) -> Pixels:
    return cv2.distanceTransform((~area).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5)


def grown(area: Area, radius: float) -> Area:
    return distance_to(area) <= radius


def shrunk(area: Area, radius: float) -> Area:
    return ~grown(~area, radius)


def pieces(area: Area, least: float = 1) -> Iterator[Area]:
    """The connected parts that have at least so many pixels, largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(area.astype(np.uint8), connectivity=4)
    sizes = stats[1:, cv2.CC_STAT_AREA]
    return (labels == index + 1 for index in np.argsort(-sizes) if sizes[index] >= least)


def extent(area: Area) -> tuple[int, int]:
    _, _, width, height = cv2.boundingRect(area.astype(np.uint8))
    return width, height


def frame_of(pixels: Pixels) -> Area:
    frame = np.ones(pixels.shape[:2], bool)
    frame[1:-1, 1:-1] = False
    return frame


def without_strokes(colours: Pixels) -> Pixels:
    """As if every dark line were rubbed out. Broad shapes and shadows keep their edges."""
    side = round(BROADEST_STROKE * max(colours.shape[:2])) | 1
    smooth = cv2.GaussianBlur(colours, (5, 5), 0)
    return cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))


def steepness(colours: Pixels) -> Pixels:
    """The share by which the colour changes from pixel to pixel, which dim light does not alter."""
    logarithm = np.log(colours.astype(np.float32) + 16)
    across, down = (cv2.Sobel(logarithm, -1, x, 1 - x, scale=1 / 8) for x in (1, 0))
    return highest(np.hypot(across, down))


def spread(colours: Pixels, known: Area) -> Pixels:
    """Every other pixel takes the colour of the nearest known one."""
    _, nearest = cv2.distanceTransformWithLabels(
        (~known).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_5, labelType=cv2.DIST_LABEL_PIXEL
    )
    return np.asarray(colours[known][nearest.astype(int) - 1])
