"""Cards above the board: a rule's example, or the pictures of the words to spell."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Label, Shape, line, rectangle
from mazesheets.layout.widths import ems
from mazesheets.puzzles.sorting.faces import Face, Room

# As shares of the board's width.
ALONE, HEIGHT, GAP = 0.37, 0.11, 0.015
ACROSS = 3
# As shares of a card's height.
PICTURE, MARGIN, SIGN, WORD, BLANK = 0.84, 0.08, 0.46, 0.36, 0.36
APART = 0.235  # a sign rises so far from the middle, and the word under it drops


class Card(NamedTuple):
    """A picture, and to its right a word under a large sign."""

    face: Face | None
    word: str = ""
    sign: str = ""
    blanks: int = 0  # so many lines stand for the word, which only the key prints

    def draw(self, box: Box, pen: float, solved: bool) -> tuple[list[Shape], list[Label]]:
        height, room = box.height, self._for_words(box)
        (x, y), labels = room.centre, []
        shapes = [Shape("example", rectangle(box), None, BLACK, pen / 2)]
        if self.face:
            middle = box.left + height * (MARGIN + PICTURE / 2), y
            shapes += self.face.shapes(Room(middle, height * PICTURE, height), pen)
        if self.sign:
            labels.append(
                Label((x, y - height * APART * bool(self.word)), self.sign, height * SIGN)
            )
        if self.blanks and not solved:
            shapes.append(self._lines(room, pen / 2))
        elif self.word:
            centre = x, y + height * APART * bool(self.sign)
            labels.append(Label(centre, self.word, self.word_size(box)))
        return shapes, labels

    def _for_words(self, box: Box) -> Box:
        margin = box.height * MARGIN
        left = box.left + margin + (box.height * PICTURE + margin if self.face else 0)
        return box._replace(left=left, right=box.right - margin)

    def word_size(self, box: Box) -> float:
        return min(box.height * WORD, self._for_words(box).width / ems(self.word))

    def _lines(self, room: Box, pen: float) -> Shape:
        step = min(room.height * BLANK, room.width / self.blanks)
        left, y = room.centre[0] - step * self.blanks / 2, room.top + room.height * 0.75
        ends = ((left + step * (i + 0.12), left + step * (i + 0.88)) for i in range(self.blanks))
        path = [command for a, b in ends for command in line([(a, y), (b, y)])]
        return Shape("blanks", path, None, BLACK, pen)


def boxes_for(cards: Sequence[Card], around: Box) -> list[Box]:
    """One card takes the free corner of `around`. More stand in rows above it."""
    width = around.width
    height, gap = width * HEIGHT, width * GAP
    if len(cards) == 1:
        return [Box(around.right - width * ALONE, around.top, around.right, around.top + height)]
    across = min(ACROSS, len(cards)) or 1
    step, top = (width + gap) / across, around.top - ceil(len(cards) / across) * (height + gap)
    corners = (
        (around.left + i % across * step, top + i // across * (height + gap))
        for i in range(len(cards))
    )
    return [Box(x, y, x + step - gap, y + height) for x, y in corners]
