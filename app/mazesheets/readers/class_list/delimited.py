"""A class list in text: which character, if any, separates its columns."""

import re

from mazesheets.readers.class_list.headings import find_header, known_headings, may_be_pupil
from mazesheets.readers.class_list.limits import tidied
from mazesheets.readers.class_list.lines import a_row_for_each_name
from mazesheets.readers.class_list.names import are_two_names, is_one_entry
from mazesheets.readers.table import NO_SEPARATOR, Row, Rules, lenient_quotes, read_table, split
from mazesheets.words import N_, Refusal

_SEPARATORS = "\t;|,"  # the least likely within a name first
_OTHER_SCRIPTS = "，،؛；"  # these part columns only under headings
_GAP = re.compile(r"(?<=\S)[ \xa0]{3,}(?=\S)")
_BRACKETS = re.compile(r"\([^()\n\t\"]*\)")
_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_DECLARATION = re.compile(r'\A\s*"?sep=([\t;|,])"?[\t;, ]*$', re.IGNORECASE | re.MULTILINE)


def rows(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff")).replace(NO_SEPARATOR, "")
    # The comma of "Mei Tan (nuts, eggs)" ends no cell.
    text = _BRACKETS.sub(lambda remark: re.sub("[,;] ", " ", remark[0]), text)
    found = read_table("\n".join(map(_with_tabs, text.split("\n"))), _RULES).rows
    return a_row_for_each_name(found, is_quoted=re.search(r'(?m)^\s*".*,.*"', text) is not None)


def _with_tabs(line: str) -> str:
    """Columns of whole names that were lined up with the space bar."""
    cells = _GAP.split(line)
    is_lined_up = 1 < len(cells) < 10 and not re.search(f"[{_SEPARATORS}]", line)
    return "\t".join(cells) if is_lined_up and are_two_names(cells[:2]) else line


def _separator(text: str) -> str:
    """The one that gives the best row of headings, or else the first that splits most lines."""
    lines = split(text, NO_SEPARATOR, _RULES)
    used = [each for each in _SEPARATORS + _OTHER_SCRIPTS if each in text]
    tables = {each: split(text, each, _RULES) for each in used}
    candidates = tables | {NO_SEPARATOR: lines}
    best = max(candidates, key=lambda each: _header_strength(candidates[each]))
    if (header := find_header(candidates[best])) and not may_be_pupil(header):
        # Under a lone heading, the comma of "Voss, Ida" separates nothing.
        return NO_SEPARATOR if len(header.cells) == 1 and header in lines else best
    for separator in filter(tables.__contains__, _SEPARATORS):
        divided = [row for row in tables[separator] if len(row.cells) > 1]
        if separator == ",":
            divided = [line for line in lines if not is_one_entry(line.cells[0])]
        if 2 * len(divided) >= len(lines) or (separator == "\t" and divided):
            return separator
    return NO_SEPARATOR


def _header_strength(found: list[Row]) -> tuple[int, int]:
    header = find_header(found)
    return (known_headings(header), len(header.cells)) if header else (0, 0)


def _unreadable(row: int) -> Refusal:
    message = N_("Row {row} cannot be read. Check its length and its quotation marks.")
    return Refusal("names", message, row=row)


_RULES = Rules(_DECLARATION, _separator, lenient_quotes, tidied, _unreadable)
