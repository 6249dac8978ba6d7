"""Which of the headed columns make up a pupil's name, and how their cells are joined."""

from collections import defaultdict
from typing import NamedTuple

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.meanings import (
    Part,
    is_about_others,
    is_about_prefixes,
    meaning,
    names_both_parts,
)
from mazesheets.readers.class_list.names import as_spoken, looks_like_name, split_level, unnumbered
from mazesheets.readers.class_list.remarks import without_remarks
from mazesheets.readers.class_list.vocabulary import key, keys
from mazesheets.readers.table import Row
from mazesheets.readers.workbook import cell_fault


class Entry(NamedTuple):
    name: str
    level: str  # as written after the name
    remarks: list[str]


class NameColumns(NamedTuple):
    parts: list[int]  # in the order they are spoken
    preferred: int | None = None  # where filled, it replaces the first name
    preferred_last: int | None = None
    prefix: int | None = None  # the "van der" of the surname

    def cells(self, row: Row) -> list[str]:
        return [cell for column in (*self.parts, self.prefix) if (cell := row.cell(column))]

    def read(self, row: Row) -> Entry:
        entries = [_entry(row.cell(column)) for column in self.parts]
        name = self._joined([entry.name for entry in entries], row)
        level = max(entry.level for entry in entries)
        return Entry(name, level, [remark for entry in entries for remark in entry.remarks])

    def _joined(self, parts: list[str], row: Row) -> str:
        given, preferred = parts[0], _answer(row.cell(self.preferred))
        if len(parts) == 1:
            return _called(given, preferred) if preferred else as_spoken(given)
        surname = _answer(row.cell(self.preferred_last)) or _prefixed(
            _answer(row.cell(self.prefix)), parts[1]
        )
        first, *rest = [part for part in (preferred or given, surname, *parts[2:]) if part] or [""]
        if not rest:
            return as_spoken(first)
        # A column headed "Name" or "Preferred name" may hold the whole name.
        if (whole := as_spoken(rest[0])).startswith(f"{given} "):
            return _called(whole, first) if first != given else whole
        if first == preferred and first.endswith(f" {rest[0]}"):
            rest = rest[1:]
        return " ".join([first, *rest])


def prefix_column(name: NameColumns, header: Row | None, body: list[Row]) -> int | None:
    """The one that is headed so, or that stands beside the names with only words like "van"."""
    if len(name.parts) < 2:
        return None
    for column in range(max((len(row.cells) for row in body), default=0)):
        heading, cells = header.cell(column) if header else "", cells_of(body, column)
        if column in name.parts or not cells or is_about_others(heading):
            continue
        is_beside = min(name.parts) - 1 <= column <= max(name.parts) + 1
        # A column of languages or countries has "de" in every row, and one of initials has "D".
        is_like_prefixes = len(cells) < len(body) and all(
            cell.islower() or (len(key(cell)) > 2 and not meaning(heading)) for cell in cells
        )
        are_particles = all(words.SMALL_WORDS.issuperset(keys(cell)) for cell in cells)
        if not words.PREFIX.isdisjoint(keys(heading)) or (
            are_particles and (is_about_prefixes(heading) or (is_beside and is_like_prefixes))
        ):
            return column
    return None


def headed_name(header: Row, above: Row | None, body: list[Row]) -> NameColumns | None:
    """None unless the headings settle it. `above` may group them, as "Pupil" and "Parent" do."""
    sure: dict[Part, list[int]] = defaultdict(list)
    doubtful: dict[Part, list[int]] = defaultdict(list)
    for column, heading in enumerate(header.cells):
        if (found := meaning(heading)) and is_wordy(cells_of(body, column)):
            (sure if found.is_sure else doubtful)[found.part].append(column)
    for columns in sure.values():
        if above and len(columns) > 1:
            own = [each for each in columns if not is_about_others(_group(above, each))]
            columns[:] = own or columns
    name = _chosen(sure, header, body)
    if doubtful and (name is None or are_single_words([name.read(row).name for row in body])):
        name = _chosen(doubtful | sure, header, body) or name
    return name


