"""One run of an algorithm, ready to be shown and told a step at a time."""

from collections.abc import Mapping, Sequence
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
    pile_rows: int

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def has_pile(self) -> bool:
        return self.still(0).pile is not None

    def still(self, number: int) -> Still:
        still = self._before_any_step()
        for layer in self.lesson.layers:
            layer(still, self.maze.grid, self.steps[: number + 1])
        return still

    def frame(self, number: int, _: Translate) -> Drawing:
        return self._drawn(self.still(number), _)

    def blank_frame(self, _: Translate) -> Drawing:
        blank = self._before_any_step()
        blank.is_blank = self.maze.ends is None
        blank.pile = [] if self.has_pile else None
        blank.is_pile_blank = True
        return self._drawn(blank, _)

    def _drawn(self, still: Still, _: Translate) -> Drawing:
        first, last = self.lesson.ends
        return draw_still(self.maze.grid, still, (_(first), _(last)), self.pile_rows)

    def _before_any_step(self) -> Still:
        if self.maze.ends is None:
            return Still()
        return Still(gaps=set(self.maze.passages), finish=self.maze.ends[1])

    def sentence(self, number: int, _: Translate) -> str:
        told = self.told(number, self.lesson.sentences, _)
        remark = self._remark(number)
        return f"{told} {_(remark)}" if remark else told

    def told(self, number: int, wordings: Mapping[str, str], _: Translate) -> str:
        """The one of `wordings` that is for this step's case, filled in. Empty if there is none."""
        step = self.steps[number]
        case = self.lesson.case(self.maze.grid, self.steps[: number + 1])
        if case not in wordings:
            return ""
        held = step.active or (None,)
        cells = {"cell": step.current, "other": step.other, "first": held[0], "last": held[-1]}
        names = {role: self._name(cell) for role, cell in cells.items()}
        return _(wordings[case]).format(held=len(step.active), **names)

    def _remark(self, number: int) -> str | None:
        if self.maze.ends is None and number == self.last:
            return N_("The maze is done.")
        if self.steps[number].action != "advance":
            return None
        if number == self.last_carving:
            return N_("Every cell is visited.")
        if self.steps[number + 1].action != "backtrack":
            return None
        # Where there are loops, a search also turns back in a cell that has other passages.
        is_dead_end = len(self.maze.ways[self.steps[number].active[-1]]) == 1
        return N_("It is a dead end.") if is_dead_end else None

    @property
    def last_carving(self) -> int | None:
        return max((number for number, step in enumerate(self.steps) if step.opened), default=None)

    def _name(self, cell: Cell | None) -> str:
        return "" if cell is None else cell_name(self.maze.grid, cell)
