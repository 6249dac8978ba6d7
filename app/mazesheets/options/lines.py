"""Values that are pasted as several lines, whose tabs and line ends mean something."""

import re
from typing import ClassVar

from mazesheets.options.text import clean

# A dash before a number is its sign.
_BULLET = re.compile(r"^(?:[•◦▪·●\uf0b7]\s*|[-–*]\s+(?=[^\W\d])|\d{1,3}[.)]\s+)")


class Lines:
    widget: ClassVar = "textarea"


def clean_lines(text: str) -> str:
    """`text` with all between its tabs and line ends cleaned, and no blank lines around it."""
    lines = ("\t".join(map(clean, line.split("\t"))) for line in text.splitlines())
    return "\n".join(line.rstrip("\t") for line in lines).strip("\n")


def unmarked(line: str) -> str:
    """A list's line without its bullet or number."""
    return _BULLET.sub("", line.strip())
