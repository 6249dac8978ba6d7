"""From a class list to its pupils. Every other row that holds anything is reported."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from mazesheets.options.values import whole_number
from mazesheets.readers import workbook
from mazesheets.readers.class_list import delimited, limits, notes
from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.columns import ALL_COLUMNS, NO_COLUMN, Layout, columns, layout
from mazesheets.readers.class_list.headings import find_header, known_headings, with_merged_headings
from mazesheets.readers.class_list.lines import a_row_for_each_cell, a_row_for_each_name
from mazesheets.readers.class_list.name_columns import Entry
from mazesheets.readers.class_list.names import looks_like_name
from mazesheets.readers.class_list.notes import name_doubts as name_doubts
from mazesheets.readers.class_list.pupil import LEVELS, MAX_PUPILS, Pupil, tidy
from mazesheets.readers.class_list.remarks import DASH
from mazesheets.readers.class_list.saved import SavedClass, read_saved
from mazesheets.readers.class_list.skipping import HEADINGS, LOST, judged
from mazesheets.readers.class_list.skipping import name_fault as name_fault
from mazesheets.readers.class_list.titles import may_be_title
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.class_list.wrong_letters import refuse_wrong_letters
from mazesheets.readers.decoding import decoded
from mazesheets.readers.table import Row
from mazesheets.readers.wrong_files import refuse_wrong_file
from mazesheets.words import N_, Refusal, Translate

COLUMN_DOC = (
    "The column of names: its number from 1 or its heading, or several, as in `2+1`. "
    "With `all`, every cell is a pupil."
)
LEVEL_COLUMN_DOC = "The column of levels: its number from 1, its heading, or `none` to use none."
ENCODING_DOC = "The code page of a text file that is not Unicode, such as `cp1251`."

UNKNOWN_LEVEL = N_("The level is not a whole number from 1 to 7.")
_LEVELS_OR_YEARS = N_(
    "The column with {text} may hold school years or ages. If it holds maze levels, give "
    "{column} as the level column. If not, give none."
)


class Remark(NamedTuple):
    row: int
    reason: str
    text: str  # enough of the row to recognise it

    def data(self, translate: Translate) -> dict[str, Any]:
        return self._asdict() | {"reason": translate(self.reason)}


class Roster(NamedTuple):
    pupils: list[Pupil]
    skipped: list[Remark]
    warnings: list[Remark]  # about pupils who were read, but without their level
    header: Remark | None
    columns: dict[int, str]
    notes: list[Remark]  # about the whole list, or pupils who were kept.
    levels_from: str | int | None  # the column's heading, or else its number from 1
    encoding: str | None  # the code page of a text file that is not Unicode
    settings: dict[str, str] | None = None  # only a saved class has them

    def data(self, translate: Translate = str) -> dict[str, Any]:
        return {
            "pupils": [{"name": pupil.name, "level": pupil.level} for pupil in self.pupils],
            "skipped": [remark.data(translate) for remark in self.skipped],
            "warnings": [remark.data(translate) for remark in self.warnings],
            "header": self.header and self.header.data(translate),
            "notes": [remark.data(translate) for remark in self.notes],
            "levels_from": self.levels_from,
            "encoding": self.encoding,
        }

    def not_pupils(self) -> list[Remark]:
        return sorted(filter(None, [self.header, *self.skipped]))

    def certain_pupils(self) -> list[Pupil]:
        """The pupils, or a refusal if a name or a level is lost or unclear.

        For printing without a preview.
        """
        lost = [remark for remark in self.skipped if remark.reason in LOST]
        unclear = [remark for remark in self.notes if remark.reason == notes.MAYBE_REMARK]
        for row, reason, text in [*lost, *self.warnings, *unclear]:
            raise RowRefusal("names", reason, row=row, text=text)
        for _, reason, text in self.notes:
            if reason == notes.MAYBE_YEARS:
                raise Refusal("level_column", _LEVELS_OR_YEARS, text=text, column=self.levels_from)
        if not self.pupils:
            raise no_names()
        return self.pupils


class RowRefusal(Refusal):
    """Says which row or pupil it is about."""

    def sentence(self, translate: Translate = str) -> str:
        where = translate(N_("Row {row} ({text}): {reason}"))
        return where.format(reason=super().sentence(translate), **self.values)


class _Source(NamedTuple):
    rows: list[Row]
    code_page: str | None = None
    hidden: Collection[int] = ()  # the numbers of rows
    other_sheets: Sequence[Remark] = ()
    saved: SavedClass | None = None


def read_roster(
    source: str | bytes,
    lang: str = "en",
    encoding: str = "",
    column: str = "",
    level_column: str = "",
) -> Roster:
    """`source` is pasted text, or a file's content."""
    rows, code_page, hidden, other_sheets, saved = _opened(source, lang, tidy(encoding))
    if saved and not column and not level_column:
        return Roster(saved.pupils, [], [], None, {}, [], None, None, saved.settings)
    if key(column.split("+")[0]) == ALL_COLUMNS:
        rows, column = limits.tidied(a_row_for_each_cell(rows)), ""
    if not rows:
        raise no_names()
    where = layout(rows, lang, tidy(column), tidy(level_column))
    pupils, kept, warnings, skipped = [], [], [], list(other_sheets)
    # A row that is only guessed to be headings could be a pupil, so it counts as skipped.
    header = where.header if where.header and known_headings(where.header) else None
    for row, reason in judged(rows, where, hidden):
        name, level, _ = where.name.read(row)
        if reason:
            if row is not header:
                skipped.append(_remark(row, reason, name))
            continue
        level = "" if key(level_column) == NO_COLUMN else row.cell(where.level) or level
        pupils.append(Pupil(name, _level(level)))
        kept.append(row)
        if level and not pupils[-1].level:
            warnings.append(Remark(row.number, UNKNOWN_LEVEL, f"{name}, {level[:20]}"))
        if len(pupils) > MAX_PUPILS:
            raise limits.too_many_pupils()
    entries = _told_apart([where.name.read(row) for row in kept])
    pupils = [pupil._replace(name=entry.name) for pupil, entry in zip(pupils, entries, strict=True)]
    levels_from = where.level_source() if any(pupil.level for pupil in pupils) else None
    noted = [*_notes(where, kept, pupils), *_remark_notes(where, kept, entries)]
    if levels_from and not level_column:
        noted += _level_notes(where.header or kept[0], levels_from, pupils)
    headings = header and _remark(header, HEADINGS)
    return Roster(
        pupils, skipped, warnings, headings, columns(rows), sorted(noted), levels_from, code_page
    )


