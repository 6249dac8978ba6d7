"""The sheets of an xlsx file, through openpyxl."""

from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.cell import Cell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.datetime import MAC_EPOCH, to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from .formats import SYSTEM_DATE, shown
from .grid import UNCALCULATED, Grid
from .runs import plain_text

# The children that decide what a cell shows. Elements that are not listed keep all of theirs.
_NEEDED = {
    "workbook": {"workbookPr", "sheets"},
    "worksheet": {"cols", "sheetData", "mergeCells"},
    "styleSheet": {"numFmts", "fonts", "borders", "cellXfs"},
    "font": {"vertAlign"},
    "rPr": {"vertAlign"},
    "border": set(),
    "xf": set(),
}
_UNNEEDED_PARTS = ("docProps/", "/_rels/sheet", "/media/", "/drawings/", "/chartsheets/")
# The names that "Strict Open XML" has for the usual ones.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml": b"schemas.openxmlformats.org/spreadsheetml/2006",
    b"purl.oclc.org/ooxml/officeDocument": b"schemas.openxmlformats.org/officeDocument/2006",
}


def grids(archive: ZipFile, lang: str) -> Iterator[tuple[str, Grid]]:
    book = load_workbook(_essentials(archive), data_only=True, rich_text=True, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return ((sheet.title, _grid(sheet, lang)) for sheet in visible)


def _grid(sheet: Worksheet, lang: str) -> Grid:
    areas, columns = sheet.merged_cells.ranges, sheet.column_dimensions.values()
    grid = Grid(
        hidden_rows={number for number, row in sheet.row_dimensions.items() if row.hidden},
        hidden_columns=[range(span.min - 1, span.max) for span in columns if span.hidden],
        merged=[(at.min_row, at.min_col - 1, at.max_row, at.max_col - 1) for at in areas],
    )
    # `iter_rows` would make every blank cell as far as the last one that has a style.
    for cell in sheet._cells.values():
        if cell.value is not None:
            grid.put(cell.row, cell.column - 1, _text(cell, lang))
    return grid


def _text(cell: Cell, lang: str) -> str:
    value, epoch = cell.value, cell.parent.parent.epoch
    if isinstance(value, CellRichText):
        value = plain_text((str(run), getattr(run, "font", cell.font).vertAlign) for run in value)
    if isinstance(value, str):
        value = unescape(value)
    elif isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)
    code = SYSTEM_DATE if cell.number_format == BUILTIN_FORMATS[14] else cell.number_format
    return shown(value, code, lang, is_1904=epoch == MAC_EPOCH)


def _essentials(archive: ZipFile) -> BytesIO:
    """A copy with only what decides the cells' text.

    openpyxl checks all that it is given, and refuses a school system's export for an odd colour.
    """
    is_stale = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")
    file = BytesIO()
    with ZipFile(file, "w") as copy:
        for name in archive.namelist():
            if any(part in name for part in _UNNEEDED_PARTS):
                continue
            content = archive.read(name)
            for strict, usual in _STRICT.items():
                content = content.replace(strict, usual)
            if name.endswith(".xml") and name.startswith(("xl/work", "xl/styles", "xl/shared")):
                root = fromstring(content)
                _trim(root)
                _mark_uncalculated(root, placeholders=(None, "", "0") if is_stale else (None, ""))
                content = tostring(root)
            copy.writestr(name, content)
    return file


def _trim(root: Element) -> None:
    for element in root.iter():
        if (needed := _NEEDED.get(_name(element))) is not None:
            element[:] = [child for child in element if _name(child) in needed]


def _mark_uncalculated(root: Element, placeholders: tuple[str | None, ...]) -> None:
    """Programs write a formula with no result, or with 0, for the spreadsheet to work out."""
    for cell in root.iterfind("{*}sheetData/{*}row/{*}c[{*}f]"):
        result = cell.findtext("{*}v")
        if result in placeholders and not (result == "" and cell.get("t") == "str"):
            cell[:] = []
            cell.set("t", "e")
            SubElement(cell, cell.tag.removesuffix("c") + "v").text = UNCALCULATED


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
