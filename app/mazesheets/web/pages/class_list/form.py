"""The class list on its page. The server keeps nothing, so the form carries all of it.

A pasted list or a file is read into rows, which the teacher then edits. Each row knows which entry
of the list it came from, so later changes to the list and her edits can both be kept.
"""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Self

from mazesheets.documents.class_options import INITIALS
from mazesheets.documents.pupils import dealt, deck_of, numbered
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.values import whole_number
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes, too_many_pupils
from mazesheets.readers.class_list.pupil import MAX_PUPILS, Pupil
from mazesheets.readers.class_list.reading import Roster, RowRefusal, name_fault
from mazesheets.web.bodies import Body
from mazesheets.web.pages.class_list.merging import MOST_FORMER, merged, rows_of
from mazesheets.web.pages.class_list.row import FIELDS, Row
from mazesheets.web.pages.class_list.source import Source, fingerprint
from mazesheets.words import Refusal


@dataclass
class ClassForm:
    source: Source = field(default_factory=Source)
    rows: list[Row] = field(default_factory=list)
    former: list[Row] = field(default_factory=list)  # no longer on the list, but may come back
    entries: list[str] = field(default_factory=list)  # of the list, when it was last read
    wanted: str = ""  # the pressed button's word, such as "download" or "save"
    own_sheet: int | None = None  # the row to print alone
    faults: list[Refusal] = field(default_factory=list)
    focus: int | None = None  # the row that the keyboard moves to
    taken: str = ""  # the digest of the source that gave the entries
    is_reread: bool = False  # the list has changed the rows since they were posted

    @classmethod
    def posted(cls, body: Body) -> Self:
        fields = body.fields
        typed = list(zip_longest(*map(fields.getlist, FIELDS), fillvalue=""))
        former = fields.get("former", "").splitlines()[:MOST_FORMER]
        form = cls(
            Source.posted(body),
            [Row.posted(*cells) for cells in typed[:MAX_PUPILS]],
            [Row.posted(*line.split("\t")) for line in former],
            fields.get("entries", "").split(),
            fields.get("do", ""),
            whole_number(fields.get("own_sheet", "")),
        )
        # A class that the first release remembered has no digest.
        is_same_list = form.entries and form.source.lines == fields.get("lines", "").split()
        form.taken = fields.get("taken") or (form.source.digest if is_same_list else "")
        if form.source.file and len(form.source.file.content) > MAX_BYTES:
            form.source = Source.posted(body._replace(files={}))
            form.faults.append(too_many_bytes())
        # Where there is a script, it makes these three edits itself.
        if form.wanted == "add" and len(form.rows) < MAX_PUPILS:
            form.focus = len(form.rows)
            form.rows.append(Row(Pupil("")))
        if form.wanted == "clear-levels":
            form.rows = [row.changed(row.pupil._replace(level=None)) for row in form.rows]
        gone = whole_number(fields.get("remove", ""))
        if gone is not None and gone < len(form.rows):
            del form.rows[gone]
            form.focus = min(gone, len(form.rows) - 1)
        return form

    @property
    def is_blank(self) -> bool:
        return not (self.source.content or self.rows or self.faults or self.wants_all)

    @property
    def is_sound(self) -> bool:
        return not (self.faults or self.row_faults)

    @property
    def wants_all(self) -> bool:
        return self.wanted in ("download", "print", "cover")

    @property
    def own_pupil(self) -> int | None:
        """The place in `pupils` of the one to print alone."""
        named = [index for index, row in enumerate(self.rows) if row.pupil.name]
        return named.index(self.own_sheet) if self.own_sheet in named else None

    @property
    def is_taken(self) -> bool:
        """Whether the rows came from this list. They stand, however a later release reads it."""
        return self.taken == self.source.digest and not self.source.is_new

    @property
    def pupils(self) -> list[Pupil]:
        return [row.pupil for row in self.rows if row.pupil.name]

    @property
    def printable(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not name_fault(pupil.name)]

    @property
    def row_faults(self) -> dict[int, RowRefusal]:
        return {
            index: RowRefusal("pupil", fault, row=index + 1, text=pupil.name[:20])
            for index, (pupil, *_) in enumerate(self.rows)
            if (fault := name_fault(pupil.name))
        }

    @property
    def former_text(self) -> str:
        return "\n".join("\t".join(row.fields.values()) for row in self.former)

    def take(self, roster: Roster | None) -> None:
        """Bring the rows up to date with the list, or with there being none."""
        fresh = rows_of(roster.pupils if roster else [])
        entries = [row.origin for row in fresh]
        is_upload = self.source.is_new and self.source.file is not None
        if self.is_taken or (entries == self.entries and not is_upload):
            self.taken = self.source.digest
            listed = {row.origin: row.listed for row in fresh}  # which a kept class may lack
            self.rows = [
                row._replace(listed=listed.get(row.origin, row.listed)) for row in self.rows
            ]
            return
        rows, former, is_same_class = merged(fresh, self.rows, self.former, self.entries)
        if roster and roster.settings is not None:  # a saved class opens just as it was saved
            rows = fresh
        elif self.source.is_new and not is_same_class and min(len(fresh), len(self.entries)) > 1:
            rows = [row for row in rows if row.origin]  # those added by hand go with their class
        if len(rows) > MAX_PUPILS:
            raise too_many_pupils()
        self.rows, self.former, self.entries, self.is_reread = rows, former, entries, True
        self.taken = self.source.digest
        self.own_sheet = None  # that row may be somebody else now
        if roster and (roster.skipped or roster.warnings or roster.notes or roster.levels_from):
            self.wanted = ""  # no download before the teacher has seen them

    def number_namesakes(self, options: Options) -> None:
        pupils = numbered(options, [row.pupil for row in self.rows])
        self.rows = [row._replace(pupil=p) for row, p in zip(self.rows, pupils, strict=True)]

    def deal_pictures(self, options: Options) -> None:
        """Once for each seed and group of pictures. The rows then keep what they were dealt."""
        deck = deck_of(options)
        if not deck.on_offer(options):
            return
        deal = fingerprint(seed_number(options), options[deck.option], options[INITIALS])
        holding = [
            row.pupil._replace(picture=row.pupil.picture or dict(row.pictures).get(deal, ""))
            for row in self.rows
        ]
        self.rows = [
            row.dealt(deal, pupil.picture)
            for row, pupil in zip(self.rows, dealt(options, holding), strict=True)
        ]
