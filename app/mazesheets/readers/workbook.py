"""The sheets of an xlsx, xls or ods file."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from mazesheets.readers.table import MAX_BYTES, Row, not_a_list, table
from mazesheets.words import N_, Refusal

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MAX_UNPACKED = 20 * MAX_BYTES
_MAX_SECONDS = 10
# -P keeps this folder's modules from hiding the standard library's.
_UNPACK = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _OLE))


def sheets(content: bytes) -> dict[str, list[Row]]:
    """The rows of each visible sheet that has any, by the sheet's name."""
    if content.startswith(_ZIP) and _unpacked_size(content) > _MAX_UNPACKED:
        raise _too_vast()
    try:
        done = subprocess.run(
            _UNPACK, input=content, capture_output=True, timeout=_MAX_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise _too_vast() from None
    if (found := json.loads(done.stdout)) is None:
        raise not_a_list()
    return {name: rows for name, lines in found.items() if (rows := table(lines))}


def _unpacked_size(content: bytes) -> int:
    try:
        return sum(member.file_size for member in ZipFile(BytesIO(content)).infolist())
    except (BadZipFile, NotImplementedError, ValueError):
        raise not_a_list() from None


def _too_vast() -> Refusal:
    message = N_(
        "This workbook is far larger inside than a class list, or damaged. "
        "Copy the names into a new one, or paste them."
    )
    return Refusal("file", message)
