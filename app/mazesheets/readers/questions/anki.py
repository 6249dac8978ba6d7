"""Anki's notes as plain text, under lines such as `#separator:tab` and `#tags column:3`."""

import re
from collections.abc import Iterator

from mazesheets.readers.questions.markup import without_tags
from mazesheets.readers.table import Row

_SETTING = re.compile(
    r"^#(separator|html|tags|columns|deck|notetype|(?:tags|deck|notetype|guid) column):(.*)$",
    re.MULTILINE,
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def is_export(text: str) -> bool:
    return bool(_SETTING.match(text))


def body(text: str) -> tuple[str, str]:
    """The text with its settings blanked, and its separator."""
    named = _settings(text).get("separator", "")
    separator = named if named in _SEPARATORS.values() else _SEPARATORS.get(named, "\t")
    return _SETTING.sub("", text), separator


def notes(text: str, rows: list[Row]) -> Iterator[Row]:
    """Each note's front and back. Its other fields are no answers."""
    settings = _settings(text)
    not_fields = {value for name, value in settings.items() if name.endswith(" column")}
    for number, cells in rows:
        fields = [cell for place, cell in enumerate(cells, 1) if str(place) not in not_fields]
        fields = [re.sub(r"\[sound:[^\[\]]*\]", "", field) for field in fields[:2]]
        yield Row(
            number, fields if settings.get("html") == "false" else [*map(without_tags, fields)]
        )


def _settings(text: str) -> dict[str, str]:
    return {name: value.strip(" ,;").lower() or value for name, value in _SETTING.findall(text)}
