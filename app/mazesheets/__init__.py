"""Printable mazes from Python.

    import mazesheets

    sheet = mazesheets.maze(width=20, height=15, seed=3, solution=True)
    sheet.save("maze.pdf")

Keywords are the REST API's parameters, and give the same mazes. Without a `seed`, a fresh one is
drawn and kept.
"""

import json
from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mazesheets.export.formats import FORMATS, export
from mazesheets.export.pdf import PdfUnavailable
from mazesheets.export.saving import save
from mazesheets.kind import Kind
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.option import as_text
from mazesheets.options.reading import names, read
from mazesheets.words import Refusal


class Sheet:
    """A sheet whose settings are fixed. A setting that cannot be met raises `Refusal`."""

    def __init__(self, kind: str, parameters: Mapping[str, object]) -> None:
        self._kind = KINDS[kind]
        texts = [(name, _text(name, value)) for name, value in parameters.items()]
        self._options = read(self._kind.schema, texts)

    def __repr__(self) -> str:
        return f"<Sheet {self.link}>"

    def _repr_svg_(self) -> str:
        """A notebook shows the figure."""
        return self.svg()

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
        save(path, self._export(Path(path).suffix[1:].lower()))

    def _export(self, format: str) -> bytes:
        if format not in FORMATS:
            raise ValueError(f"The format must be one of: {', '.join(FORMATS)}.")
        return export(self._kind.name, self._options, format, Site.from_environment())


def _function(kind: Kind) -> Callable[..., Sheet]:
    def function(**parameters: object) -> Sheet:
        return Sheet(kind.name, parameters)

    function.__name__ = function.__qualname__ = kind.name
    function.__doc__ = f"{kind.summary}\n\nKeywords: {', '.join(names(kind.schema))}."
    return function


# A function for each kind of sheet: `maze`, `quiz`, `steps` and so on.
globals().update({name: _function(kind) for name, kind in KINDS.items()})
__all__ = ["PdfUnavailable", "Refusal", "Sheet"]
__all__ += KINDS

if TYPE_CHECKING:

    def __getattr__(name: str) -> Callable[..., Sheet]: ...


def _text(name: str, value: object) -> str:
    if isinstance(value, tuple | list):
        return ("x" if name == "size" else ",").join(map(str, value))
    return as_text(value)
