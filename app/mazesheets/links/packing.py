"""Text as a link holds it: short, safe in a URL, and unreadable to a pupil who sees it.

Links are stored data, so this form never changes; another would get the prefix `packed2.`.
The text is compressed and written in base64url. The compression is bzip2, whose output is
the same everywhere; that of zlib depends on which implementation Python was built with.
"""

import bz2
import re
from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress

from mazesheets.words import N_, Refusal

PREFIX = "packed1."
MOST_BYTES = 64 * 1024  # unpacked; several times what the questions of one sheet need

_ANY_VERSION = re.compile(r"packed\d+\.")
_BZIP2_START = b"BZh11AY&SY"  # the same in every stream, so it is left out
_TOO_LONG = N_("These rows are too long for a link. Use fewer questions.")
DAMAGED = N_("This link is damaged or cut off. Copy the whole link again.")


def is_packed(text: str) -> bool:
    return bool(_ANY_VERSION.match(text))


def pack_text(text: str) -> str:
    stream = bz2.compress(text.encode(), compresslevel=1).removeprefix(_BZIP2_START)
    return PREFIX + urlsafe_b64encode(stream).decode().rstrip("=")


def unpack_text(parameter: str, packed: str) -> str:
    if is_packed(packed) and not packed.startswith(PREFIX):
        raise Refusal(parameter, N_("That link comes from a newer version of Maze Sheets."))
    body, decompressor = packed.removeprefix(PREFIX), bz2.BZ2Decompressor()
    content = b""
    with suppress(ValueError, OSError):
        stream = b64decode(body + "=" * (-len(body) % 4), altchars=b"-_", validate=True)
        content = decompressor.decompress(_BZIP2_START + stream, MOST_BYTES)
        if decompressor.eof and not decompressor.unused_data:
            return content.decode()
    raise Refusal(parameter, _TOO_LONG if len(content) == MOST_BYTES else DAMAGED)
