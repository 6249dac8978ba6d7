"""Charts and spinners. Their categories are letters, which need no translating."""

from collections.abc import Sequence
from itertools import accumulate

from mazesheets.content.topics.geometry.figures.sketch import (
    BOLD,
    LINE,
    Sketch,
    arc,
    oblong,
    polar,
)
from mazesheets.draw.diagram import FINE, GREY, Diagram
from mazesheets.words import N_

TEAMS = "ABCD"
RULES, RULE_GAP, BAR_STEP = 6, 1.1, 1.7
ROW = 1.6
RADIUS = 3.1


def bar_chart(halves: Sequence[int], scale: int) -> Diagram:
    """Heights are in halves of the gap between two rules, which stands for `scale`."""
    sketch, width = Sketch(), BAR_STEP * len(halves) + 0.3
    levels = [1j * RULE_GAP * at for at in range(RULES + 1)]
    sketch.lines("rules", [(level - 0.2, level + width) for level in levels], FINE)
    for at, level in enumerate(levels):
        sketch.beside(level - 0.2, -1, str(at * scale))
    for at, height in enumerate(halves):
        left = 0.5 + BAR_STEP * at
        sketch.outline("bar", oblong(left, complex(1, height * RULE_GAP / 2)), GREY)
        sketch.beside(left + 0.5, -1j, TEAMS[at])
    sketch.lines("axes", [(levels[-1], 0, width)], LINE)
    description = N_(
        "A bar chart with a line every {scale}. From A, the bars are {lines} lines high."
    )
    return sketch.diagram("bar-chart", description, scale=scale, lines=_halved(halves))


def pictogram(halves: Sequence[int], key: int) -> Diagram:
    sketch, size = Sketch(), 0.52
    for count, middle in zip(halves, _table(sketch, len(halves), 8), strict=True):
        for at in range(0, count, 2):
            centre = middle + 0.9 + 0.62 * at
            if at + 1 < count:
                sketch.disc("symbol", centre, size, GREY)
            else:
                sketch.outline("symbol", arc(centre, 1j * size, 180), GREY)
    below = 2.2 - 1j * (ROW * len(halves) + 1)
    sketch.disc("key", below, size, GREY)
    sketch.beside(below + size + 0.1, 1, f"= {key}")
    description = N_(
        "A pictogram where a circle stands for {key}. From A, the rows have {circles}."
    )
    return sketch.diagram("pictogram", description, key=key, circles=_halved(halves))


def tally_chart(counts: Sequence[int]) -> Diagram:
    sketch = Sketch()
    for count, middle in zip(counts, _table(sketch, len(counts), 8), strict=True):
        marks = []
        for at in range(count):
            left = middle + 0.55 + 1.95 * (at // 5)
            upright = left + 0.36 * (at % 5)
            gate = (left - 0.2 - 0.35j, left + 1.28 + 0.35j)
            marks.append(gate if at % 5 == 4 else (upright - 0.5j, upright + 0.5j))
        sketch.lines("tally", marks)
    description = N_(
        "A tally chart. From A, the rows have {bundles} bundles and {singles} single marks."
    )
    bundles, singles = zip(*(divmod(count, 5) for count in counts), strict=True)
    return sketch.diagram("tally", description, bundles=[*bundles], singles=[*singles])


def line_plot(first: int, counts: Sequence[int]) -> Diagram:
    sketch, step = Sketch(), 1.5
    sketch.lines("axis", [(-0.7, step * (len(counts) - 1) + 0.7)])
    for at, count in enumerate(counts):
        sketch.lines("mark", [(step * at, step * at - 0.25j)], FINE)
        sketch.beside(step * at - 0.25j, -1j, str(first + at))
        for level in range(count):
            sketch.dot("dot", complex(step * at, 0.65 + 0.9 * level), 0.28)
    description = N_("A line plot. From {first} upwards, the numbers have {dots} dots.")
    return sketch.diagram("line-plot", description, first=first, dots=[*counts])


def pie_chart(parts: Sequence[int], labels: Sequence[str], shaded: int) -> Diagram:
    sketch, radius = Sketch(), 2.6
    for at, (start, sweep) in enumerate(_sectors(parts)):
        rim = arc(0, polar(radius, start), sweep)
        sketch.outline("sector", [0, *rim], GREY if at == shaded else None)
        middle = polar(radius, start + sweep / 2)
        sketch.beside(middle, middle, labels[at])
    description = N_("A pie chart with parts of {labels}. Part {shaded} is shaded.")
    marks = [label or "?" for label in labels]
    return sketch.diagram("pie-chart", description, labels=marks, shaded=shaded + 1)


def spinner(labels: Sequence[str]) -> Diagram:
    sketch = Sketch()
    for label, (start, sweep) in zip(labels, _sectors([1] * len(labels)), strict=True):
        sketch.outline("sector", [0, *arc(0, polar(RADIUS, start), sweep)], width=FINE)
        sketch.write(polar(0.73 * RADIUS, start + sweep / 2), label)
    sketch.disc("rim", 0, RADIUS)
    way = polar(1, 90 - 180 / len(labels))
    sketch.lines("pointer", [(-0.6 * way, 1.4 * way)], BOLD)
    sketch.arrowhead("pointer", 1.45 * way, way)
    sketch.dot("pin", 0)
    return sketch.diagram("spinner", N_("A spinner with equal parts: {labels}."), labels=[*labels])


def _sectors(parts: Sequence[int]) -> list[tuple[float, float]]:
    """Each one's start and sweep, clockwise from the top."""
    sweeps = [-360 * part / sum(parts) for part in parts]
    return list(zip(accumulate(sweeps, initial=90), sweeps, strict=False))


def _table(sketch: Sketch, rows: int, width: float) -> list[complex]:
    """Draws lettered rows, and returns the middle of each one's left edge."""
    rules = [(complex(-ROW, -ROW * at), complex(width, -ROW * at)) for at in range(rows + 1)]
    rules += [(complex(x), complex(x, -ROW * rows)) for x in (-ROW, 0, width)]
    sketch.lines("table", rules, FINE)
    middles = [-1j * ROW * (at + 0.5) for at in range(rows)]
    for letter, middle in zip(TEAMS, middles, strict=False):
        sketch.write(middle - ROW / 2, letter)
    return middles


def _halved(halves: Sequence[int]) -> list[float]:
    return [each / 2 if each % 2 else each // 2 for each in halves]
