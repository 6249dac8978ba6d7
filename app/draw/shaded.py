"""A maze whose solution is coloured in, cell by cell."""

from dataclasses import dataclass
from typing import ClassVar

from app.draw.distances import Shading
from app.draw.drawing import Shape
from app.draw.figure import Figure
from app.draw.scene import Layers
from app.maze.grid import Wall
from app.maze.solve import Route


@dataclass(frozen=True)
class ShadedFigure(Figure):
    finest_answer_mm: ClassVar[float] = 0.4  # the picture is the answer, not its corridors

    def _shading(self, route: Route) -> Shading:
        return {self.look.solution_colour: route}

    def _route(
        self, route: Route, gaps: list[Wall], layers: Layers, shades: Shading
    ) -> list[Shape]:
        return []
