"""Reads a workbook from standard input, and prints its visible sheets as JSON.

The argument is the language. It prints `null` for what is no workbook, and fails on one too large.
"""

import json
import sys
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from .grid import MAX_CELLS, Grid

MAX_MEMORY = 256 * 1024 * 1024


def grids(content: bytes, lang: str) -> Iterator[tuple[str, Grid]]:
    """Imports only the library that the format needs."""
    if not content.startswith(b"PK"):
        from . import xls

        return xls.grids(content, lang)
    if "content.xml" in (archive := ZipFile(BytesIO(content))).namelist():
        from . import ods

        return ods.grids(archive, lang)
    # openpyxl would import numpy, whose threads' buffers count against the cap.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    from . import xlsx

    return xlsx.grids(archive, lang)


def unpacked(content: bytes, lang: str) -> dict[str, object] | None:
    try:
        sheets = dict(grids(content, lang))
    except (MemoryError, ImportError):
        raise
    except Exception:  # the libraries have no one error for a damaged file
        return None
    if sum(grid.area() for grid in sheets.values()) > MAX_CELLS:
        raise MemoryError
    return {name: grid.data() for name, grid in sheets.items()}


def cap_memory() -> None:
    """macOS enforces no such cap. There the caller's limits on size and time are all there is."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would put names on the disk
    elif sys.platform == "win32":
        import win32job  # type: ignore[import-untyped]

        job, kind = win32job.CreateJobObject(None, ""), win32job.JobObjectExtendedLimitInformation
        limits = win32job.QueryInformationJobObject(job, kind)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_PROCESS_MEMORY
        limits["ProcessMemoryLimit"] = MAX_MEMORY
        win32job.SetInformationJobObject(job, kind, limits)
        win32job.AssignProcessToJobObject(job, -1)  # Windows' handle for the calling process


if __name__ == "__main__":
    cap_memory()
    print(json.dumps(unpacked(sys.stdin.buffer.read(), sys.argv[1])))
