"""What is on a page once its text is set, in CSS pixels and with nothing of WeasyPrint's."""

from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing


class Line(NamedTuple):
    text: str
    left: float
    width: float
    baseline: float
    size: float
    weight: int
    colour: str
    align: str  # as CSS names it
    is_rtl: bool


class Illustration(NamedTuple):
    box: Box
    drawing: Drawing
    description: str | None


class Blank(NamedTuple):
    """A line to write on."""

    box: Box


class Clip(NamedTuple):
    """All marks after it are seen through this window."""

    box: Box


Mark = Line | Illustration | Blank | Clip
