"""A maze whose solution is coloured in, cell by cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mazesheets.core.grid import Cell, Wall
from mazesheets.core.solve import Route
from mazesheets.draw.distances import Shading
from mazesheets.draw.drawing import Drawing, Shape, circle, joined
from mazesheets.draw.figure import Figure
from mazesheets.draw.look import RoutePen
from mazesheets.draw.style import Layers

FINEST_ANSWER_MM = 0.4  # the picture is the answer, so its corridors may be finer
DOT_RADIUS = 0.16  # of a corridor


@dataclass(frozen=True)
class ShadedFigure(Figure):
    dots: Sequence[Cell] = ()  # the cells that stay white, even on the route

    @cached_property
    def blank(self) -> set[Cell]:
        """The cells that are never coloured. Start and finish are no part of a letter."""
        return {*self.dots, *(self.maze.ends or ())} if self.dots else set()

    def draw(self, unit_mm: float, solved: bool = False) -> Drawing:
        drawing, centres = super().draw(unit_mm, solved), self.maze.grid.centres
        if not self.dots:
            return drawing
        path = joined(circle(centres[cell], DOT_RADIUS * self.corridor) for cell in self.dots)
        dots = Shape("dots", path, fill=self.look.wall_colour)
        return drawing._replace(shapes=[*drawing.shapes, dots])

    def least_unit_mm(self, solved: bool) -> float:
        return FINEST_ANSWER_MM / self.corridor if solved else super().least_unit_mm(solved)

    def _shading(self, route: Route) -> Shading:
        return {self.look.solution_colour: [cell for cell in route if cell not in self.blank]}

    def _route(
        self, route: Route, gaps: list[Wall], layers: Layers, shades: Shading, pen: RoutePen
    ) -> list[Shape]:
        return []
