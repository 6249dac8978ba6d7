"""The class list on its page. The server keeps nothing, so the form carries all of it.

A pasted list or a file is read into rows, which the teacher then edits. Each row knows which entry
of the list it came from, so later changes to the list and her edits can both be kept.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple, Self

from mazesheets.documents.pupils import numbered
from mazesheets.options.schema import Options
from mazesheets.options.values import whole_number
from mazesheets.readers.class_list.limits import MAX_BYTES, too_many_bytes, too_many_pupils
from mazesheets.readers.class_list.pupil import LEVELS, MAX_PUPILS, Pupil, tidy
from mazesheets.readers.class_list.reading import Roster, RowRefusal, name_fault
from mazesheets.web.bodies import Body
from mazesheets.web.pages.class_list.source import Source, fingerprint, mostly_shared
from mazesheets.words import Refusal

_ROW_FIELDS = ("pupil", "pupil_level", "pupil_word", "pupil_namesake", "pupil_origin")


class Row(NamedTuple):
    pupil: Pupil  # with no name, while the row is still to be filled in
    origin: str = ""  # the list's entry, unless the row was added by hand

    @classmethod
    def posted(cls, name: str, level: str, word: str, namesake: str, origin: str) -> Self:
        known = whole_number(level)
        pupil = Pupil(tidy(name), known if known in LEVELS else None, tidy(word))
        number, _, holder = namesake.partition(" ")
        kept = whole_number(number) if holder == _holder(pupil) else None
        return cls(pupil._replace(namesake=kept), origin)

    @property
    def namesake(self) -> str:
        return f"{self.pupil.namesake} {_holder(self.pupil)}"


@dataclass
class ClassForm:
    source: Source = field(default_factory=Source)
    rows: list[Row] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)  # of the list, when it was last read
    wanted: str = ""  # the pressed button's word, such as "download" or "save"
    own_sheet: int | None = None  # the row to print alone
    faults: list[Refusal] = field(default_factory=list)
    focus: int | None = None  # the row that the keyboard moves to
    is_reread: bool = False  # the list has changed the rows since they were posted

    @classmethod
    def posted(cls, body: Body) -> Self:
        fields = body.fields
        typed = list(zip_longest(*map(fields.getlist, _ROW_FIELDS), fillvalue=""))
        form = cls(
            Source.posted(body),
            [Row.posted(*cells) for cells in typed[:MAX_PUPILS]],
            fields.get("entries", "").split(),
            fields.get("do", ""),
            whole_number(fields.get("own_sheet", "")),
        )
        if form.source.file and len(form.source.file.content) > MAX_BYTES:
            form.source = Source.posted(body._replace(files={}))
            form.faults.append(too_many_bytes())
        # Where there is a script, it makes these three edits itself.
        if form.wanted == "add" and len(form.rows) < MAX_PUPILS:
            form.focus = len(form.rows)
            form.rows.append(Row(Pupil("")))
        if form.wanted == "clear-levels":
            form.rows = [Row(pupil._replace(level=None), origin) for pupil, origin in form.rows]
        gone = whole_number(fields.get("remove", ""))
        if gone is not None and gone < len(form.rows):
            del form.rows[gone]
            form.focus = min(gone, len(form.rows) - 1)
        return form

    @property
    def is_blank(self) -> bool:
        return not (self.source.content or self.rows or self.faults or self.wanted == "download")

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
            for index, (pupil, _) in enumerate(self.rows)
            if (fault := name_fault(pupil.name))
        }

    def take(self, roster: Roster | None) -> None:
        """Bring the rows up to date with the list, or with there being none."""
        fresh = _rows_of(roster.pupils if roster else [])
        entries = [row.origin for row in fresh]
        is_saved = bool(roster and roster.settings is not None)
        is_upload = self.source.is_new and self.source.file is not None
        if entries == self.entries and not is_upload:
            return
        added = [row for row in self.rows if not row.origin]
        if is_upload or not mostly_shared(entries, self.entries):
            replaces_a_class = self.source.is_new and len(entries) > 1 and len(self.entries) > 1
            rows = fresh if is_saved or replaces_a_class else fresh + added
        else:
            edited = {row.origin: row for row in self.rows}
            removed = set(self.entries) - edited.keys()
            rows = [edited.get(row.origin, row) for row in fresh if row.origin not in removed]
            rows += added
        if len(rows) > MAX_PUPILS:
            raise too_many_pupils()
        self.rows, self.entries, self.is_reread = rows, entries, True
        self.own_sheet = None  # that row may be somebody else now
        if roster and (roster.skipped or roster.warnings or roster.notes or roster.levels_from):
            self.wanted = ""  # no download before the teacher has seen them

    def number_namesakes(self, options: Options) -> None:
        pupils = numbered(options, [row.pupil for row in self.rows])
        self.rows = [Row(pupil, row.origin) for pupil, row in zip(pupils, self.rows, strict=True)]


def _holder(pupil: Pupil) -> str:
    """A row whose name or level changes is numbered afresh, so it cannot take another's maze."""
    return fingerprint(pupil.name.casefold(), pupil.level)


def _rows_of(pupils: Sequence[Pupil]) -> list[Row]:
    seen: Counter[Pupil] = Counter()
    rows = []
    for pupil in pupils:
        seen[pupil] += 1
        rows.append(Row(pupil, fingerprint(*pupil[:4], seen[pupil])))
    return rows
