"""One sheet, of any kind."""

import json
from collections.abc import Callable, Mapping
from os import PathLike
from typing import Any

from mazesheets.export.formats import FORMATS, export, export_all
from mazesheets.export.saving import save_all
from mazesheets.kinds import KINDS
from mazesheets.layout.site import Site
from mazesheets.options.describing import described
from mazesheets.options.reading import read
from mazesheets.public.arguments import as_parameters, format_of
from mazesheets.puzzles.kind import Kind


class Sheet:
    """A sheet whose settings are fixed. A setting that cannot be met raises `Refusal`."""

    def __init__(self, kind: str, parameters: Mapping[str, object]) -> None:
        self._kind = KINDS[kind]
        self._options = read(self._kind.schema, as_parameters(parameters))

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
        """The figure alone, or the whole page that `page` numbers."""
        return self._export("svg").decode()

    def png(self) -> bytes:
        """As `svg`, with `pixels` along its longer side."""
        return self._export("png")

    def zip(self) -> bytes:
        """Every figure of a pack."""
        return self._export("zip")

    def pdf(self) -> bytes:
        """The worksheet. Without Pango this raises `PdfUnavailable`."""
        return self._export("pdf")

    def data(self) -> dict[str, Any]:
        """What the JSON route gives."""
        return dict(json.loads(self._export("json")))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the format that the suffix of `path` names.

        As SVG, PNG or JSON, a pack is a file for each puzzle: `c.svg`, `c-2.svg` and so on.
        """
        format, site = format_of(path, FORMATS), Site.from_environment()
        save_all(path, export_all(self._kind.name, self._options, format, site))

    def _export(self, format: str) -> bytes:
        return export(self._kind.name, self._options, format, Site.from_environment())


def sheet_function(kind: Kind) -> Callable[..., Sheet]:
    def function(**parameters: object) -> Sheet:
        return Sheet(kind.name, parameters)

    function.__name__ = function.__qualname__ = kind.name
    keywords = ", ".join(each.name for each in described(kind.schema))
    function.__doc__ = f"{kind.summary}\n\nKeywords: {keywords}."
    return function
