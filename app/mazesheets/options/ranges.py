"""Whole numbers as people list them: `0, 1, 9-12`."""

import re
from typing import Any, ClassVar

from mazesheets.options.text import plain_digits
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

LARGEST_NUMBER = 1000


def ranges(text: str) -> list[range] | None:
    """None if `text` is no such list."""
    tidy = re.sub(r"\s*(?:[-–—]|\.\.+|\bto\b)\s*", "-", plain_digits(text).lower())
    found = [
        re.fullmatch(r"(\d{1,16})(?:-(\d{1,16}))?", part) for part in re.findall(r"[^\s,;]+", tidy)
    ]
    spans = [range(int(part[1]), int(part[2] or part[1]) + 1) for part in found if part]
    return spans if found and len(spans) == len(found) and all(spans) else None


def as_list(spans: list[range]) -> str:
    return ",".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)


def numbers_in(text: str) -> list[int]:
    return sorted({number for span in ranges(text) or () for number in span})


class Numbers:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        spans = ranges(str(Text(100).read(name, text)))
        # In "1,000" the comma lists nothing.
        if not spans or max(s[-1] for s in spans) > LARGEST_NUMBER or re.search(r"\d[, ]0\d", text):
            message = N_("Give whole numbers from 0 to {most}, such as 1-10 or 2, 5, 10.")
            raise Refusal(name, message, most=LARGEST_NUMBER)
        return as_list(spans)

    def schema(self) -> dict[str, Any]:
        return Text(100).schema()
