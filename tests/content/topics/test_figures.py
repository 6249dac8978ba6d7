"""Figures are compact, no line runs through a label, and a description is enough to answer."""

from itertools import pairwise

import pytest

from mazesheets.content.topics import TOPICS, everyday
from mazesheets.content.topics.everyday.figures.clock import clock
from mazesheets.content.topics.questions import questions_on
from mazesheets.content.topics.region import REGIONS
from mazesheets.core.rng import Rng
from mazesheets.layout.widths import extent

MOST_EMS = 12.5
MM_AN_EM = 11 * 25.4 / 72
PICTURED = [name for name, topic in TOPICS.items() if topic.pictured]


def runs(shape):
    """Its outline as lists of points, with y upwards. A curve is taken in four chords."""
    found = []
    for verb, values in shape.path:
        pairs = values[len(values) % 2 :]
        points = [complex(x, -y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
        if verb == "M":
            found.append(points)
        elif verb == "C":
            found[-1] += [along([found[-1][-1], *points], n / 4) for n in range(1, 5)]
        else:
            found[-1] += points or found[-1][:1]
    return found


def along(controls, share):
    while len(controls) > 1:
        controls = [a + share * (b - a) for a, b in pairwise(controls)]
    return controls[0]


def crosses(start, end, half_width, half_height):
    """Whether a line enters a box around the origin."""
    enters, leaves, step = 0, 1, end - start
    if abs(start) > abs(step) + half_width + half_height:
        return False
    for at, by, half in (start.real, step.real, half_width), (start.imag, step.imag, half_height):
        low, high = sorted((edge - at) / (by or 1e-12) for edge in (-half, half))
        enters, leaves = max(enters, low), min(leaves, high)
    return enters < leaves


@pytest.mark.parametrize("name", PICTURED)
def test_figures_are_compact_and_their_labels_are_clear_of_lines(name):
    topic, rng = TOPICS[name], Rng(1)
    for step in [*range(len(topic.steps))] * 30:
        figure = topic.problem(rng, step, region=rng.choice(list(REGIONS.values()))).figure
        assert figure.drawing.frame.span <= MOST_EMS, figure.data
        stroked = [shape for shape in figure.drawing.shapes if shape.stroke]
        lines = [(shape, run) for shape in stroked for run in runs(shape)]
        for (x, y), text, _ in figure.drawing.labels:
            centre, half = complex(x, -y), extent(text).width / 2
            for shape, run in lines:
                room = half + shape.width / 2, 0.4 + shape.width / 2
                hits = (crosses(a - centre, b - centre, *room) for a, b in pairwise(run))
                assert not any(hits), (text, shape.name, figure.data)


def test_a_clock_is_at_least_25_mm_across_and_its_data_is_its_time():
    figure = clock(3, 30)
    assert figure.drawing.frame.width * MM_AN_EM >= 25
    assert figure.data == {"kind": "clock", "hour": 3, "minute": 30}


@pytest.mark.parametrize("topic", everyday.TOPICS, ids=lambda topic: topic.name)
def test_a_description_tells_figures_with_different_answers_apart(topic):
    for level in topic.levels:
        answers = {}
        for question in questions_on(topic, level, 23, Rng(1), "en"):
            heard = question.text, question.figure.description
            assert answers.setdefault(heard, question.right) == question.right
