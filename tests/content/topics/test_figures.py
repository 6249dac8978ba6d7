"""The figures of geometry and data are compact, and no line runs through a label."""

from itertools import pairwise

import pytest

from mazesheets.content.topics import TOPICS
from mazesheets.core.rng import Rng
from mazesheets.layout.widths import extent
from tests.content.topics.solvers.geometry import SOLVERS, runs

MOST_EMS = 12.5


def crosses(start, end, half_width, half_height):
    """Whether a line enters a box around the origin."""
    enters, leaves, step = 0, 1, end - start
    if abs(start) > abs(step) + half_width + half_height:
        return False
    for at, by, half in (start.real, step.real, half_width), (start.imag, step.imag, half_height):
        low, high = sorted((edge - at) / (by or 1e-12) for edge in (-half, half))
        enters, leaves = max(enters, low), min(leaves, high)
    return enters < leaves


@pytest.mark.parametrize("name", SOLVERS)
def test_figures_are_compact_and_their_labels_are_clear_of_lines(name):
    topic, rng = TOPICS[name], Rng(1)
    for step in [*range(len(topic.steps))] * 30:
        figure = topic.problem(rng, step).figure
        assert figure.drawing.frame.span <= MOST_EMS, figure.data
        lines = [(shape, run) for shape in figure.drawing.shapes for run in runs(shape)]
        for (x, y), text, _ in figure.drawing.labels:
            centre, half = complex(x, -y), extent(text).width / 2
            for shape, run in lines:
                room = half + shape.width / 2, 0.4 + shape.width / 2
                hits = (crosses(a - centre, b - centre, *room) for a, b in pairwise(run))
                assert not any(hits), (text, shape.name, figure.data)
