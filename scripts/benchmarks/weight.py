"""The installed size, and a worker's peak memory for a picture of 50 megapixels."""

from collections.abc import Iterator
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image

from benchmarks.result import Result
from benchmarks.server import time_and_memory

OWN_FOLDERS = "app", "static", "templates"  # an editable install does not list their files
PICTURES = {"JPEG": "RGB", "PNG": "RGBA", "WEBP": "RGBA"}


def needed(requirement: Requirement) -> set[str]:
    """Its name, and those of all that installing it brings."""
    extras, names = [{"extra": each} for each in ("", *requirement.extras)], set[str]()
    for each in map(Requirement, distribution(requirement.name).requires or ()):
        if not each.marker or any(map(each.marker.evaluate, extras)):
            names |= needed(each)
    return names | {canonicalize_name(requirement.name)}


def installed_size() -> Result:
    names = needed(Requirement("mazesheets"))
    files = {Path(file.locate()) for name in names for file in distribution(name).files or ()}
    files |= {file for folder in OWN_FOLDERS for file in Path(folder).rglob("*")}
    size = sum(file.stat().st_size for file in files if file.suffix != ".pyc" and file.is_file())
    return Result(
        "Installed, without bytecode", size / 1e6, "MB", f"{len(names)} packages", most=250
    )


def picture(format: str) -> bytes:
    image, file = Image.new(PICTURES[format], (7070, 7070), "white"), BytesIO()
    image.paste("black", (100, 100, 6000, 6000))
    image.save(file, format, lossless=True, method=0, compress_level=1)
    return file.getvalue()


def results() -> Iterator[Result]:
    yield installed_size()
    for format in PICTURES:
        upload = {"file": picture(format)}
        yield from time_and_memory(f"Upload, {format}", "/api/v1/mask", mb=300, files=upload)
