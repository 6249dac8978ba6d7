"""A small plot: in each row, a bar from the least to the most, with a dot at the mean."""

from collections.abc import Sequence
from itertools import count

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Drawing, Label, Shape, circle, joined, line

MOST_TICKS = 5


def range_plot(spreads: Sequence[tuple[float, float, float]], width: float) -> Drawing:
    """Each row is one unit high, and the scale takes another above them."""
    largest = max(most for _, _, most in spreads)
    steps = (factor * 10**power for power in count() for factor in (1, 2, 5))
    step = next(step for step in steps if step * MOST_TICKS >= largest)
    ticks = range(0, max(int(largest), 1) + step, step)

    def x(value: float) -> float:
        return 0.7 + (width - 1.4) * value / ticks[-1]

    rows, bottom = [(1.5 + row, *each) for row, each in enumerate(spreads)], len(spreads) + 1
    rules = joined(line([(x(tick), 1), (x(tick), bottom - 0.05)]) for tick in ticks)
    bars = joined(line([(x(least), y), (x(most), y)]) for y, least, _, most in rows)
    shapes = [
        Shape("rules", rules, stroke="#b4b4b4", width=0.04),
        Shape("range", bars, stroke="#7fb0e0", width=0.32),
        Shape("mean", joined(circle((x(mean), y), 0.2) for y, _, mean, _ in rows), fill=BLACK),
    ]
    labels = [Label((x(tick), 0.5), str(tick), 0.55) for tick in ticks]
    return Drawing(Box(0, 0, width, bottom), shapes, labels=labels)
