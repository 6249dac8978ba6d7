"""The sheets of an ods file, which holds each cell's text as it is shown."""

import re
from collections.abc import Iterator
from itertools import product
from math import isclose
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from .formats import with_marks
from .grid import UNCALCULATED, Grid
from .runs import Run, plain_text

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}

Positions = dict[str | None, str | None]  # a run's position, by the name of its style


def grids(archive: ZipFile, lang: str) -> Iterator[tuple[str, Grid]]:
    root = fromstring(archive.read("content.xml"))
    positions: Positions = {}
    hidden = set()
    for style in root.iter(f"{_STYLE}style"):
        name = style.get(f"{_STYLE}name")
        for properties in style:
            if height := properties.get(f"{_STYLE}text-position"):
                positions[name] = _position(height)
            if properties.get(f"{_TABLE}display") == "false":
                hidden.add(name)
    (book,) = root.iter(f"{_OFFICE}spreadsheet")
    for table in book.iterfind(f"{_TABLE}table"):
        if table.get(f"{_TABLE}style-name") not in hidden:
            yield table.get(f"{_TABLE}name", ""), _grid(table, positions, lang)


def _grid(table: Element, positions: Positions, lang: str) -> Grid:
    columns = _repeated(table.iter(f"{_TABLE}table-column"), "columns", 0)
    grid = Grid(hidden_columns=[xs for column, xs in columns if _is_hidden(column)])
    for row, ys in _repeated(table.iter(f"{_TABLE}table-row"), "rows", 1):
        for cell, xs in _repeated(iter(row), "columns", 0):
            if cell.tag != f"{_TABLE}table-cell" or not (text := _text(cell, positions, lang)):
                continue
            for y, x in product(ys, xs):
                grid.put(y, x, text)
            if _is_hidden(row):
                grid.hidden_rows.update(ys)
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                grid.merged.append((ys[0], xs[0], ys[0] + height - 1, xs[0] + width - 1))
    return grid


def _repeated(elements: Iterator[Element], unit: str, at: int) -> Iterator[tuple[Element, range]]:
    """Each element, with the rows or columns that it stands for."""
    for element in elements:
        span = range(at, at + _count(element, f"{unit}-repeated"))
        yield element, span
        at = span.stop


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _text(cell: Element, positions: Positions, lang: str) -> str:
    if truth := cell.get(f"{_OFFICE}boolean-value"):
        return truth.upper()
    value = cell.get(f"{_OFFICE}value")
    if not (paragraphs := cell.findall(f"{_TEXT}p")):  # written by a program, not a spreadsheet
        missing = UNCALCULATED if cell.get(f"{_TABLE}formula") else ""
        return with_marks(value, lang) if value else cell.get(f"{_OFFICE}string-value", missing)
    text = "\n".join(plain_text(_runs(each, positions, None)) for each in paragraphs).strip()
    if value is None:
        return text
    text = " ".join(text.split())
    return with_marks(text, lang) if _has_english_marks(text, float(value)) else text


def _runs(element: Element, positions: Positions, outer: str | None) -> Iterator[Run]:
    position = positions.get(element.get(f"{_TEXT}style-name"), outer)
    yield _SPACES.get(element.tag) or element.text or "", position
    for child in element:
        yield from _runs(child, positions, position)
        yield child.tail or "", position


def _position(height: str) -> str | None:
    """From "super 58%", "-33% 58%" or "0% 100%"."""
    if height.startswith(("sub", "-")):
        return "subscript"
    return None if height.startswith("0%") else "superscript"


def _has_english_marks(text: str, value: float) -> bool:
    """Whether 1,234 shows a thousand. If not, it has its author's own marks, which stay."""
    number = re.fullmatch(r"[^\d.,]*((?:\d+,(?=\d{3}))*\d*\.?\d+(?:E[-+]\d+)?)\D*", text)
    size = abs(value) * (100 if "%" in text else 1)
    return bool(number and isclose(float(number[1].replace(",", "")), size, rel_tol=0.5))
