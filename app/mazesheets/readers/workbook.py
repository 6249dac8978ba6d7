"""The sheets of an xlsx, xls or ods file, with each cell as a spreadsheet shows it."""

import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from mazesheets.readers.table import Row
from mazesheets.readers.unpack.grid import UNCALCULATED
from mazesheets.words import N_, Refusal

SHOWS_ERROR = N_("A cell shows a spreadsheet’s error in place of its value.")
NO_RESULT = N_(
    "A cell has a formula that was never worked out. "
    "Open the file in a spreadsheet program and save it again."
)

# Such as #REF!, #¡DIV/0!, #NAME?, #N/A and LibreOffice's Err:502, or a column too narrow to show.
_ERROR = re.compile(r"#[¡¿]?[^\W\da-z][^\sa-z]+[!?]|#N[/.]?[ADVB]|Err ?:\d{3}|#{3,}")
_MAX_UNPACKED_BYTES = 20 * 1024 * 1024
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_SECONDS = 30  # a busy Windows computer can need 10 only to start Python and openpyxl
# By its path, since a host program may have found `mazesheets` through its own `sys.path`.
_UNPACK = (
    f"import runpy, sys; sys.path.insert(0, {str(Path(__file__).parent)!r}); "
    "runpy.run_module('unpack', run_name='__main__')"
)


class Sheet(NamedTuple):
    rows: list[Row]
    hidden: frozenset[int]  # the numbers of rows
    merged: list[list[int]]  # top, left, bottom and right: rows from 1, columns from 0

    def shown_rows(self) -> list[Row]:
        """The visible rows. A cell that is merged down over several is in each of them."""
        rows = {number: list(cells) for number, cells in self.rows}
        end = max(rows, default=0)
        for top, left, bottom, _ in self.merged:
            if text := Row(top, rows.get(top, [])).cell(left):
                for number in rows.keys() & range(top, min(bottom, end) + 1):
                    rows[number][left] = text
        return [Row(number, cells) for number, cells in rows.items() if number not in self.hidden]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def cell_fault(cell: str) -> str | None:
    """Why a cell of a workbook, or of a CSV file saved from one, has no value to print."""
    if cell == UNCALCULATED:
        return NO_RESULT
    return SHOWS_ERROR if _ERROR.fullmatch(cell) else None


def sheets(content: bytes, lang: str, unreadable: str, too_large: str) -> dict[str, list[Row]]:
    """The untidied rows that each sheet shows. See `cell_fault` for cells without a value."""
    found = laid_out_sheets(content, lang, unreadable, too_large)
    return {name: sheet.shown_rows() for name, sheet in found.items()}


def laid_out_sheets(content: bytes, lang: str, unreadable: str, too_large: str) -> dict[str, Sheet]:
    """Each visible sheet, by its name. `unreadable` and `too_large` are the caller's messages."""
    try:
        members = ZipFile(BytesIO(content)).infolist() if content.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal("file", unreadable) from None
    if sum(member.file_size for member in members) > _MAX_UNPACKED_BYTES:
        raise Refusal("file", too_large)
    command = [sys.executable, "-P", "-c", _UNPACK, lang]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=_MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Refusal("file", too_large) from None
    if (found := json.loads(done.stdout)) is None:
        raise Refusal("file", unreadable)
    return {
        name: Sheet(list(map(Row._make, lines)), frozenset(hidden), merged)
        for name, (lines, hidden, merged) in found.items()
    }
