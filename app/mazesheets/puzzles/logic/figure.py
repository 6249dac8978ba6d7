"""A board with its number of moves, and two small examples of its rule. One unit is a cell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mazesheets.core.grid import Box, Cell, Point
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, joined, line, rectangle
from mazesheets.draw.look import THINNEST_WALL_MM, Look
from mazesheets.layout.page import scale_to_fit
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.layout.widths import ems
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import LETTER, Art, xy
from mazesheets.puzzles.logic.rule import Example, Rule
from mazesheets.words import Translate

LEAST_POINTS, LEAST_EXAMPLE_POINTS = 11, 8
LEAST_SOLVED_MM = 4  # a cell
PEN = 0.02
PANEL = Box(-0.7, -0.7, 4.5, 1.7)  # around an example, in its own cells
VERDICT = 3.5 + 0.2j  # the middle of its tick or cross
GAP = 0.25  # between panels, in their cells
CAPTION = 0.085  # the height of the line under the board, as a share of the board's
_TICK = [[-0.3, -0.1 + 0.25j, 0.32 - 0.28j]]
_CROSS = [[-0.25 - 0.25j, 0.25 + 0.25j], [-0.25 + 0.25j, 0.25 - 0.25j]]


@dataclass(frozen=True)
class LogicFigure:
    board: Board
    rule: Rule
    route: Sequence[Cell]
    look: Look
    translate: Translate
    has_examples: bool = True
    is_wide: bool = False  # the examples stand beside the board, and not above it

    corridor = 1

    @property
    def frame(self) -> Box:
        frame = self.board.bounds._replace(
            bottom=self.board.bounds.bottom + CAPTION * self.board.height
        )
        for x, y in self._corners:
            width, height = PANEL.width * self._scale, PANEL.height * self._scale
            frame = frame.joined(Box(x, y, x + width, y + height))
        return frame.grown(2 * PEN * self._scale)

    def least_unit_mm(self, solved: bool) -> float:
        points = max(LEAST_POINTS, LEAST_EXAMPLE_POINTS / self._scale)
        return LEAST_SOLVED_MM if solved else points * MM_PER_POINT / LETTER

    def refit(self, space: Box, is_key: bool) -> "LogicFigure":
        shapes = (replace(self, has_examples=not is_key, is_wide=wide) for wide in (False, True))
        return max(shapes, key=lambda figure: scale_to_fit(figure.frame, space))

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        thinnest = THINNEST_WALL_MM / unit_mm
        art = self.rule.art(self.board, max(PEN * min(self._scale, 1), thinnest))
        if solved:
            art = art.under(
                self.rule.trace(self.board, self.route, self.look.deepest_solution_colour)
            )
        parts, scale = [art], self._scale
        for example, (x, y) in zip((self.rule.right, self.rule.wrong), self._corners, strict=False):
            panel = self._panel(example, max(PEN, thinnest / scale))
            parts.append(panel.placed(scale, (x - PANEL.left * scale, y - PANEL.top * scale)))
        shapes = [shape for part in parts for shape in (*part.below, *part.above)]
        labels = [label for part in parts for label in part.labels]
        return Drawing(self.frame, shapes, labels=[*labels, self._caption])

    @property
    def goal(self) -> str:
        _ = self.translate
        return _("Shortest way: {moves} moves").format(moves=len(self.route) - 1)

    @property
    def _caption(self) -> Label:
        box, band = self.board.bounds, CAPTION * self.board.height
        size = min(0.52 * band, box.width / ems(self.goal))
        return Label((box.centre[0], box.bottom + 0.58 * band), self.goal, size)

    @property
    def _scale(self) -> float:
        """Of the examples: two in a row are as wide as the board."""
        return self.board.width / (2 * PANEL.width + GAP) * (1.25 if self.is_wide else 1)

    @property
    def _corners(self) -> list[Point]:
        """The top left of each panel."""
        box, gap = self.board.bounds, GAP * self._scale
        width, height = PANEL.width * self._scale, PANEL.height * self._scale
        if not self.has_examples:
            return []
        if self.is_wide:
            return [(box.right + 1.5 * gap, box.top + n * (height + gap)) for n in range(2)]
        return [(box.left + n * (width + gap), box.top - height - 1.5 * gap) for n in range(2)]

    def _panel(self, example: Example, pen: float) -> Art:
        _, (board, cells), is_right = self.translate, example, example is self.rule.right
        words = _("{moves} moves").format(moves=len(cells) - 1) if is_right else _("No!")
        strokes = _TICK if is_right else _CROSS
        mark = joined(line([xy(VERDICT + point) for point in stroke]) for stroke in strokes)
        shapes = [
            Shape("panel", rectangle(PANEL), stroke="#777777", width=pen),
            Shape("verdict", mark, stroke=BLACK, width=0.11),
        ]
        verdict = Art([], shapes, [Label(xy(VERDICT + 0.8j), words, LETTER)])
        walk = self.rule.sketch(board, cells, BLACK).named("walk")
        return self.rule.art(board, pen).under(walk).under(verdict)