def cells_of(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def is_wordy(cells: list[str]) -> bool:
    return bool(cells) and 2 * sum(map(looks_like_name, cells)) >= len(cells)


def are_single_words(names: list[str]) -> bool:
    return 2 * sum(" " in name for name in names) <= sum(map(bool, names))


def _chosen(found: dict[Part, list[int]], header: Row, body: list[Row]) -> NameColumns | None:
    whole, plain, first, _, preferred, last, second_last, preferred_last = (
        found.get(part, []) for part in Part
    )
    # Beside nothing but surnames, as in "Name; Rufname", the preferred name is the first name.
    if preferred and not (first or whole):
        are_surnames = plain and not last and are_single_words(cells_of(body, plain[0]))
        if not plain or (are_surnames and all(row.cell(preferred[0]) for row in body)):
            first, preferred = preferred, []
    if not last:
        last, preferred_last = preferred_last, []
    if first and last:
        parts = [first, last]
    elif whole and (not (first or last) or _includes(body, whole[0], (first or last)[0])):
        parts = [whole]
    else:
        parts = [part for part in (first, whole or plain, last) if part]
    if len(parts) == 1 and len(parts[0]) > 1:
        columns = _under_one_heading(parts[0], header, body)
    elif parts and len(last) == 2 and last in parts and _is_span(last, header):
        columns = [part[0] for part in parts] + last[1:]
    elif all(len(part) == 1 for part in parts):
        columns = [part[0] for part in parts] + (second_last if last in parts else [])
    else:
        columns = []
    if not columns:
        return None
    return NameColumns(columns, min(preferred, default=None), min(preferred_last, default=None))


def _is_span(columns: list[int], header: Row) -> bool:
    return len(set(header.cells[columns[0] : columns[-1] + 1])) == 1


def _under_one_heading(columns: list[int], header: Row, body: list[Row]) -> list[int]:
    """The parts of a name whose heading is merged across them."""
    if not _is_span(columns, header):
        return []
    order = names_both_parts(header.cell(columns[0]))
    if order == [Part.LAST, Part.FIRST]:
        return [columns[-1], *columns[:-1]]
    return columns if order or are_single_words(cells_of(body, columns[0])) else columns[:1]


def _includes(body: list[Row], whole: int, part: int) -> bool:
    """Whether a column such as "Pupil's name" already holds the other column's part."""
    pairs = [(row.cell(whole), row.cell(part)) for row in body if row.cell(part)]
    return 2 * sum(not set(keys(a)).isdisjoint(keys(b)) for a, b in pairs) >= len(pairs)


def _group(above: Row, column: int) -> str:
    return next(filter(None, reversed(above.cells[: column + 1])), "")


def _entry(cell: str) -> Entry:
    """A level may stand before a remark or after it."""
    text, level = split_level(unnumbered(cell))
    text, remarks = without_remarks(text)
    name, earlier_level = split_level(text)
    return Entry(name if any(map(str.isalnum, name)) else "", level or earlier_level, remarks)


def _answer(cell: str) -> str:
    is_answer = key(cell) and cell.casefold() not in words.NO_ANSWER and not cell_fault(cell)
    return _entry(cell).name if is_answer else ""


def _prefixed(prefix: str, surname: str) -> str:
    start = prefix if prefix.endswith(("'", "’", "-")) else f"{prefix} "
    is_missing = prefix and not surname.casefold().startswith(start.casefold())
    return (start + surname).strip() if is_missing else surname


def _called(entry: str, preferred: str) -> str:
    """A whole name, with `preferred` for its first name."""
    spoken = as_spoken(entry).split()
    if len(spoken) < 2 or preferred.endswith(f" {spoken[-1]}"):
        return preferred
    if preferred in spoken[:-1]:
        return " ".join(spoken[spoken.index(preferred) :])
    surname, comma, _ = entry.partition(",")
    is_surname_first = comma and spoken != entry.split()
    return f"{preferred} {as_spoken(surname) if is_surname_first else ' '.join(spoken[1:])}"
