"""A whole and its parts, as linked circles or as bars."""

from collections.abc import Sequence

from mazesheets.content.topics.everyday.figures.ink import filled, stroked
from mazesheets.core.grid import Box
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.draw.drawing import WHITE, Drawing, Label, Shape, circle, line, rectangle
from mazesheets.words import N_

UNKNOWN = "?"
BAR_WIDTH, BAR_HEIGHT = 10.5, 1.8


def part_whole(whole: str, left: str, right: str) -> Diagram:
    radius, centres = 1.3, [(0.0, 0.0), (-2.0, 3.0), (2.0, 3.0)]
    shapes, labels = list[Shape](), list[Label]()
    for centre, text in zip(centres, (whole, left, right), strict=True):
        shapes.append(filled("circle", circle(centre, radius), _fill(text)))
        labels.append(Label(centre, text, 1.1))
    rim = radius / 13**0.5  # as a share of the way between two centres
    for x, y in centres[1:]:
        shapes.append(stroked("link", line([(x * rim, y * rim), (x - x * rim, y - y * rim)])))
    return Diagram(
        Drawing(Box.around(centres).grown(radius + FINE), shapes, labels=labels),
        {"kind": "part-whole", "whole": whole, "parts": [left, right]},
        N_("The whole is {whole}. Its parts are {parts}."),
    )


def bar_model(whole: str, parts: Sequence[tuple[int, str]]) -> Diagram:
    """Each part is a length and a label. The whole is one bar, above them."""
    total, left = sum(length for length, _ in parts), 0.0
    bars = [(Box(0, 0, BAR_WIDTH, BAR_HEIGHT), whole)]
    for length, text in parts:
        right = left + BAR_WIDTH * length / total
        bars.append((Box(left, BAR_HEIGHT, right, 2 * BAR_HEIGHT), text))
        left = right
    shapes = [filled("bar", rectangle(box), _fill(text)) for box, text in bars]
    labels = [Label(box.centre, text, 1) for box, text in bars]
    texts = [text for _, text in parts]
    return Diagram(
        Drawing(Box(0, 0, BAR_WIDTH, 2 * BAR_HEIGHT).grown(FINE), shapes, labels=labels),
        {"kind": "bar-model", "whole": whole, "parts": texts},
        N_("The whole is {whole}. Its parts are {parts}."),
    )


def _fill(text: str) -> str:
    return GREY if text == UNKNOWN else WHITE
