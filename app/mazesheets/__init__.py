"""Printable mazes from Python.

    import mazesheets

    sheet = mazesheets.maze(width=20, height=15, seed=3, solution=True)
    sheet.save("maze.pdf")

Keywords are the REST API's parameters, and give the same mazes.
"""

import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from mazesheets.export.formats import export, formats_of
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.kinds import KINDS
from mazesheets.options.reading import read
from mazesheets.options.schema import as_text
from mazesheets.web.settings import Settings
from mazesheets.words import Refusal

__all__ = [
    "PdfUnavailable",
    "Refusal",
    "Sheet",
    "compare",
    "maze",
    "multiples",
    "picture",
    "quiz",
    "spelling",
    "steps",
]


class Sheet:
    """A sheet whose settings are fixed. A setting that cannot be met raises `Refusal`."""

    def __init__(self, kind: str, parameters: Mapping[str, object]) -> None:
        self._kind = KINDS[kind]
        texts = [(name, _text(name, value)) for name, value in parameters.items()]
        self._options = read(self._kind.options, texts)

    def __repr__(self) -> str:
        return f"<Sheet {self.link}>"

    def _repr_svg_(self) -> str | None:
        """A notebook shows the figure."""
        return self.svg() if self._kind.picture else None

    @property
    def link(self) -> str:
        """The path and query of this sheet's page, on any Maze Sheets server."""
        return self._kind.page_link(self._options)

    def svg(self) -> str:
        """The figure alone."""
        return self._export("svg").decode()

    def png(self) -> bytes:
        """The figure alone, with `pixels` along its longer side."""
        return self._export("png")

    def pdf(self) -> bytes:
        """The worksheet. Without Pango this raises `PdfUnavailable`."""
        return self._export("pdf")

    def data(self) -> dict[str, Any]:
        """What the JSON route gives."""
        return dict(json.loads(self._export("json")))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the format that the suffix of `path` names."""
        file = Path(path)
        file.write_bytes(self._export(file.suffix[1:].lower()))

    def _export(self, format: str) -> bytes:
        if format not in (formats := formats_of(self._kind)):
            raise ValueError(f"The format must be one of: {', '.join(formats)}.")
        return export(self._kind.name, self._options, format, Settings().site())


def maze(**parameters: object) -> Sheet:
    """A maze worksheet. Without a `seed`, a fresh one is drawn and kept."""
    return Sheet("maze", parameters)


def multiples(**parameters: object) -> Sheet:
    """A maze that is solved by following the multiples `of` a number."""
    return Sheet("multiples", parameters)


def spelling(**parameters: object) -> Sheet:
    """A maze that is solved by spelling a `word`."""
    return Sheet("spelling", parameters)


def quiz(**parameters: object) -> Sheet:
    """A maze with a question at each fork: arithmetic, or your own `rows` as lines of text."""
    return Sheet("quiz", parameters)


def picture(**parameters: object) -> Sheet:
    """A maze whose solution, coloured in, shows a picture."""
    return Sheet("picture", parameters)


def steps(**parameters: object) -> Sheet:
    """A handout that shows an algorithm step by step."""
    return Sheet("steps", parameters)


def compare(**parameters: object) -> Sheet:
    """A handout that shows algorithms side by side."""
    return Sheet("compare", parameters)


def _text(name: str, value: object) -> str:
    if isinstance(value, tuple | list):
        return ("x" if name == "size" else ",").join(map(str, value))
    return as_text(value)
