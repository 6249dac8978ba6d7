"""What stands above and below the floor: the legend and the program's boxes.

Each panel has its top at 0 and is centred on x = 0. A unit is about a millimetre on A4.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, WHITE, Label, Shape, circle, polygon, rectangle, rounded
from mazesheets.layout.widths import ems
from mazesheets.puzzles.robot.program import (
    ARROWS,
    FORWARD,
    REPEAT,
    STEP_LABELS,
    TURN_RIGHT,
    Block,
    Pose,
    Program,
    Step,
    after,
    boxes_of,
)
from mazesheets.puzzles.robot.symbols import GREY, PALE, placed, robot, sign
from mazesheets.puzzles.robot.tasks import Exercise
from mazesheets.words import Translate

WIDTH = 176
TEXT = 4.2  # the size of the font
PEN = 0.45
GAP = 2
LARGEST_BOX, LARGEST_IN_LOOPS, NUMBER_BOX, SMALL_BOX = 24, 16, 9, 11
WORKED_LOOP = Block((FORWARD, TURN_RIGHT), 3)


@dataclass
class Panel:
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def add_box(self, centre: Point, side: float, step: Step | None, colour: str = BLACK) -> None:
        self.shapes.append(
            Shape("box", rounded(_square(centre, side), side / 8), WHITE, BLACK, PEN)
        )
        if step:
            self.shapes += placed(sign(step, colour), centre, side)

    def add_sentence(self, centre: Point, pieces: Sequence[str], side: float) -> list[Point]:
        """Words with an empty box between each piece and the next. Returns the boxes' middles."""
        x, y, middles = centre[0] - _sentence_width(pieces, side) / 2, centre[1], []
        for n, piece in enumerate(pieces):
            if n:
                middles.append((x + side / 2, y))
                self.add_box(middles[-1], side, None)
                x += side
            if piece:
                self.labels.append(Label((x + _room_for(piece) / 2, y), piece, TEXT))
                x += _room_for(piece)
        return middles


def legend(exercise: Exercise, _: Translate) -> Panel:
    """A card for each step, and under them what a loop means or how far an arrow goes."""
    if exercise.floor.language == ARROWS:
        panel = _cards(ARROWS, 16, _)
        words = _("Each arrow moves the robot one square.")
        panel.labels.append(Label((0, panel.height + 4.5), words, TEXT))
        panel.height += 6
        return panel
    panel = _cards(exercise.floor.language, 22, _)
    if exercise.has_loops:
        _add_worked_loop(panel, _)
    return panel


def _cards(language: Sequence[Step], height: float, _: Translate) -> Panel:
    panel, pitch = Panel(height), (WIDTH + GAP) / len(language)
    for n, step in enumerate(language):
        left = n * pitch - WIDTH / 2
        card, words = Box(left, 0, left + pitch - GAP, height), _(STEP_LABELS[step])
        panel.shapes.append(Shape("card", rounded(card, 2.5), stroke=GREY, width=PEN))
        panel.add_box((left + 8, 8), SMALL_BOX, step)
        if step in ARROWS:
            room = card._replace(left=left + 14)
        else:
            room = card._replace(top=14)
            panel.shapes += _before_and_after(step, (left + 36, 8))
        panel.labels.append(Label(room.centre, words, min(TEXT, room.width / ems(words))))
    return panel


def _add_worked_loop(panel: Panel, _: Translate) -> None:
    """A loop, and the same steps written out."""
    (steps, times), side = WORKED_LOOP, 8
    card = Box(-WIDTH / 2, panel.height + GAP, WIDTH / 2, panel.height + GAP + 14)
    words, means = _(REPEAT).format(number=times), _("means")
    y, pitch = card.centre[1], side + 1
    tray_width = _room_for(words) + len(steps) * pitch + 1
    left = -(tray_width + _room_for(means) + GAP + len(steps) * times * pitch) / 2
    tray = Box(left, y - 5.3, left + tray_width, y + 5.3)
    panel.shapes += [
        Shape("card", rounded(card, 2.5), stroke=GREY, width=PEN),
        Shape("loop", rounded(tray, 2), PALE, BLACK, PEN),
    ]
    for text, x, shown in (words, left, steps), (means, tray.right + GAP, steps * times):
        panel.labels.append(Label((x + _room_for(text) / 2, y), text, TEXT))
        for n, step in enumerate(shown):
            panel.add_box((x + _room_for(text) + n * pitch + side / 2, y), side, step)
    panel.height = card.bottom


