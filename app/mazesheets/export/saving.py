"""Writing a file so that a failure leaves the old one as it was."""

import shutil
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

# These name what is already open, even where that is an ordinary file.
_OPEN_STREAMS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/")


def save_all(path: str | PathLike[str], contents: Sequence[bytes]) -> list[Path]:
    """The first goes to `path`, such as `c.svg`, and the others to `c-2.svg` and so on."""
    first = Path(path)
    others = [first.with_stem(f"{first.stem}-{n}") for n in range(2, len(contents) + 1)]
    for file, content in zip([first, *others], contents, strict=True):
        save(file, content)
    return [first, *others]


def is_stream(file: Path) -> bool:
    return str(file).startswith(_OPEN_STREAMS) or (file.exists() and not file.is_file())


def save(path: str | PathLike[str], content: bytes) -> None:
    file = Path(path)
    try:
        if is_stream(file):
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
