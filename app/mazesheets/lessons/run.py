"""One run of an algorithm, ready to be shown and told a step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.watch import Step
from mazesheets.draw.drawing import Drawing
from mazesheets.lessons.scripts import Lesson
from mazesheets.lessons.still import Still, cell_name, draw_still
from mazesheets.words import N_, Translate


@dataclass(frozen=True)
class Run:
    lesson: Lesson
    maze: Maze  # the finished one; it has ends if the run solves it
    steps: Sequence[Step]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def still(self, number: int) -> Still:
        still = self._before_any_step()
        for layer in self.lesson.layers:
            layer(still, self.maze.grid, self.steps[: number + 1])
        return still

    def frame(self, number: int) -> Drawing:
        return draw_still(self.maze.grid, self.still(number))

    def blank_frame(self) -> Drawing:
        blank = self._before_any_step()
        blank.is_blank = self.maze.ends is None
        blank.pile = None if self.still(0).pile is None else []
        return draw_still(self.maze.grid, blank)

    def _before_any_step(self) -> Still:
        if self.maze.ends is None:
            return Still()
        return Still(gaps=set(self.maze.passages), finish=self.maze.ends[1])

    def sentence(self, number: int, _: Translate) -> str:
        step, sentences = self.steps[number], self.lesson.sentences
        usual = sentences.get(step.action, "")
        sentence = (
            usual if step.current is not None else sentences.get(f"{step.action} to nothing", usual)
        )
        told = _(sentence).format(
            cell=self._name(step.current), other=self._name(step.other), held=len(step.active)
        )
        remark = self._remark(number)
        return f"{told} {_(remark)}" if remark else told

    def _remark(self, number: int) -> str | None:
        if self.maze.ends is None and number == self.last:
            return N_("The maze is done.")
        if self.steps[number].action != "advance":
            return None
        if number == self.last_carving:
            return N_("Every cell is visited.")
        return N_("It is a dead end.") if self.steps[number + 1].action == "backtrack" else None

    def choices(self, after: int, until: int) -> list[str]:
        """The random choices made in those steps, which a pupil cannot work out."""
        chosen = [s for s in self.steps[after + 1 : until + 1] if s.action in self.lesson.choices]
        return [
            " – ".join(self._name(cell) for cell in (step.other, step.current) if cell is not None)
            for step in chosen
        ]

    @property
    def last_carving(self) -> int | None:
        return max((number for number, step in enumerate(self.steps) if step.opened), default=None)

    def _name(self, cell: Cell | None) -> str:
        return "" if cell is None else cell_name(self.maze.grid, cell)
