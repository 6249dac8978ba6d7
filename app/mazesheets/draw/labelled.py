"""A maze with a word, a number or a letter in its cells."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import hypot

from mazesheets.core.grid import Box, Cell, Grid, Pair, Point, pair
from mazesheets.core.solve import Route
from mazesheets.draw.drawing import BLACK, Drawing, Label, Path, Shape, joined, polygon, rectangle
from mazesheets.draw.ends import End, clearance, ends_of
from mazesheets.draw.figure import STYLES, Figure
from mazesheets.draw.look import MAX_WALL_SHARE
from mazesheets.draw.tracks import Tracks

SMALLEST_LABEL_MM = 11 * 25.4 / 72
LARGEST_LABEL = 0.5  # of its cell's width
CLEAR_OF_WALLS = 0.82  # the share of a cell that the thickest walls leave, less a margin
GREY = "#707070"  # diamonds stand back from the labels, and still show on a copy
TOTAL_WIDTH, TOTAL_HEIGHT = 2.9, 1.05  # of the box with the number of diamonds, in ems


@dataclass(frozen=True)
class LabelledFigure(Figure):
    labels: Mapping[Cell, str]
    # In ems, of the largest label that such a maze can have, so that no seed is too dense.
    label_box: tuple[float, float]
    right_way: Route  # the labels decide it, not the walls
    diamonds: Callable[[], frozenset[Pair]] | None  # gives the passages that hold one

    @cached_property
    def route(self) -> Route:
        return self.right_way

    @property
    def total(self) -> int:
        steps = {pair(*step) for step in pairwise(self.route)}
        return len(steps & self.diamonds()) if self.diamonds else 0

    @cached_property
    def ends(self) -> list[End]:
        return [end._replace(holds_label=True) for end in ends_of(self.maze, self.look.theme, 0)]

    @cached_property
    def label_size(self) -> float:
        """One size for all, at which the largest fits a circle inside the smallest cell."""
        room = _smallest_cell(self.maze.grid)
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

    @cached_property
    def frame(self) -> Box:
        frame = super().frame
        return frame.joined(self._total_box.grown(self.label_size / 20)) if self.diamonds else frame

    @cached_property
    def _total_box(self) -> Box:
        """Under the maze, clear of the arrows and pictures at its ends."""
        bounds, size = self.maze.grid.bounds, self.label_size
        width, top = TOTAL_WIDTH * size, bounds.bottom + MAX_WALL_SHARE / 2
        lefts = bounds.left, bounds.right - width, bounds.centre[0] - width / 2
        taken = [end.room for end in self.ends if end.room.bottom > top]
        free = (x for x in lefts if all(b.right < x or x + width < b.left for b in taken))
        left = next(free, bounds.left)
        return Box(left, top, left + width, top + TOTAL_HEIGHT * size)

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
        if not self.diamonds:
            return drawing._replace(labels=labels)
        box, (_, y), dealt = self._total_box, self._total_box.centre, self.diamonds()
        gaps = {w.between: w.middle for w in self.maze.grid.walls if w.between in dealt}
        centres = *gaps.values(), (box.left + 0.6 * size, y)
        diamonds = Shape("diamonds", joined(_diamond(at, size) for at in centres), fill=GREY)
        outline = Shape("total", rectangle(box), stroke=BLACK, width=size / 14)
        total = Label((box.centre[0] + 0.35 * size, y), str(self.total), size)
        shapes = [*drawing.shapes, diamonds, outline]
        return drawing._replace(shapes=shapes, labels=[*labels, total])


@lru_cache(maxsize=8)  # the mazes of a pack share their grid
def _smallest_cell(grid: Grid) -> float:
    """The width of the circle that fits in it."""
    sides = ((cell, wall) for wall in grid.walls for cell in wall.between if cell >= 0)
    return 2 * min(clearance(grid.centres[cell], wall) for cell, wall in sides)


def _diamond(centre: Point, label_size: float) -> Path:
    (x, y), across, down = centre, 0.16 * label_size, 0.2 * label_size
    return polygon([(x, y - down), (x + across, y), (x, y + down), (x - across, y)])
