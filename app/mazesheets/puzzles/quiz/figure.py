"""A maze with numbered forks, whose numbers stand on discs so as not to be read as answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot

from mazesheets.core.grid import Cell
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, circle, joined
from mazesheets.draw.ends import End, ends_of
from mazesheets.draw.labelled import LabelledFigure
from mazesheets.layout.maths import has_maths, set_text

DISC = "#d9d9d9"
DISC_EMS = 1.55  # across: room for two digits


@dataclass(frozen=True)
class QuizFigure(LabelledFigure):
    forks: Sequence[Cell]

    @cached_property
    def ends(self) -> list[End]:
        """They hold no label, so they have their usual markers."""
        return ends_of(self.maze, self.look.theme)

    def draw(self, unit_mm: float, solved: bool = False) -> Drawing:
        drawing, size = super().draw(unit_mm, solved), self.label_size
        across = min(max(DISC_EMS, 0.9 * hypot(*self.label_box)), 2) * size
        discs = joined(circle(self.places[cell], across / 2) for cell in self.forks)
        forks = Shape("forks", discs, fill=DISC, stroke=BLACK, width=size / 16)
        shapes, labels = [*drawing.shapes, forks], []
        for label in drawing.labels:
            rules, runs = _as_printed(label)
            shapes += rules
            labels += runs
        return drawing._replace(shapes=shapes, labels=labels)


def _as_printed(label: Label) -> tuple[list[Shape], list[Label]]:
    return (
        set_text(label.text).at(label.centre, label.size)
        if has_maths(label.text)
        else ([], [label])
    )
