"""A maze whose solution is coloured in, cell by cell."""

from dataclasses import dataclass
from typing import ClassVar

from mazesheets.core.grid import Wall
from mazesheets.core.solve import Route
from mazesheets.draw.distances import Shading
from mazesheets.draw.drawing import Shape
from mazesheets.draw.figure import Figure
from mazesheets.draw.style import Layers


@dataclass(frozen=True)
class ShadedFigure(Figure):
    finest_answer_mm: ClassVar[float] = 0.4  # the picture is the answer, not its corridors

    def _shading(self, route: Route) -> Shading:
        return {self.look.solution_colour: route}

    def _route(
        self, route: Route, gaps: list[Wall], layers: Layers, shades: Shading
    ) -> list[Shape]:
        return []
