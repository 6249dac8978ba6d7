"""The sheets of an xlsx, xls or ods file."""

import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from mazesheets.readers.table import Row
from mazesheets.words import N_, Refusal

SHOWS_ERROR = N_("A cell shows a spreadsheet’s error in place of its value.")
NO_RESULT = N_(
    "A cell has a formula that was never worked out. "
    "Open the file in a spreadsheet program and save it again."
)
UNCALCULATED = "#FORMULA!"

# Such as #REF!, #¡DIV/0!, #NAME?, #N/A and LibreOffice's Err:502, or a column too narrow to show.
_ERROR = re.compile(r"#[¡¿]?[^\W\da-z][^\sa-z]+[!?]|#N[/.]?[ADVB]|Err ?:\d{3}|#{3,}")
_MAX_UNPACKED_BYTES = 20 * 1024 * 1024
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_SECONDS = 10
# -P keeps this folder's modules from hiding the standard library's.
_UNPACK = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]


class Sheet(NamedTuple):
    rows: list[Row]
    hidden: frozenset[int]  # the numbers of rows
    merged: list[list[int]]  # top, left, bottom and right: rows from 1, columns from 0


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def cell_fault(cell: str) -> str | None:
    """Why a cell of a workbook, or of a CSV file saved from one, has no value to print."""
    if cell == UNCALCULATED:
        return NO_RESULT
    return SHOWS_ERROR if _ERROR.fullmatch(cell) else None


def sheets(content: bytes, lang: str, unreadable: str, too_large: str) -> dict[str, list[Row]]:
    """The untidied rows that each sheet shows. See `cell_fault` for cells without a value."""
    return {
        name: [row for row in sheet.rows if row.number not in sheet.hidden]
        for name, sheet in laid_out_sheets(content, lang, unreadable, too_large).items()
    }


def laid_out_sheets(content: bytes, lang: str, unreadable: str, too_large: str) -> dict[str, Sheet]:
    """Each visible sheet, by its name. `unreadable` and `too_large` are the caller's messages."""
    try:
        members = ZipFile(BytesIO(content)).infolist() if content.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal("file", unreadable) from None
    if sum(member.file_size for member in members) > _MAX_UNPACKED_BYTES:
        raise Refusal("file", too_large)
    try:
        done = subprocess.run(
            _UNPACK, input=content, capture_output=True, timeout=_MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Refusal("file", too_large) from None
    if (found := json.loads(done.stdout)) is None:
        raise Refusal("file", unreadable)
    return {
        name: Sheet(list(map(Row._make, lines)), frozenset(hidden), merged)
        for name, (lines, hidden, merged) in found.items()
    }
