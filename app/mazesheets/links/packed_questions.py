"""Questions as a link holds them: short, safe in a URL, and unreadable to a pupil who sees it.

Links are stored data, so this form never changes; another would get the prefix `packed2.`.
Each question is a line of cells between tabs: its text, its right answer, its wrong answers.
The lines are compressed and written in base64url. The compression is bzip2, whose output is
the same everywhere; that of zlib depends on which implementation Python was built with.
"""

import bz2
import re
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Iterable
from contextlib import suppress

from mazesheets.content.question import Question
from mazesheets.words import N_, Refusal

PREFIX = "packed1."
MOST_BYTES = 64 * 1024  # unpacked; several times what the questions of one sheet need

_ANY_VERSION = re.compile(r"packed\d+\.")
_BZIP2_START = b"BZh11AY&SY"  # the same in every stream, so it is left out
_TOO_LONG = N_("These rows are too long for a link. Use fewer questions.")
_DAMAGED = N_("The questions in this link are damaged or cut off. Copy the whole link again.")


def is_packed(text: str) -> bool:
    return bool(_ANY_VERSION.match(text))


def pack(questions: Iterable[Question]) -> str:
    """No cell may hold a tab or a line end."""
    lines = "\n".join("\t".join([each.text, each.right, *each.wrong]) for each in questions)
    stream = bz2.compress(lines.encode(), compresslevel=1).removeprefix(_BZIP2_START)
    return PREFIX + urlsafe_b64encode(stream).decode().rstrip("=")


def unpack(packed: str) -> list[Question]:
    if not packed.startswith(PREFIX):
        raise Refusal("rows", N_("That link comes from a newer version of Maze Sheets."))
    body, decompressor = packed.removeprefix(PREFIX), bz2.BZ2Decompressor()
    content = b""
    with suppress(ValueError, OSError):
        stream = b64decode(body + "=" * (-len(body) % 4), altchars=b"-_", validate=True)
        content = decompressor.decompress(_BZIP2_START + stream, MOST_BYTES)
        if decompressor.eof and not decompressor.unused_data:
            rows = (line.split("\t") for line in content.decode().split("\n"))
            return [Question(text, right, tuple(wrong)) for text, right, *wrong in rows]
    raise Refusal("rows", _TOO_LONG if len(content) == MOST_BYTES else _DAMAGED)
