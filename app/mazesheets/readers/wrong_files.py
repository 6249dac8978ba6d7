"""Uploads that are neither a workbook nor plain text: a PDF, a web page, a photo."""

import re

from mazesheets.words import Refusal

_DOCUMENT = re.compile(rb'[\xef\xbb\xbf\xfe\xff\s]*(%PDF|\{\\rtf|<[!?a-zA-Z]|[\[{]\s*[\[{"])')
# More control characters than stray into a text. In UTF-16 these bytes are halves of letters.
_BINARY = re.compile(rb"(?!\xff\xfe|\xfe\xff)([^\x00-\x08]*+[\x00-\x08]){3}")


def refuse_wrong_file(content: bytes, message: str) -> None:
    if _DOCUMENT.match(content.replace(b"\0", b"")) or _BINARY.match(content):
        raise Refusal("file", message)
