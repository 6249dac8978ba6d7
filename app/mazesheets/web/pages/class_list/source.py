"""A class list as it was given to the page: pasted text or a file, and how to read it."""

import base64
import hashlib
from collections.abc import Collection
from typing import NamedTuple, Self

from mazesheets.i18n import LANGUAGES
from mazesheets.web.bodies import Body, Upload


class Source(NamedTuple):
    """While there is a file, pasted text waits unread."""

    pasted: str = ""
    file: Upload | None = None
    encoding: str = ""
    lang: str = ""  # the page's at the first reading: it decides a code page and some headings
    columns: tuple[str, ...] = ()
    is_new: bool = False  # another list, and not the last one with a few changes

    @classmethod
    def posted(cls, body: Body) -> Self:
        """Choices about a list last as long as it does."""
        fields, files = body
        pasted = fields.get("names", "").replace("\r\n", "\n")
        if "file" in files:
            return cls(pasted, files["file"], is_new=True)
        try:
            content = base64.b64decode(fields.get("kept", ""))
        except ValueError:
            content = b""
        is_kept = content and fields.get("do") != "forget"
        source = cls(pasted, Upload(fields.get("kept_name", ""), content) if is_kept else None)
        if not mostly_shared(source.lines, fields.get("lines", "").split()):
            return source._replace(is_new=True)
        return source._replace(
            encoding=fields.get("encoding", ""),
            lang=lang if (lang := fields.get("read_in", "")) in LANGUAGES else "",
            columns=tuple(filter(None, map(fields.get, ("column", "second_column")))),
        )

    @property
    def content(self) -> str | bytes:
        return self.file.content if self.file else self.pasted.strip() and self.pasted

    @property
    def lines(self) -> list[str]:
        """Fingerprints of its first lines, enough to know the list again."""
        lines = [self.file.content] if self.file else self.pasted.split("\n", 500)
        return [fingerprint(line) for line in lines if line.strip()]

    @property
    def digest(self) -> str:
        """Changes with the list, and with the teacher's choices about it."""
        return fingerprint(self.content, self.encoding, self.columns)

    @property
    def kept(self) -> str:
        """The file as a hidden field's text, since a page cannot fill a file field."""
        return base64.b64encode(self.file.content).decode() if self.file else ""


def mostly_shared(one: Collection[str], other: Collection[str]) -> bool:
    """Whether half of the shorter is in the longer."""
    one, other = set(one), set(other)
    return 2 * len(one & other) >= min(len(one), len(other)) > 0


def fingerprint(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:12]
