"""Answers that are drawings: they stand under the question, and the arrows carry their letters."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from mazesheets.content.topics.topic import Slips, Written
from mazesheets.core.grid import Box
from mazesheets.core.rng import Rng
from mazesheets.draw.drawing import Drawing, Label, Shape, moved

GAP, LETTER_ROOM = 0.7, 1.4  # in ems


class Lettered(NamedTuple):
    drawing: Drawing
    answer: Written
    slips: Slips
    order: list[int]  # what stands at A, B, C: 0 is the right one, and the wrong ones follow


def lettered(rng: Rng, right: Drawing, wrong: Mapping[str, Drawing], across: int = 3) -> Lettered:
    """`wrong` is by misconception."""
    drawings = [right, *wrong.values()]
    order = rng.shuffled(range(len(drawings)))
    letters = [ascii_uppercase[order.index(each)] for each in range(len(drawings))]
    answer, *slips = (Written(letter, letter) for letter in letters)
    together = _in_rows([drawings[each] for each in order], across)
    return Lettered(together, answer, dict(zip(wrong, slips, strict=True)), order)


def _in_rows(drawings: list[Drawing], across: int) -> Drawing:
    width = max(each.frame.width for each in drawings) + GAP
    height = max(each.frame.height for each in drawings)
    pitch, shapes, labels = height + LETTER_ROOM + GAP, list[Shape](), list[Label]()
    for place, each in enumerate(drawings):
        x, y = width * (place % across + 0.5), pitch * (place // across) + height / 2
        dx, dy = x - each.frame.centre[0], y - each.frame.centre[1]
        shapes += [shape._replace(path=moved(shape.path, 1, (dx, dy))) for shape in each.shapes]
        labels += [Label((u + dx, v + dy), text, size) for (u, v), text, size in each.labels]
        labels.append(Label((x, y + (height + LETTER_ROOM) / 2), ascii_uppercase[place], 1))
    rows = -(-len(drawings) // across)
    frame = Box(GAP / 2, 0, width * min(across, len(drawings)) - GAP / 2, pitch * rows - GAP)
    return Drawing(frame, shapes, labels=labels)
