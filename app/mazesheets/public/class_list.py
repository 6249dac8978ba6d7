"""A class list as Python gives it: lines, text, bytes or a path."""

import re
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from mazesheets.public.arguments import as_parameters
from mazesheets.readers.class_list.limits import MAX_BYTES
from mazesheets.readers.class_list.reading import Roster, read_roster

ClassList = Iterable[str] | str | bytes | PathLike[str]

_CHOICES = "encoding", "column", "level_column"
_FILE_NAME = re.compile(r".+\.(txt|[ct]sv|xlsx?|ods)", re.IGNORECASE)  # no pupil is called that


def settings_among(keywords: Mapping[str, object]) -> list[tuple[str, str]]:
    """The parameters, less those that say how to read the list."""
    return [(name, text) for name, text in as_parameters(keywords) if name not in _CHOICES]


def roster_of(names: ClassList, lang: str, keywords: Mapping[str, object]) -> Roster:
    given = dict(as_parameters(keywords))
    return read_roster(_content(names), lang, *(given.get(name, "") for name in _CHOICES))


def _content(names: ClassList) -> str | bytes:
    if isinstance(names, PathLike) or (isinstance(names, str) and _FILE_NAME.fullmatch(names)):
        with Path(names).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    return names if isinstance(names, str | bytes) else "\n".join(names)
