"""From a class list to its pupils. Every other row that holds anything is reported."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mazesheets.options.text import is_garbled
from mazesheets.options.values import whole_number
from mazesheets.readers import workbook
from mazesheets.readers.class_list import delimited, limits
from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.columns import Layout, columns, layout
from mazesheets.readers.class_list.headings import find_header, known_headings
from mazesheets.readers.class_list.names import (
    as_spoken,
    is_service,
    is_title,
    looks_like_name,
    split_level,
)
from mazesheets.readers.class_list.pupil import LEVELS, MAX_NAME, MAX_PUPILS, Pupil, tidy
from mazesheets.readers.class_list.vocabulary import key
from mazesheets.readers.decoding import decoded
from mazesheets.readers.table import Row
from mazesheets.readers.wrong_files import refuse_wrong_file
from mazesheets.words import N_, Refusal, Translate

COLUMN_DOC = "The column of names: its number from 1 or its heading, or several, as in `2+1`."
ENCODING_DOC = "The code page of a text file that is not Unicode, such as `cp1251`."

UNKNOWN_LEVEL = N_("The level is not a whole number from 1 to 7.")
TOO_LONG = N_("The name is longer than 80 characters.")
_HEADINGS = N_("Read as the columns’ headings.")
GARBLED = N_("Some letters of the name are garbled.")
DAMAGED = N_("A letter of this name seems to be lost or damaged. Check its spelling.")
NAMESAKE = N_("This name is on the list more than once.")
# What a code page writes for a letter that it lacks, or UTF-8 that was once read as Windows text.
_DAMAGE = re.compile(r"\?\w|\w\?|[ÃÄÅ][¡-¿ŒœŠšŸŽžƒˆ˜†‡‰‹›€™]")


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
    notes: list[Remark]  # about the whole list, or pupils who were kept. None stops a printing.
    levels_from: str | int | None  # the column's heading, or else its number from 1
    encoding: str | None  # the code page of a text file that is not Unicode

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
        """The pupils, or a refusal if one or a level was lost. For printing without a preview."""
        lost = [remark for remark in self.skipped if remark.reason in (TOO_LONG, GARBLED)]
        for row, reason, text in [*lost, *self.warnings]:
            raise RowRefusal("names", reason, row=row, text=text)
        if not self.pupils:
            raise no_names()
        return self.pupils


class RowRefusal(Refusal):
    """Says which row or pupil it is about."""

    def sentence(self, translate: Translate = str) -> str:
        where = translate(N_("Row {row} ({text}): {reason}"))
        return where.format(reason=super().sentence(translate), **self.values)


def read_roster(
    source: str | bytes, lang: str = "en", encoding: str = "", column: str = ""
) -> Roster:
    """`source` is pasted text, or a file's content."""
    size = len(source if isinstance(source, bytes) else source.encode(errors="replace"))
    if size > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    rows, skipped, code_page = _rows(source, lang, tidy(encoding))
    if not rows:
        raise no_names()
    where = layout(rows, tidy(column))
    pupils, numbers, warnings = [], [], []
    # A row that is only guessed to be headings could be a pupil, so it counts as skipped.
    header = where.header if where.header and known_headings(where.header) else None
    for row in rows:
        if row is header:
            continue
        name, level = _entry(row, where)
        if reason := _why_not(row, name, where):
            skipped.append(_remark(row, reason, name))
            continue
        pupils.append(Pupil(name, _level(level)))
        numbers.append(row.number)
        if level and not pupils[-1].level:
            warnings.append(Remark(row.number, UNKNOWN_LEVEL, f"{name}, {level[:20]}"))
        if len(pupils) > MAX_PUPILS:
            raise limits.too_many_pupils()
    headings = header and _remark(header, _HEADINGS)
    doubts = name_doubts([pupil.name for pupil in pupils])
    notes = [Remark(numbers[at], doubt, pupils[at].name) for at, doubt in doubts.items()]
    levels_from = where.level_source() if any(pupil.level for pupil in pupils) else None
    return Roster(pupils, skipped, warnings, headings, columns(rows), notes, levels_from, code_page)


