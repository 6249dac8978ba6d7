"""The class list on its page. The server keeps nothing, so the form carries all of it.

A pasted list or a file is read into rows, which the teacher then edits. Two fingerprints tell
whether the list has changed since it was read, and whether the rows have.
"""

import base64
import hashlib
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, Self

from mazesheets.options.values import whole_number
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes
from mazesheets.readers.class_list.pupil import LEVELS, MAX_PUPILS, Pupil, tidy
from mazesheets.readers.class_list.reading import Roster, RowRefusal, name_fault
from mazesheets.web.bodies import Body, Upload
from mazesheets.words import Refusal


class Source(NamedTuple):
    """What is to be read, and how. While there is a file, pasted text waits unread."""

    pasted: str = ""
    file: Upload | None = None
    encoding: str = ""
    columns: tuple[str, ...] = ()

    @property
    def content(self) -> str | bytes:
        return self.file.content if self.file else self.pasted.strip() and self.pasted

    @property
    def fingerprint(self) -> str:
        return _fingerprint(self.content, self.encoding, self.columns)

    @property
    def kept(self) -> str:
        """The file as a hidden field's text, since a page cannot fill a file field."""
        return base64.b64encode(self.file.content).decode() if self.file else ""


@dataclass
class ClassForm:
    source: Source = field(default_factory=Source)
    rows: list[Pupil] = field(default_factory=list)  # a row still to be filled in has no name
    source_when_read: str = ""
    rows_when_read: str = ""
    asked_to_read: bool = False
    wants_pdf: bool = False
    faults: list[Refusal] = field(default_factory=list)
    focus: int | None = None  # the row that the keyboard moves to

    @classmethod
    def posted(cls, body: Body) -> Self:
        fields = body.fields
        typed = zip_longest(fields.getlist("pupil"), fields.getlist("pupil_level"), fillvalue="")
        form = cls(
            _source(body),
            [Pupil(tidy(name), _level(level)) for name, level in typed][:MAX_PUPILS],
            fields.get("source_when_read", ""),
            fields.get("rows_when_read", ""),
            asked_to_read=fields.get("do") == "read",
            wants_pdf=fields.get("do") == "download",
        )
        if form.source.file and len(form.source.file.content) > MAX_BYTES:
            form.source = _source(body._replace(files={}))
            form.faults.append(too_many_bytes())
        if fields.get("do") == "add" and len(form.rows) < MAX_PUPILS:
            form.focus = len(form.rows)
            form.rows.append(Pupil(""))
        gone = whole_number(fields.get("remove", ""))
        if gone is not None and gone < len(form.rows):
            del form.rows[gone]
            form.focus = min(gone, len(form.rows) - 1)
        return form

    @property
    def pupils(self) -> list[Pupil]:
        return [row for row in self.rows if row.name]

    @property
    def printable(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not name_fault(pupil.name)]

    @property
    def row_faults(self) -> dict[int, RowRefusal]:
        return {
            index: RowRefusal("pupil", fault, row=index + 1, text=row.name[:20])
            for index, row in enumerate(self.rows)
            if (fault := name_fault(row.name))
        }

    @property
    def is_behind(self) -> bool:
        """Whether the rows are from another list than the one that now stands above them."""
        return bool(self.source.content) and self.source.fingerprint != self.source_when_read

    def take(self, roster: Roster) -> None:
        """Show the pupils read from the source, unless that would undo edits unasked."""
        edited = self.pupils and _fingerprint(self.pupils) != self.rows_when_read
        if self.asked_to_read or (self.is_behind and not edited):
            self.rows = roster.pupils
            self.source_when_read = self.source.fingerprint
            self.rows_when_read = _fingerprint(roster.pupils)
            if roster.skipped or roster.warnings:
                self.wants_pdf = False  # not before the teacher has seen them


def _source(body: Body) -> Source:
    fields, files = body
    pasted = fields.get("names", "").replace("\r\n", "\n")
    if "file" in files:
        return Source(pasted, files["file"])
    if fields.get("do") == "forget":
        return Source(pasted)
    columns = tuple(filter(None, map(fields.get, ("column", "second_column"))))
    try:
        content = base64.b64decode(fields.get("kept", ""))
    except ValueError:
        content = b""
    kept = Upload(fields.get("kept_name", ""), content) if content else None
    return Source(pasted, kept, fields.get("encoding", ""), columns)


def _level(text: str) -> int | None:
    return level if (level := whole_number(text)) in LEVELS else None


def _fingerprint(*values: object) -> str:
    return hashlib.sha256(ascii(values).encode()).hexdigest()[:16]
