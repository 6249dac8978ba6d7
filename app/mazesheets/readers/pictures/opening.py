"""From a file's bytes to a small, upright picture."""

import zlib
from math import ceil

import numpy as np
from PIL import Image, ImageOps

from mazesheets.options.mask import WHOLE, Crop
from mazesheets.readers.pictures import MOST_BYTES, too_large
from mazesheets.readers.pictures.decoding import Box, Decoded, decoded
from mazesheets.words import N_, Refusal

WORKING_SIDE = 800  # in pixels: plenty for a mask of a hundred cells
MOST_ZOOM = 4  # a crop is taken from a picture up to so many times as large
STRIP = 8  # rows of the small picture that are made at a time
# EXIF's orientations, by what makes them upright, in this order.
_TRANSPOSED, _MIRRORED, _FLIPPED = (5, 6, 7, 8), (2, 3, 6, 7), (3, 4, 7, 8)


def opened(content: bytes, crop: Crop = WHOLE) -> Image.Image:
    """The picture turned upright, cropped, scaled down and converted to RGBA."""
    if len(content) > MOST_BYTES:
        raise too_large()
    try:
        picture = decoded(content, round(WORKING_SIDE * min(crop.zoom, MOST_ZOOM)))
        image = _small(picture, _as_stored(crop, picture.orientation).in_pixels(*picture.size))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError, zlib.error):
        message = N_("This file cannot be read as a picture. Save it as PNG, JPEG or SVG.")
        raise Refusal("file", message) from None
    if picture.orientation in _TRANSPOSED:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    image = ImageOps.mirror(image) if picture.orientation in _MIRRORED else image
    return ImageOps.flip(image) if picture.orientation in _FLIPPED else image


def _as_stored(crop: Crop, orientation: int) -> Crop:
    if orientation in _FLIPPED:
        crop = crop._replace(top=100 - crop.bottom, bottom=100 - crop.top)
    if orientation in _MIRRORED:
        crop = crop._replace(left=100 - crop.right, right=100 - crop.left)
    return (
        Crop(crop.top, crop.left, crop.bottom, crop.right) if orientation in _TRANSPOSED else crop
    )


def _small(picture: Decoded, box: Box) -> Image.Image:
    """Made in strips, since converting or scaling the whole would copy it."""
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    scale = min(WORKING_SIDE / max(width, height), 1)
    small = Image.new("RGBA", (round(width * scale) or 1, round(height * scale) or 1))
    for y in range(0, small.height, STRIP):
        rows = min(STRIP, small.height - y)
        start, end = (top + row * height / small.height for row in (y, y + rows))
        strip = _in_rgba(picture.part((left, int(start), right, ceil(end))))
        exactly = 0, start % 1, width, end - int(start)
        small.paste(strip.resize((small.width, rows), Image.Resampling.BOX, exactly), (0, y))
    return small


def _in_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # converting would clip its greys, and lose the clear one
        greys = np.asarray(image)
        alpha = 255 * (greys != image.info.get("transparency", -1))
        image = Image.fromarray(np.dstack([greys >> 8, alpha]).astype(np.uint8))
    return image.convert("RGBA")
