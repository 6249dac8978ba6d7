"""The sheets of an xls file, through xlrd."""

from collections.abc import Iterator
from io import StringIO
from itertools import pairwise

import xlrd

from .formats import SYSTEM_DATE, shown
from .grid import Grid
from .runs import plain_text

_POSITIONS = {1: "superscript", 2: "subscript"}
_SYSTEM_DATE_KEY = 14


def grids(content: bytes, lang: str) -> Iterator[tuple[str, Grid]]:
    book = xlrd.open_workbook(
        file_contents=content,
        formatting_info=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,  # xlrd's word for how some exporters lay a file out
        logfile=StringIO(),
    )
    return ((sheet.name, _grid(sheet, lang)) for sheet in book.sheets() if not sheet.visibility)


def _grid(sheet: xlrd.sheet.Sheet, lang: str) -> Grid:
    grid = Grid(
        hidden_rows={y + 1 for y, row in sheet.rowinfo_map.items() if row.hidden},
        hidden_columns=[range(x, x + 1) for x, info in sheet.colinfo_map.items() if info.hidden],
        merged=[(y + 1, x, end_y, end_x - 1) for y, end_y, x, end_x in sheet.merged_cells],
    )
    for y in range(sheet.nrows):
        for x, value in enumerate(sheet.row_values(y)):
            if value != "":
                grid.put(y + 1, x, _text(sheet, y, x, lang))
    return grid


def _text(sheet: xlrd.sheet.Sheet, y: int, x: int, lang: str) -> str:
    book, cell = sheet.book, sheet.cell(y, x)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(cell.value, "#N/A"))
    style = book.xf_list[cell.xf_index]
    value = bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    if starts := sheet.rich_text_runlist_map.get((y, x)):
        value = plain_text(
            (cell.value[start:end], _POSITIONS.get(book.font_list[font].escapement))
            for (start, font), (end, _) in pairwise([(0, style.font_index), *starts, (None, None)])
        )
    known = book.format_map.get(style.format_key)
    code = SYSTEM_DATE if style.format_key == _SYSTEM_DATE_KEY else known and known.format_str
    return shown(value, code or "General", lang, is_1904=bool(book.datemode))
