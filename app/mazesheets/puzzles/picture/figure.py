"""A maze whose solution is coloured in, cell by cell."""

from dataclasses import dataclass

from mazesheets.core.grid import Wall
from mazesheets.core.solve import Route
from mazesheets.draw.distances import Shading
from mazesheets.draw.drawing import Shape
from mazesheets.draw.figure import Figure
from mazesheets.draw.look import RoutePen
from mazesheets.draw.style import Layers

FINEST_ANSWER_MM = 0.4  # the picture is the answer, so its corridors may be finer


@dataclass(frozen=True)
class ShadedFigure(Figure):
    def least_unit_mm(self, solved: bool) -> float:
        return FINEST_ANSWER_MM / self.corridor if solved else super().least_unit_mm(solved)

    def _shading(self, route: Route) -> Shading:
        return {self.look.solution_colour: route}

    def _route(
        self, route: Route, gaps: list[Wall], layers: Layers, shades: Shading, pen: RoutePen
    ) -> list[Shape]:
        return []