def _before_and_after(step: Step, centre: Point) -> list[Shape]:
    """It starts facing right, to show that forward and left are the robot's own."""
    (x, y), before = centre, Pose((0, 0), 1)
    squares, side = (2, 0.76 * SMALL_BOX) if step == FORWARD else (1, SMALL_BOX)
    shapes = [Shape("then", polygon([(x - 1, y - 1.6), (x + 1.2, y), (x - 1, y + 1.6)]), GREY)]
    for pose, left in (before, x - 2.5 - squares * side), (after(before, step), x + 2.5):
        middles = [(left + (n + 0.5) * side, y) for n in range(squares)]
        shapes += [Shape("square", rectangle(_square(m, side)), None, GREY, PEN) for m in middles]
        shapes += placed(robot(pose.heading, PEN * 0.8 / side), middles[pose.spot[0]], side)
    return shapes


def boxes(exercise: Exercise, ink: str | None, _: Translate) -> Panel:
    """The program in one row, with each loop on a tray. With `ink`, the answer is written in."""
    program, words = exercise.printed or exercise.program, _pieces(_(REPEAT), "{number}")
    is_filled, colour = bool(exercise.printed or ink), BLACK if exercise.printed else ink or BLACK
    top, most = (NUMBER_BOX + 2 * GAP, LARGEST_IN_LOOPS) if exercise.has_loops else (0, LARGEST_BOX)
    side = next(s for s in range(most, 0, -1) if _row_width(program, s, words) <= WIDTH)
    panel, numbers = Panel(top + side + TEXT + 1.5 * GAP), count()
    left = -_row_width(program, side, words) / 2
    for block in program:
        width = _block_width(block, side, words)
        x = left + width / 2
        if block.is_loop:
            tray = rounded(Box(left, 0, left + width, panel.height), 3)
            panel.shapes.append(Shape("loop", tray, PALE, BLACK, PEN))
            [number] = panel.add_sentence((x, top / 2), words, NUMBER_BOX)
            if is_filled:
                panel.labels.append(Label(number, str(block.times), 1.6 * TEXT))
        for n, step in enumerate(block.steps):
            centre = x + (n - (len(block.steps) - 1) / 2) * (side + GAP), top + side / 2
            panel.add_box(centre, side, step if is_filled else None, colour)
            box = next(numbers)
            panel.labels.append(Label((centre[0], top + side + 0.85 * TEXT), str(box + 1), TEXT))
            if ink and box == exercise.wrong_box:
                panel.shapes.append(Shape("solution", circle(centre, side * 0.55), None, ink, 1.2))
        left += width + GAP
    return panel


def correction(exercise: Exercise, ink: str | None, _: Translate) -> Panel:
    """Where the pupil says which step is wrong, and what it should be."""
    panel, side = Panel(14), 14
    sentence = _("Step {number} is wrong. It should be {step}")
    pieces = _pieces(sentence.replace("{step}", "{number}"), "{number}")
    number, step = panel.add_sentence((0, side / 2), pieces, side)
    if ink and (box := exercise.wrong_box) is not None:
        panel.labels.append(Label(number, str(box + 1), 2 * TEXT))
        panel.shapes += placed(sign(boxes_of(exercise.program)[box], ink), step, side)
    return panel


def remark(words: str) -> Panel:
    """Large, because keys are printed small."""
    size = min(1.6 * TEXT, WIDTH / (ems(words) or 1))
    return Panel(5, labels=[Label((0, 1.5), words, size)] if words else [])


def _square(centre: Point, side: float) -> Box:
    return Box(*centre, *centre).grown(side / 2)


def _pieces(sentence: str, blank: str) -> list[str]:
    return [piece.strip() for piece in sentence.split(blank)]


def _room_for(words: str) -> float:
    return ems(words) * TEXT * 0.95 + 1.5 * GAP if words else 0


def _sentence_width(pieces: Sequence[str], side: float) -> float:
    return sum(map(_room_for, pieces)) + (len(pieces) - 1) * side


def _block_width(block: Block, side: float, words: Sequence[str]) -> float:
    if not block.is_loop:
        return side
    return max(len(block.steps) * (side + GAP), _sentence_width(words, NUMBER_BOX)) + GAP


def _row_width(program: Program, side: float, words: Sequence[str]) -> float:
    return sum(_block_width(block, side, words) + GAP for block in program) - GAP
