"""A program: a workbook on standard input, its rows as JSON on standard output.

calamine holds a sheet as a full rectangle, so a small file with one far or much repeated cell can
ask for gigabytes, and Rust aborts when refused. In a process of its own, one cap on memory covers
every such file in every format.
"""

import json
import sys
from io import BytesIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

MAX_MEMORY = 256 * 1024 * 1024
MAX_CELLS = 500_000

Lines = list[tuple[int, list[str]]]


def unpack(content: bytes) -> dict[str, Lines]:
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    shown = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets = {name: book.get_sheet_by_name(name) for name in shown}
    if sum(sheet.height * sheet.width for sheet in sheets.values()) > MAX_CELLS:
        raise MemoryError
    return {name: _lines(sheet) for name, sheet in sheets.items()}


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
