"""The whole sheet's figure: the legend, the floor and the program, one under another."""

from dataclasses import dataclass, replace
from functools import cached_property

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing, Label, Shape
from mazesheets.puzzles.robot import panels
from mazesheets.puzzles.robot.mat import Mat
from mazesheets.puzzles.robot.panels import PEN, WIDTH, Panel
from mazesheets.puzzles.robot.symbols import placed
from mazesheets.words import Translate

LOWEST, USUAL_HEIGHT, SPACING = 170, 212, 5
LEAST_UNIT_MM, LEAST_KEY_UNIT_MM = 0.6, 0.33  # the first keeps its lines at 0.75 pt


@dataclass(frozen=True)
class RobotFigure:
    mat: Mat
    translate: Translate
    is_key: bool = False  # so it needs no legend
    most_height: float = USUAL_HEIGHT

    @cached_property
    def corridor(self) -> float:
        """The side of a square. The floor has the height that the puzzle's panels leave."""
        above, below = replace(self, is_key=False)._panels(solved=False)
        room = self.most_height - sum(panel.height + SPACING for panel in (*above, *below))
        return min(WIDTH / self.mat.frame.width, room / self.mat.frame.height)

    @cached_property
    def frame(self) -> Box:
        above, below = self._panels(solved=False)
        height = sum(panel.height + SPACING for panel in (*above, *below))
        height += self.mat.frame.height * self.corridor
        return Box(-WIDTH / 2, 0, WIDTH / 2, height).grown(PEN)

    def least_unit_mm(self, solved: bool) -> float:
        return LEAST_KEY_UNIT_MM if solved else LEAST_UNIT_MM

    def refit(self, space: Box, is_key: bool) -> "RobotFigure":
        """In a low space the floor shrinks first, so that the words and boxes keep their size."""
        if is_key:
            return replace(self, is_key=True)
        return replace(self, most_height=max(WIDTH * space.height / space.width, LOWEST))

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        side, frame, (above, below) = self.corridor, self.mat.frame, self._panels(solved)
        corner = -frame.centre[0] * side, -frame.top * side
        floor = placed(self.mat.draw(unit_mm * side, solved).shapes, corner, side)
        shapes: list[Shape] = []
        labels: list[Label] = []
        top = 0.0
        for panel in *above, Panel(frame.height * side, floor), *below:
            shapes += placed(panel.shapes, (0, top), 1)
            labels += [Label((x, y + top), text, size) for (x, y), text, size in panel.labels]
            top += panel.height + SPACING
        return Drawing(self.frame, shapes, side, labels)

    def _panels(self, solved: bool) -> tuple[list[Panel], list[Panel]]:
        """Those above the floor and those below it. They are as high solved as unsolved."""
        exercise, _ = self.mat.exercise, self.translate
        ink = self.mat.ink if solved else None
        below = [panels.boxes(exercise, ink, _)]
        if exercise.wrong_box is not None:
            below.append(panels.correction(exercise, ink, _))
        if not exercise.printed:
            below.append(panels.remark(self._others if solved else ""))
        return [] if self.is_key else [panels.legend(exercise, _)], below

    @property
    def _others(self) -> str:
        _, count = self.translate, self.mat.exercise.right_programs
        if count == 1:
            return _("This is the only right program.")
        return _("This is one of {count} right programs.").format(count=count)
