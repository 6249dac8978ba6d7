"""Values that are pasted as several lines, whose tabs and line ends mean something."""

from typing import ClassVar

from mazesheets.options.text import clean


class Lines:
    widget: ClassVar = "textarea"


def clean_lines(text: str) -> str:
    """`text` with all between its tabs and line ends cleaned, and no blank lines around it."""
    lines = ("\t".join(map(clean, line.split("\t"))) for line in text.splitlines())
    return "\n".join(line.rstrip("\t") for line in lines).strip("\n")
