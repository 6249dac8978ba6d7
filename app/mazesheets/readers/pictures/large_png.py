"""A large PNG, reduced as it is decoded. Pillow alone would hold 4 bytes for every pixel."""

import struct
import zlib
from collections.abc import Iterator
from math import ceil

import numpy as np
from PIL import Image
from PIL.ImageFile import ImageFile

STRIP = 8  # rows of the reduced picture that are made at a time
_FULL_COLOUR = "LA", "RGB", "RGBA", "RGB;16B", "RGBA;16B"  # the others take 2 bytes at most


def can_reduce(png: ImageFile) -> bool:
    """An interlaced file has its rows in another order."""
    return png.format == "PNG" and not png.info.get("interlace") and _layout(png) in _FULL_COLOUR


def reduced(content: bytes, png: ImageFile, factor: int) -> Image.Image:
    small = Image.new("RGBA", (ceil(png.width / factor), ceil(png.height / factor)))
    for number, strip in enumerate(_strips(content, png, STRIP * factor)):
        strip.info = png.info  # which may name a transparent colour
        small.paste(strip.convert("RGBA").reduce(factor), (0, number * STRIP))
    small.info = png.info | {"exif": b"".join(_chunks(content, b"eXIf"))}
    return small


def _strips(content: bytes, png: ImageFile, rows: int) -> Iterator[Image.Image]:
    """A row is coded by the one above, so each strip is decoded after the last row before it."""
    layout = _layout(png)
    depth = 2 if layout.endswith("16B") else 1
    above = bytes(1 + png.width * len(png.mode) * depth)  # the first byte names a row's filter
    stream, rest = zlib.decompressobj(), b"".join(_chunks(content, b"IDAT"))
    for top in range(0, png.height, rows):
        height = min(rows, png.height - top)
        coded, rest = stream.decompress(rest, height * len(above)), stream.unconsumed_tail
        if len(coded) < height * len(above):
            raise EOFError("the picture is truncated")
        size = png.width, height + 1
        strip = Image.frombytes(png.mode, size, zlib.compress(above + coded, 0), "zip", layout)
        # Of 16 bits Pillow keeps the high byte, which never depends on a low one.
        above = b"\0" + np.asarray(strip.crop((0, height, *size))).repeat(depth).tobytes()
        yield strip.crop((0, 1, *size))


def _layout(png: ImageFile) -> str:
    return str(png.tile[0].args)


def _chunks(content: bytes, wanted: bytes) -> Iterator[bytes]:
    start = 8  # after the signature
    while start + 8 <= len(content):
        length, name = struct.unpack_from(">I4s", content, start)
        if name == wanted:
            yield content[start + 8 : start + 8 + length]
        start += length + 12  # with its name and checksum
