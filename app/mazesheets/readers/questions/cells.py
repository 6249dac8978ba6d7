"""From text to the cells of a table, whatever stands between them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mazesheets.draw.latex import LATEX
from mazesheets.readers.questions import anki, markup, pairs
from mazesheets.readers.table import Row, Rules, read_table, split, strict_quotes
from mazesheets.words import N_, Refusal

MOST_ROWS, MOST_COLUMNS = 1000, 100

_DECLARATION = re.compile(r'\A"?sep=([;,|\t])"?[;,]*$', re.IGNORECASE | re.MULTILINE)
# Inside a formula or brackets these part no cells, so noncharacters stand in for a while.
_SEPARATORS, _STAND_INS = ",;|", "\ufdd0\ufdd1\ufdd2"
_HIDE, _SHOW = str.maketrans(_SEPARATORS, _STAND_INS), str.maketrans(_STAND_INS, _SEPARATORS)
_BRACKETED = re.compile(r'[(\[{](?![\s,;|])[^()\[\]{}"|\t\n]+(?<![\s,;])[)\]}]')
_ABSOLUTE_VALUE = re.compile(r"(?<!\|)\|[^\s|,;](?:[^|,;\t\n]*[^\s|,;])?\|(?![\w|])")
_MARKDOWN_RULE = re.compile(r"^(?=.*\|)\|? ?:?-+:? ?(\| ?:?-+:? ?)+\|?$", re.MULTILINE)


class Cells(NamedTuple):
    rows: list[Row]
    # Commas part the cells on these lines, and may also belong to a sentence or a number.
    comma_lines: list[str] | None = None
    has_headings: bool | None = None  # if the format says


def cells_in(text: str) -> Cells:
    text = markup.ENTITY.sub(_hidden_entity, _hidden(LATEX, text))
    if anki.is_export(text):
        body, separator = anki.body(text)
        return Cells(tidied(anki.notes(text, split(body, separator, _RULES))), has_headings=False)
    if "\t" not in text and _MARKDOWN_RULE.search(re.sub(" +", " ", text)):
        return Cells(_markdown(text), has_headings=True)
    text = _without_absolute_values(_hidden(_BRACKETED, text))
    text = pairs.as_table(text) or text
    rows, separator, _ = read_table(text, _RULES)
    return Cells(rows, text.split("\n") if separator == "," else None)


def tidied(raw: Iterable[Row]) -> list[Row]:
    rows = []
    for number, cells in raw:
        row = Row(number, [" ".join(cell.translate(_SHOW).split()) for cell in cells])
        while row.cells and not row.cells[-1]:
            row.cells.pop()
        if row.cells:
            rows.append(row)
        if len(rows) > MOST_ROWS or len(row.cells) > MOST_COLUMNS:
            raise too_many_rows()
    return rows


def with_pairs_parted(cells: Cells) -> Cells:
    """For a word list that has its numbers in one column and "word - meaning" in the next."""
    rows = [row for row in cells.rows if len(row.filled) > 1]
    is_numbered = len(rows) > 1 and all(
        row.filled[0].rstrip(".)") == str(number) and len(row.filled) == 2
        for number, row in enumerate(rows, 1)
    )
    text = is_numbered and pairs.as_table("\n".join(f"1. {row.filled[1]}" for row in rows))
    if not text:
        return cells
    parted = {row.number: line for row, line in zip(rows, text.split("\n"), strict=True)}
    return Cells([Row(n, parted[n].split("\t") if n in parted else own) for n, own in cells.rows])


def too_many_rows() -> Refusal:
    message = N_("A table of questions can have {rows} rows and {columns} columns.")
    return Refusal("rows", message, rows=MOST_ROWS, columns=MOST_COLUMNS)


def split_by_a_stray_comma(rows: list[Row], header: Row | None, lines: list[str]) -> Row | None:
    """The first row whose comma may belong to a sentence or a number, and shift the answers."""
    full = [row for row in rows if len(row.cells) > 2]
    is_word_list = 2 * len(full) < len(rows)
    widths = [_commas(lines[row.number - 1]) + 1 for row in full]
    for row in full:
        unquoted = re.sub(r'"[^"]*"', "", lines[row.number - 1])
        if header:
            width = max(len(header.cells), _commas(lines[header.number - 1]) + 1)
        else:
            width = 2 if is_word_list else min(map(max, widths, (len(r.cells) for r in full)))
        # A spreadsheet writes no space after its commas, and as many in every row.
        is_exported = (
            header and ", " not in lines[header.number - 1] and unquoted.count(",") == width - 1
        )
        asks_late = "?" not in row.filled[0] and "?" in "".join(row.cells)
        if unquoted.strip(", ") and (
            any(row.cells[width:])
            or (not is_exported and ", " in unquoted and re.search(r"\d,\d", unquoted))
            or (not header and asks_late and not re.fullmatch(r"Q?\d+\.?", row.filled[0]))
        ):
            return row
    return None


def _commas(line: str) -> int:
    return re.sub(r'"[^"]*"', "", line).count(",")


def _hidden(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: match[0].translate(_HIDE), text)


def _hidden_entity(match: re.Match[str]) -> str:
    return match[0].translate(_HIDE) if markup.is_entity(match[0]) else match[0]


def _without_absolute_values(text: str) -> str:
    """The bars of |-4| are hidden, if something else then parts the cells of each such line."""
    hidden = _hidden(_ABSOLUTE_VALUE, text)
    barred = [
        after
        for before, after in zip(text.split("\n"), hidden.split("\n"), strict=True)
        if "|" in before
    ]
    is_parted = all(
        re.search(r"[,;\t]| \| ", line) and "|" not in line.replace(" | ", "") for line in barred
    )
    return hidden if is_parted else text


def _markdown(text: str) -> list[Row]:
    lines = re.sub(" +", " ", text).replace(r"\|", "|".translate(_HIDE)).split("\n")
    return tidied(
        Row(number, re.sub(r"`([^`|]+)`", r"\1", line).removeprefix("|").split("|"))
        for number, line in enumerate(lines, 1)
        if "|" in line and not _MARKDOWN_RULE.match(line)
    )


def _separator(text: str) -> str:
    """A tab if there is one, else a semicolon or bar that most lines have, else a comma."""
    unquoted = re.sub(r'"[^"]*"', "", text)
    if "\t" in unquoted:
        return "\t"
    lines = [line for line in unquoted.split("\n") if line]
    for separator in ";|":
        if 2 * sum(separator in line for line in lines) >= len(lines) and any(
            line.count(separator) > 1 or "," not in line for line in lines if separator in line
        ):
            return separator
    return ","


def _unreadable(row: int) -> Refusal:
    return Refusal("rows", N_("Row {row} cannot be read. Check its quotation marks."), row=row)


_RULES = Rules(_DECLARATION, _separator, strict_quotes, tidied, _unreadable)
