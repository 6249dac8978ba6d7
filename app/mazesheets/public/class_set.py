"""A named puzzle for each pupil."""

import json
from collections.abc import Mapping
from os import PathLike
from typing import Any

from mazesheets.documents.class_options import CLASS_SCHEMA
from mazesheets.export.class_set import CLASS_FORMATS, export
from mazesheets.export.saving import save
from mazesheets.layout.site import Site
from mazesheets.options.paper import LANG
from mazesheets.options.reading import read
from mazesheets.public.arguments import format_of
from mazesheets.public.class_list import ClassList, roster_of, settings_among


class ClassSet:
    """A class set whose settings are fixed. A setting that cannot be met raises `Refusal`."""

    def __init__(self, names: ClassList, parameters: Mapping[str, object]) -> None:
        self._options = read(CLASS_SCHEMA, settings_among(parameters))
        self._roster = roster_of(names, self._options[LANG], parameters)
        self._pupils = self._roster.certain_pupils()

    def __repr__(self) -> str:
        return f"<ClassSet {self.link}>"

    @property
    def link(self) -> str:
        """The path and query of this set's page, on any Maze Sheets server. It has no names."""
        return f"/class?{self._options.query()}"

    @property
    def skipped(self) -> list[tuple[int, str, str]]:
        """The class list's rows that were not pupils: each one's number, reason and text."""
        return list(self._roster.skipped)

    def pdf(self) -> bytes:
        """The pupils' sheets and the key. Without Pango this raises `PdfUnavailable`."""
        return self._export("pdf")

    def data(self) -> dict[str, Any]:
        """What the JSON route gives."""
        return dict(json.loads(self._export("json")))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the format that the suffix of `path` names."""
        save(path, self._export(format_of(path, CLASS_FORMATS)))

    def _export(self, format: str) -> bytes:
        return export(self._options, self._pupils, format, Site.from_environment())


def class_set(names: ClassList, **parameters: object) -> ClassSet:
    """A named puzzle for each pupil on a class list: its lines, text, bytes or path.

    The keywords are those of `/api/v1/class-set.pdf`.
    """
    return ClassSet(names, parameters)
