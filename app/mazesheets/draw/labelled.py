"""A maze with a word, a number or a letter in its cells."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot

from mazesheets.core.grid import Cell, Point
from mazesheets.core.solve import Route
from mazesheets.draw.drawing import Drawing, Label, Path
from mazesheets.draw.ends import End, clearance, ends_of
from mazesheets.draw.figure import STYLES, Figure
from mazesheets.draw.tracks import Tracks

SMALLEST_LABEL_MM = 11 * 25.4 / 72
LARGEST_LABEL = 0.5  # of its cell's width
CLEAR_OF_WALLS = 0.82  # the share of a cell that the thickest walls leave, less a margin


@dataclass(frozen=True)
class LabelledFigure(Figure):
    labels: Mapping[Cell, str]
    # In ems, of the largest label that such a maze can have, so that no seed is too dense.
    label_box: tuple[float, float]

    @cached_property
    def ends(self) -> list[End]:
        return [end._replace(holds_label=True) for end in ends_of(self.maze, self.look.theme, 0)]

    @cached_property
    def label_size(self) -> float:
        """One size for all, at which the largest fits a circle inside the smallest cell."""
        grid = self.maze.grid
        room = 2 * min(
            clearance(grid.centres[cell], wall)
            for wall in grid.walls
            for cell in wall.between
            if cell >= 0
        )
        if self.look.style == "corridors":
            room = min(room * STYLES["corridors"].corridor, self.corridor)
        return room * min(LARGEST_LABEL, CLEAR_OF_WALLS / hypot(*self.label_box))

    @cached_property
    def places(self) -> Sequence[Point]:
        """Where each cell's label stands. A curved corridor can miss its cell's centre."""
        grid = self.maze.grid
        if self.look.style != "corridors":
            return grid.centres
        return Tracks(grid, grid.walls).junctions(self.maze)

    def _track(self, tracks: Tracks, route: Route) -> Path:
        """It passes through every label."""
        return tracks.route(route)

    def least_unit_mm(self, solved: bool) -> float:
        return super().least_unit_mm(solved) if solved else SMALLEST_LABEL_MM / self.label_size

    def draw(self, unit_mm: float, solved: bool = False) -> Drawing:
        drawing = super().draw(unit_mm, solved)
        if solved and unit_mm < self.least_unit_mm(solved=False):
            return drawing  # a thumbnail in the answer key shows the route alone
        size = self.label_size
        labels = [Label(self.places[cell], text, size) for cell, text in self.labels.items()]
        return drawing._replace(labels=labels)
