"""A program: a workbook on standard input, its rows as JSON on standard output.

calamine holds a sheet as a full rectangle, so a small file with one far or much repeated cell can
ask for gigabytes, and Rust aborts when refused. In a process of its own, one cap on memory covers
every such file in every format.

calamine tells neither which rows are hidden nor which cells of an ods file are merged.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 256 * 1024 * 1024
MAX_CELLS = 500_000

Lines = list[tuple[int, list[str]]]
Area = tuple[int, int, int, int]  # top, left, bottom and right: rows from 1, columns from 0

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def unpack(content: bytes) -> dict[str, tuple[Lines, list[int], list[Area]]]:
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets = {name: book.get_sheet_by_name(name) for name in shown}
    if sum(sheet.height * sheet.width for sheet in sheets.values()) > MAX_CELLS:
        raise MemoryError
    hidden: dict[str, list[range]] = defaultdict(list)
    merged = {name: _merged(sheet) for name, sheet in sheets.items()}
    # The cells were read, so a file whose formatting is damaged is still of use.
    with suppress(
        ParseError,
        LookupError,
        ValueError,
        AssertionError,
        xlrd.XLRDError,
        xlrd.compdoc.CompDocError,
    ):
        for name, part in _formatting(content):
            if isinstance(part, range):
                hidden[name].append(part)
            elif name in merged:
                merged[name].append(part)
    lines = {name: _lines(sheet) for name, sheet in sheets.items()}
    return {name: (lines[name], _among(lines[name], hidden[name]), merged[name]) for name in shown}


def _among(lines: Lines, spans: list[range]) -> list[int]:
    filled = {number for number, _ in lines}
    end = max(filled, default=0) + 1
    return [
        row for span in spans for row in range(span.start, min(span.stop, end)) if row in filled
    ]


def _merged(sheet: CalamineSheet) -> list[Area]:
    areas = sheet.merged_cell_ranges or []
    return [(top + 1, left, bottom + 1, right) for (top, left), (bottom, right) in areas]


def _formatting(content: bytes) -> Iterator[tuple[str, range | Area]]:
    """Each run of hidden rows and each merged area that calamine misses, with its sheet's name."""
    if not content.startswith(b"PK"):
        book = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=StringIO())
        for sheet in book.sheets():
            rows = [row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden]
            yield from ((sheet.name, range(row, row + 1)) for row in rows)
    elif "content.xml" in (archive := ZipFile(BytesIO(content))).namelist():
        for table in fromstring(archive.read("content.xml")).iter(f"{_TABLE}table"):
            yield from ((table.attrib[f"{_TABLE}name"], part) for part in _ods_formatting(table))
    else:
        yield from _xlsx_hidden(archive)


def _xlsx_hidden(archive: ZipFile) -> Iterator[tuple[str, range]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): link.attrib["Target"] for link in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        (path,) = (paths[link] for name, link in sheet.items() if name.endswith("}id"))
        cells = fromstring(archive.read(path[1:] if path.startswith("/") else f"xl/{path}"))
        number = 0
        for row in cells.iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            if row.get("hidden") in ("1", "true"):
                yield sheet.attrib["name"], range(number, number + 1)


def _ods_formatting(table: Element) -> Iterator[range | Area]:
    def count(element: Element, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    top = 1
    for row in table.iter(f"{_TABLE}table-row"):
        if row.get(f"{_TABLE}visibility", "visible") != "visible":
            yield range(top, top + count(row, "rows-repeated"))
        left = 0
        for cell in row:
            height, width = count(cell, "rows-spanned"), count(cell, "columns-spanned")
            if height * width > 1:
                yield top, left, top + height - 1, left + width - 1
            left += count(cell, "columns-repeated")
        top += count(row, "rows-repeated")


def _lines(sheet: CalamineSheet) -> Lines:
    top, left = sheet.start or (0, 0)
    return [
        (number, [""] * left + list(map(_as_shown, cells)))
        for number, cells in enumerate(sheet.to_python(), top + 1)
        if any(cells)
    ]


def _as_shown(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would put names on the disk
    try:
        print(json.dumps(unpack(sys.stdin.buffer.read())))
    except CalamineError:
        print("null")
