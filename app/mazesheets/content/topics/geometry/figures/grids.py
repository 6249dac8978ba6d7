"""Coordinate grids. Their numbers stand at the edges, where no point or line can cover them."""

from collections.abc import Sequence

from mazesheets.content.topics.geometry.figures.sketch import BOLD, Sketch
from mazesheets.draw.diagram import FINE, Diagram
from mazesheets.words import N_

Place = tuple[int, int]
ONE_QUADRANT, FOUR_QUADRANTS = range(7), range(-4, 5)
CELLS = {ONE_QUADRANT: 1.15, FOUR_QUADRANTS: 0.95}


def dots(span: range, places: Sequence[Place]) -> Diagram:
    sketch = _grid(span, places)
    description = N_("A grid with dots. Squares right of the origin: {across}. Squares up: {up}.")
    return _finished(sketch, "grid", description, places)


def straight_line(span: range, first: Place, second: Place) -> Diagram:
    """Through two dots, from edge to edge."""
    sketch = _grid(span, (first, second))
    start, step = complex(*first), complex(*second) - complex(*first)
    limits = [
        sorted((edge - at) / by for edge in (span[0], span[-1]))
        for at, by in ((start.real, step.real), (start.imag, step.imag))
        if by
    ]
    ends = max(low for low, _ in limits), min(high for _, high in limits)
    sketch.lines("line", [[CELLS[span] * (start + end * step) for end in ends]], BOLD)
    description = N_(
        "A line through two dots. Squares right of the origin: {across}. Squares up: {up}."
    )
    return _finished(sketch, "line", description, (first, second))


def _grid(span: range, places: Sequence[Place]) -> Sketch:
    sketch, cell = Sketch(), CELLS[span]
    low, high = cell * span[0], cell * span[-1]
    rules = [(complex(cell * at, low), complex(cell * at, high)) for at in span]
    rules += [(complex(low, cell * at), complex(high, cell * at)) for at in span]
    sketch.lines("grid", rules, FINE)
    for way in (1, 1j):
        sketch.lines("axis", [(way * low, way * (high + 0.7))], BOLD)
        sketch.arrowhead("arrow", way * (high + 0.7), way)
    sketch.beside(high + 0.7 + 0.25j, 1j, "x")
    sketch.beside(0.25 + 1j * (high + 1.05), 1, "y")
    for at in span[:: 2 if span[0] else 1]:
        number = str(at).replace("-", "−")
        sketch.beside(complex(cell * at, low - 0.15), -1j, number)
        sketch.beside(complex(low - 0.15, cell * at), -1, number)
    for place in places:
        sketch.dot("dot", cell * complex(*place), 0.3)
    return sketch


def _finished(sketch: Sketch, kind: str, description: str, places: Sequence[Place]) -> Diagram:
    across, up = zip(*places, strict=True)
    return sketch.diagram(kind, description, across=[*across], up=[*up])
