"""From a file's bytes to its pixels, with no copy beyond those that its decoder makes."""

import struct
from collections.abc import Callable
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import pi_heif
import resvg_py
from PIL import ExifTags, Image, ImageFile

from mazesheets.readers.pictures import large_png, too_large
from mazesheets.words import N_, Refusal

MOST_PIXELS = 50_000_000
_FORMATS = "PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF"

Box = tuple[int, int, int, int]  # left, top, right and bottom


class Decoded(NamedTuple):
    size: tuple[int, int]
    part: Callable[[Box], Image.Image]
    orientation: int = 1  # as EXIF numbers it


class _WholeFile(BytesIO):
    """Makes a truncated picture fail even where the host program tells Pillow to accept one."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        if size and not data and ImageFile.LOAD_TRUNCATED_IMAGES:
            raise OSError("the picture is truncated")
        return data


def decoded(content: bytes, side: int) -> Decoded:
    """A format that can be decoded at a smaller size need be no longer than `side`."""
    is_avif = content[8:11] == b"avi"  # it shares HEIC's container, but Pillow decodes it
    if pi_heif.is_supported(content) and not is_avif:
        return _heic(content)
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        content = _svg_as_png(content, side)
    image = _drafted(content, side)
    try:
        # Taken out, or Pillow would turn a TIFF itself, in a second copy.
        orientation = image.getexif().pop(ExifTags.Base.Orientation, 1)
    except (SyntaxError, ValueError, struct.error):  # the pixels are good without it
        orientation = 1
    image.load()
    return Decoded(image.im.size, image.crop, orientation)


def _drafted(content: bytes, side: int) -> Image.Image:
    image = Image.open(_WholeFile(content), formats=_FORMATS)
    _check_size(*image.size)
    if (factor := max(image.size) // side) > 1 and large_png.can_reduce(image):
        return large_png.reduced(content, image, factor)
    image.draft(None, (side, side))
    return image


def _heic(content: bytes) -> Decoded:
    photo = pi_heif.open_heif(content)  # not through its opener, which is a global of Pillow
    _check_size(*photo.size)

    def part(box: Box) -> Image.Image:
        left, top, right, bottom = box
        size, data = (right, bottom - top), photo.data[top * photo.stride :]
        rows = Image.frombytes(photo.mode, size, data, "raw", photo.mode, photo.stride)
        return rows.crop((left, 0, *size))

    return Decoded(photo.size, part)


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
