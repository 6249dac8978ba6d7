"""Writing a file so that a failure leaves the old one as it was."""

import shutil
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

# These name what is already open, even where that is an ordinary file.
_OPEN_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")


def save(path: str | PathLike[str], content: bytes) -> None:
    file = Path(path)
    try:
        if str(file).startswith(_OPEN_STREAMS) or (file.exists() and not file.is_file()):
            with file.open("ab") as stream:
                stream.write(content)
        else:
            _replace(file.resolve(), content)
    except OSError as error:  # it may name the draft, which the caller never heard of
        raise OSError(error.errno, error.strerror, str(file)) from None


def _replace(file: Path, content: bytes) -> None:
    """Not click's `atomic`, which puts its draft in place even after a failed write."""
    with TemporaryDirectory(dir=file.parent, prefix=".mazesheets-") as folder:
        draft = Path(folder, file.name)
        draft.touch()
        if file.exists():
            shutil.copymode(file, draft)  # first, so that a read-only file still refuses
        draft.write_bytes(content)
        draft.replace(file)
