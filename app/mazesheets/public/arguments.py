"""Python's arguments in the API's terms."""

from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path

from mazesheets.options.option import as_text


def as_parameters(keywords: Mapping[str, object]) -> list[tuple[str, str]]:
    return [(name, _text(name, value)) for name, value in keywords.items()]


def _text(name: str, value: object) -> str:
    if isinstance(value, tuple | list):
        return ("x" if name == "size" else ",").join(map(str, value))
    return as_text(value)


def format_of(path: str | PathLike[str], formats: Collection[str]) -> str:
    if (format := Path(path).suffix[1:].lower()) not in formats:
        raise ValueError(f"The format must be one of: {', '.join(formats)}.")
    return format
