"""A bitmap as text for a link: `<width>x<height>.<bits>`.

The bits run in reading order, the first in a byte's highest place, in URL-safe base 64 unpadded.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from mazesheets.core.masks.bitmap import OFF, ON, Bitmap

LONGEST_SIDE = 100  # which keeps a link under 2 KB
_PACKED = re.compile(r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})\.([A-Za-z0-9_-]+)")


def pack(bitmap: Bitmap) -> str:
    bits = "".join(bitmap.rows).replace(ON, "1").replace(OFF, "0")
    size = -(-len(bits) // 8)
    data = int(bits.ljust(8 * size, "0"), 2).to_bytes(size)
    return f"{bitmap.width}x{bitmap.height}.{urlsafe_b64encode(data).decode().rstrip('=')}"


def unpack(text: str) -> Bitmap | None:
    """None if `text` is damaged."""
    if not (found := _PACKED.fullmatch(text)):
        return None
    width, height = int(found[1]), int(found[2])
    size = -(-width * height // 8)
    if max(width, height) > LONGEST_SIDE or len(found[3]) != -(-size * 4 // 3):
        return None
    bits = f"{int.from_bytes(urlsafe_b64decode(found[3] + '==')):0{8 * size}b}"
    pixels = bits.replace("1", ON).replace("0", OFF)
    return Bitmap(tuple(pixels[y * width : (y + 1) * width] for y in range(height)))