def name_doubts(names: Sequence[str]) -> dict[int, str]:
    """What deserves a second look, by the name's index. The sentences are not yet translated."""
    counts = Counter(name.casefold() for name in names)
    namesakes = {
        at: NAMESAKE for at, name in enumerate(names) if name and counts[name.casefold()] > 1
    }
    damaged = {at: DAMAGED for at, name in enumerate(names) if _DAMAGE.search(name)}
    return dict(sorted((namesakes | damaged).items()))


def no_names() -> Refusal:
    return Refusal("names", N_("There are no names. Paste the class list, or choose a file."))


def name_fault(name: str) -> str | None:
    return TOO_LONG if len(name) > MAX_NAME else GARBLED if is_garbled(name) else None


def _rows(
    source: str | bytes, lang: str, encoding: str
) -> tuple[list[Row], list[Remark], str | None]:
    if isinstance(source, str):
        return delimited.rows(source), [], None
    if not workbook.is_workbook(source):
        refuse_wrong_file(source, limits.NOT_A_LIST)
        text, code_page = decoded(source, lang, encoding)
        return delimited.rows(text), [], code_page
    raw = workbook.sheets(
        source, limits.MAX_UNPACKED_BYTES, limits.NOT_A_LIST, limits.WORKBOOK_TOO_LARGE
    )
    sheets = {name: rows for name, sheet in raw.items() if (rows := limits.tidied(sheet))}
    read = max(sheets.values(), key=lambda rows: find_header(rows) is not None, default=[])
    reason = N_("This whole sheet was left out: only one sheet of a workbook is read.")
    unread = {name: rows for name, rows in sheets.items() if rows is not read}
    return read, [Remark(rows[0].number, reason, tidy(name)) for name, rows in unread.items()], None


def _entry(row: Row, where: Layout) -> tuple[str, str]:
    """The row's name, and its level as written."""
    first, *rest = [cell for column in where.name if (cell := row.cell(column))] or [""]
    if not rest:
        entry, level = split_level(first)
        return as_spoken(entry), row.cell(where.level) or level
    # A column headed "Name" beside the first names may hold the whole name.
    whole = as_spoken(rest[0])
    name = whole if whole.startswith(f"{first} ") else " ".join([first, *rest])
    return name, row.cell(where.level)


def _level(text: str) -> int | None:
    """From "3", "3.0" or "Level 3"."""
    label, _, number = text.lstrip("'").rpartition(" ")
    level = whole_number(number)
    return level if level in LEVELS and (not label or key(label) in words.LEVEL) else None


def _why_not(row: Row, name: str, where: Layout) -> str | None:
    if row is where.header:
        return _HEADINGS
    if where.header and row.number < where.header.number:
        return N_("It is above the headings.")
    if where.header and row.filled == where.header.filled:
        return N_("It repeats the headings.")
    if key(row.cell(where.role)) in words.OTHER_ROLES:
        return N_("Its role is not that of a pupil.")
    if key(row.cell(where.status)) in words.DEPARTED:
        return N_("Its status says that the pupil has left.")
    if not any(map(str.isalpha, name)) or ("@" in name and " " not in name):
        return N_("It has no name.")
    if len(name) <= MAX_NAME and (is_service(name) or (len(row.filled) == 1 and is_title(name))):
        return N_("It looks like a title, a total or a note.")
    return name_fault(name)


def _remark(row: Row, reason: str, name: str = "") -> Remark:
    """Quotes the name if the row has one: its other cells are none of our business."""
    text = name if looks_like_name(name) and reason != _HEADINGS else ", ".join(row.filled)
    return Remark(row.number, reason, text if len(text) <= 100 else text[:99] + "…")
