"""A booklet of sheets."""

import json
from collections.abc import Iterable, Mapping
from os import PathLike
from typing import Any

from mazesheets.booklets.joining import joined
from mazesheets.export.booklet import BOOKLET_FORMATS, WRAP, export
from mazesheets.export.saving import save
from mazesheets.layout.site import Site
from mazesheets.options.paper import LANG
from mazesheets.public.arguments import format_of
from mazesheets.public.class_list import ClassList, roster_of, settings_among
from mazesheets.public.sheet import Sheet
from mazesheets.readers.links import links_in

Parts = Iterable[Sheet | str] | Sheet | str


class Booklet:
    """A booklet whose settings are fixed. A setting that cannot be met raises `Refusal`."""

    def __init__(
        self, parts: Parts, names: ClassList | None, parameters: Mapping[str, object]
    ) -> None:
        self._booklet = joined(_links(parts), settings_among(parameters))
        self._pupils, self._skipped = [], []
        if names is not None:
            roster = roster_of(names, self._booklet.options[LANG], parameters)
            self._pupils, self._skipped = roster.certain_pupils(), roster.skipped

    def __repr__(self) -> str:
        return f"<Booklet {self.link}>"

    @property
    def link(self) -> str:
        """The path and query of this booklet's page, on any Maze Sheets server. It has no names."""
        return f"/booklet?{self._booklet.query()}"

    @property
    def skipped(self) -> list[tuple[int, str, str]]:
        """The class list's rows that were not pupils: each one's number, reason and text."""
        return list(self._skipped)

    def pdf(self) -> bytes:
        """Without Pango this raises `PdfUnavailable`."""
        return self._export("pdf")

    def cover_pdf(self) -> bytes:
        """Back, spine and front on one sheet, for the printer of a `6x9` or `8x10` book."""
        return self._export(WRAP)

    def data(self) -> dict[str, Any]:
        """What the JSON route gives."""
        return dict(json.loads(self._export("json")))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the format that the suffix of `path` names."""
        save(path, self._export(format_of(path, BOOKLET_FORMATS)))

    def _export(self, format: str) -> bytes:
        return export(self._booklet, self._pupils, format, Site.from_environment()).content


def booklet(parts: Parts, *, names: ClassList | None = None, **parameters: object) -> Booklet:
    """A booklet of sheets, links or printed codes, with a cover and the answers at the back.

    With `names`, each pupil gets their own. It is a class list's lines, text, bytes or path.
    The other keywords are those of `/api/v1/booklet.pdf`.
    """
    return Booklet(parts, names, parameters)


def _links(parts: Parts) -> list[str]:
    if isinstance(parts, str):
        return list(links_in(parts).values())
    each = [parts] if isinstance(parts, Sheet) else parts
    return [part.link if isinstance(part, Sheet) else part for part in each]
