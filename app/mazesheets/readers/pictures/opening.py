"""From a file's bytes to a small, upright picture."""

import struct
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pi_heif
import resvg_py
from PIL import ExifTags, Image, ImageFile

from mazesheets.options.mask import WHOLE, Crop
from mazesheets.readers.pictures import MOST_BYTES, too_large
from mazesheets.words import N_, Refusal

MOST_PIXELS = 50_000_000
WORKING_SIDE = 800  # in pixels: plenty for a mask of a hundred cells
MOST_ZOOM = 4  # a crop is taken from a picture up to so many times as large
_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF"
# ImageOps.exif_transpose would also write the EXIF again, and fails on any odd tag.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class _WholeFile(BytesIO):
    """Makes a truncated picture fail even where the host program tells Pillow to accept one."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        if size and not data and ImageFile.LOAD_TRUNCATED_IMAGES:
            raise OSError("the picture is truncated")
        return data


def opened(content: bytes, crop: Crop = WHOLE) -> Image.Image:
    """The picture turned upright, cropped, scaled down and converted to RGBA."""
    if len(content) > MOST_BYTES:
        raise too_large()
    side = round(WORKING_SIDE * min(crop.zoom, MOST_ZOOM))
    try:
        decoded = _decoded(content, side)
        image = _in_rgba(decoded)
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError):
        message = N_("This file cannot be read as a picture. Save it as PNG, JPEG or SVG.")
        raise Refusal("file", message) from None
    turn = _turn(decoded)
    image.thumbnail((side, side), Image.Resampling.BOX)
    image = image if turn is None else image.transpose(turn)
    image = image.crop(crop.in_pixels(*image.size))
    image.thumbnail((WORKING_SIDE, WORKING_SIDE), Image.Resampling.BOX)
    return image


def _decoded(content: bytes, side: int) -> Image.Image:
    is_avif = content[8:11] == b"avi"  # it shares HEIC's container, but Pillow decodes it
    if pi_heif.is_supported(content) and not is_avif:
        photo = pi_heif.open_heif(content)  # not through its opener, which is a global of Pillow
        _check_size(*photo.size)
        return Image.frombytes(photo.mode, photo.size, photo.data, "raw", photo.mode, photo.stride)
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        content = _svg_as_png(content, side)
    image = Image.open(_WholeFile(content), formats=_FORMATS)
    _check_size(*image.size)
    image.draft(None, (side, side))
    return image


def _check_size(width: int, height: int) -> None:
    """Called when only the header has been read."""
    if width * height > MOST_PIXELS:
        raise too_large()


def _svg_as_png(content: bytes, side: int) -> bytes:
    """resvg opens other files only for the two elements refused here, and has no network code."""
    root = ElementTree.fromstring(content.lstrip())
    if any(each.tag.rpartition("}")[2] in ("image", "feImage") for each in root.iter()):
        raise Refusal("file", N_("This SVG holds or links to another picture. Save it as PNG."))
    checked = ElementTree.tostring(root, "unicode")
    return resvg_py.svg_to_bytes(checked, width=side, height=side, dpi=96)


def _in_rgba(image: Image.Image) -> Image.Image:
    if image.mode == "I;16":  # converting would clip its greys, and lose the transparent one
        greys = np.asarray(image)
        opaque = greys != image.info.get("transparency", -1)
        bands = [Image.fromarray(band.astype(np.uint8)) for band in (greys >> 8, opaque)]
        image = Image.merge("LA", [bands[0], bands[1].point(lambda alpha: 255 * alpha)])
    image.load()
    return image if image.mode == "RGBA" else image.convert("RGBA")


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):  # the pixels are good without it
        return None
