"""Typed, pasted or exported text as rows."""

import csv
import re
from collections.abc import Iterator
from io import StringIO

from mazesheets.readers.class_list.headings import find_header, known_headings
from mazesheets.readers.class_list.names import is_one_entry, looks_like_name
from mazesheets.readers.table import Row, table
from mazesheets.words import N_, Refusal

_SEPARATORS = "\t;|,"  # the least likely within a name first
_NONE = "\0"
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_DECLARED = re.compile(r'\A\s*"?sep=(.)"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)


def rows(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff")).replace(_NONE, "")
    if (declared := _DECLARED.match(text)) and declared[1] in _SEPARATORS:
        return _split(text[declared.end() :], declared[1])
    lines = _split(text, _NONE)
    tables = {each: _split(text, each) for each in _SEPARATORS if each in text}
    best = max([*tables.values(), lines], key=_header_strength)
    if find_header(best):
        return lines if _has_one_column(best, lines) else best
    for separator, found in tables.items():
        split = [row for row in found if len(row.cells) > 1]
        if separator == ",":
            split = [line for line in lines if not is_one_entry(line.cells[0])]
        if 2 * len(split) >= len(lines) or (separator == "\t" and split):
            return _run_on(found)
    return lines


def _header_strength(found: list[Row]) -> tuple[int, int]:
    header = find_header(found)
    return (known_headings(header), len(header.cells)) if header else (0, 0)


def _has_one_column(found: list[Row], lines: list[Row]) -> bool:
    """Under a lone heading, the comma of "Voss, Ida" separates nothing."""
    header = find_header(found)
    return header is not None and len(header.cells) == 1 and header in lines


def _run_on(found: list[Row]) -> list[Row]:
    """A single line such as "Ida, Omar, Mei" is a list, not one pupil's record."""
    if len(found) == 1 and len(names := found[0].filled) > 2 and all(map(looks_like_name, names)):
        return table((found[0].number, [name]) for name in names)
    return found


def _split(text: str, separator: str) -> list[Row]:
    return table(_records(text, separator))


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = StringIO(text).readlines()
    done = 0
    while done < len(lines):
        if lines[done].isspace():
            done += 1
            continue
        end = _end_of_record(lines, done, separator)
        record = "".join(lines[done:end]).rstrip("\n")
        done, number = end, done + 1
        try:
            if separator != _NONE or re.fullmatch(r'\s*"([^"]|"")*"\s*', record):
                yield number, next(csv.reader([record], delimiter=separator, skipinitialspace=True))
            else:
                yield number, [record]
        except csv.Error:
            message = N_("Row {row} cannot be read. Check its length and its quotation marks.")
            raise Refusal("names", message, row=number) from None


def _end_of_record(lines: list[str], first: int, separator: str) -> int:
    """A quoted cell may span lines, but a stray quote must not swallow the pupils below it."""
    if '"' in lines[first]:
        for last in range(first, min(first + 50, len(lines))):
            if lines[last].count('"') % 2 == (last > first):
                closed = re.search(rf'"\s*($|{re.escape(separator)})', lines[last])
                return last + 1 if closed else first + 1
    return first + 1