def no_names() -> Refusal:
    return Refusal("names", N_("There are no names. Paste the class list, or choose a file."))


def _opened(source: str | bytes, lang: str, encoding: str) -> _Source:
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    if isinstance(source, str):
        return _Source(delimited.rows(source))
    if workbook.is_workbook(source):
        return _best_sheet(source, lang)
    refuse_wrong_file(source, limits.NOT_A_LIST)
    text, code_page = decoded(source, lang, encoding)
    rows = delimited.rows(text)
    if code_page and not encoding:
        refuse_wrong_letters(rows, code_page)
    return _Source(rows, code_page)


def _best_sheet(content: bytes, lang: str) -> _Source:
    book = workbook.laid_out_sheets(content, lang, limits.NOT_A_LIST, limits.WORKBOOK_TOO_LARGE)
    sheets = {
        name: with_merged_headings(sheet._replace(rows=rows))
        for name, sheet in book.items()
        if (rows := limits.tidied(sheet.rows))
    }
    if not sheets:
        return _Source([])
    best = max(sheets, key=lambda name: find_header(sheets[name]) is not None)
    reason = N_("This whole sheet was left out: only one sheet of a workbook is read.")
    unread = [
        Remark(rows[0].number, reason, tidy(name)) for name, rows in sheets.items() if name != best
    ]
    saved = read_saved({name: sheet.rows for name, sheet in book.items()})
    rows = a_row_for_each_name(sheets[best])
    return _Source(rows, hidden=book[best].hidden, other_sheets=unread, saved=saved)


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """Namesakes keep a tag of a letter or two: "Sam (B)" and "Sam (T)"."""
    counts = Counter(entry.name for entry in entries)
    return [
        Entry(f"{name} ({remarks[0]})", level, remarks[1:])
        if counts[name] > 1 and remarks and len(remarks[0]) <= 2 and remarks[0][0].isalnum()
        else Entry(name, level, remarks)
        for name, level, remarks in entries
    ]


def _remark_notes(where: Layout, kept: list[Row], entries: list[Entry]) -> Iterator[Remark]:
    rows = list(zip(kept, entries, strict=True))
    if remarks := [(row.number, remark) for row, entry in rows for remark in entry.remarks]:
        yield Remark(remarks[0][0], notes.LEFT_OUT, _short("; ".join(text for _, text in remarks)))
    for row, entry in rows:
        # In a column of surnames, "Horvat - Kovač" is a double one.
        if len(where.name.parts) == 1 and DASH.search(entry.name):
            yield Remark(row.number, notes.MAYBE_REMARK, entry.name)


def _notes(where: Layout, kept: list[Row], pupils: list[Pupil]) -> Iterator[Remark]:
    for at, doubt in name_doubts([pupil.name for pupil in pupils]).items():
        yield Remark(kept[at].number, doubt, pupils[at].name)
    if where.header:
        for heading in notes.unused_columns(where, kept):
            yield Remark(where.header.number, notes.UNUSED_COLUMN, heading[:100])
    elif len(kept) == 2 and kept[0].number == kept[1].number:
        yield Remark(kept[0].number, notes.MAYBE_ONE, ", ".join(pupil.name for pupil in pupils))
    elif kept and may_be_title(kept):
        yield Remark(kept[0].number, notes.MAYBE_TITLE, pupils[0].name)


def _level_notes(top: Row, source: str | int, pupils: list[Pupil]) -> Iterator[Remark]:
    levels = [pupil.level for pupil in pupils]
    if notes.may_be_years(source, levels):
        values = ", ".join(map(str, sorted(set(filter(None, levels)))))
        text = f"{source}: {values}" if isinstance(source, str) else values
        yield Remark(top.number, notes.MAYBE_YEARS, text)


def _level(text: str) -> int | None:
    """From "3", "3.0" or "Level 3"."""
    label, _, number = text.lstrip("'").rpartition(" ")
    level = whole_number(number)
    return level if level in LEVELS and (not label or key(label) in words.LEVEL) else None


def _remark(row: Row, reason: str, name: str = "") -> Remark:
    """Quotes the name if the row has one: its other cells are none of our business."""
    text = name if looks_like_name(name) and reason != HEADINGS else ", ".join(row.filled)
    return Remark(row.number, reason, _short(text))


def _short(text: str) -> str:
    return text if len(text) <= 100 else text[:99] + "…"
