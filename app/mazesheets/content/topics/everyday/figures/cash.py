"""Coins and notes, as plain discs and slips that bear their value."""

from collections.abc import Sequence

from mazesheets.content.topics.everyday.figures.ink import filled
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.draw.drawing import Drawing, Label, Shape, circle, rectangle
from mazesheets.words import N_

COIN, NOTE, GAP = 2.6, 4.6, 0.2  # widths
WIDEST = 2 * NOTE + GAP + FINE


def cash(notes: Sequence[str], coins: Sequence[str]) -> Diagram:
    shapes, labels = list[Shape](), list[Label]()
    x = y = right = 0.0
    for text, width in [*((note, NOTE) for note in notes), *((coin, COIN) for coin in coins)]:
        if x + width > WIDEST:
            x, y = 0, y + COIN + GAP
        box = Box(x, y, x + width, y + COIN)
        if width == NOTE:
            shapes.append(filled("note", rectangle(box), GREY))
            shapes.append(filled("panel", rectangle(box.grown(-0.4))))
        else:
            shapes.append(filled("coin", circle(box.centre, COIN / 2)))
        labels.append(Label(box.centre, text, 1))
        x, right = box.right + GAP, max(right, box.right)
    return Diagram(
        Drawing(Box(0, 0, right, y + COIN).grown(FINE), shapes, labels=labels),
        {"kind": "money", "pieces": [*notes, *coins]},
        N_("Money: {pieces}."),
    )
