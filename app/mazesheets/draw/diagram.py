"""A drawing that is part of a question, such as a clock or a number line."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mazesheets.draw.drawing import Drawing

FINE = 0.07  # the finest line, in ems: just over 0.75 pt at 11 pt
GREY = "#cccccc"  # dark enough for a copier to keep


@dataclass(frozen=True)
class Diagram:
    # In ems of the question's text, which is 11 pt or more: a label of size 1 is as legible.
    drawing: Drawing = field(hash=False)
    data: Mapping[str, object] = field(hash=False)  # for JSON: its `kind`, and what is drawn
    description: str  # for those who cannot see it. Like `data`, it does not give the answer
    details: Mapping[str, object] = field(default_factory=dict, hash=False)  # more fields for it
