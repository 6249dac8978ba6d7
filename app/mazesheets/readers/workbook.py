"""The sheets of an xlsx, xls or ods file."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from mazesheets.readers.table import Row
from mazesheets.words import Refusal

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


def sheets(
    content: bytes, most_unpacked: int, unreadable: str, too_large: str
) -> dict[str, list[Row]]:
    """The untidied rows of each sheet that `laid_out_sheets` gives."""
    found = laid_out_sheets(content, most_unpacked, unreadable, too_large)
    return {name: sheet.rows for name, sheet in found.items()}


def laid_out_sheets(
    content: bytes, most_unpacked: int, unreadable: str, too_large: str
) -> dict[str, Sheet]:
    """Each visible sheet, by its name.

    `most_unpacked` is in bytes. `unreadable` and `too_large` are the caller's messages.
    """
    try:
        members = ZipFile(BytesIO(content)).infolist() if content.startswith(_ZIP) else []
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refusal("file", unreadable) from None
    if sum(member.file_size for member in members) > most_unpacked:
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
