"""A class list in text: which character, if any, separates its columns."""

import re

from mazesheets.readers.class_list import vocabulary as words
from mazesheets.readers.class_list.headings import find_header, known_headings, may_be_pupil
from mazesheets.readers.class_list.limits import tidied
from mazesheets.readers.class_list.names import are_two_names, is_one_entry, looks_like_name
from mazesheets.readers.table import NO_SEPARATOR, Row, Rules, lenient_quotes, read_table, split
from mazesheets.words import N_, Refusal

_SEPARATORS = "\t;|,"  # the least likely within a name first
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_DECLARATION = re.compile(r'\A\s*"?sep=([\t;|,])"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)


def rows(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff")).replace(NO_SEPARATOR, "")
    found, _, is_declared = read_table(text, _RULES)
    if not is_declared and len(found) == 1 and (names := _line_of_names(found[0], text)):
        return tidied(Row(found[0].number, [name]) for name in names)
    return found


def _separator(text: str) -> str:
    """The one that gives the best row of headings, or else the first that splits most lines."""
    lines = split(text, NO_SEPARATOR, _RULES)
    tables = {each: split(text, each, _RULES) for each in _SEPARATORS if each in text}
    candidates = tables | {NO_SEPARATOR: lines}
    best = max(candidates, key=lambda each: _header_strength(candidates[each]))
    if (header := find_header(candidates[best])) and not may_be_pupil(header):
        # Under a lone heading, the comma of "Voss, Ida" separates nothing.
        return NO_SEPARATOR if len(header.cells) == 1 and header in lines else best
    for separator, found in tables.items():
        divided = [row for row in found if len(row.cells) > 1]
        if separator == ",":
            divided = [line for line in lines if not is_one_entry(line.cells[0])]
        if 2 * len(divided) >= len(lines) or (separator == "\t" and divided):
            return separator
    return NO_SEPARATOR


def _header_strength(found: list[Row]) -> tuple[int, int]:
    header = find_header(found)
    return (known_headings(header), len(header.cells)) if header else (0, 0)


def _line_of_names(line: Row, text: str) -> list[str]:
    """A single line such as "Ida, Omar, Mei" is a list, not one pupil's record."""
    names = line.filled
    others = Row(line.number, [name for name in names if words.key(name) not in words.ALSO_A_NAME])
    if find_header([others]):
        return []
    if len(names) > 2:
        return names if all(map(looks_like_name, names)) else []
    halves = names[0].split(",") if len(names) == 1 and '"' not in text else names
    return halves if are_two_names([half.strip() for half in halves]) else []


def _unreadable(row: int) -> Refusal:
    message = N_("Row {row} cannot be read. Check its length and its quotation marks.")
    return Refusal("names", message, row=row)


_RULES = Rules(_DECLARATION, _separator, lenient_quotes, tidied, _unreadable)
