"""Every step of every topic, marked by a solver that reads only what the pupil sees."""

import json
import re
from fractions import Fraction
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.content.topics.region import REGION_OF_LANGUAGE, REGIONS
from mazesheets.core.grid import Box
from mazesheets.core.rng import Rng
from mazesheets.layout.maths.notation import set_line
from tests.content.topics.solvers import everyday, further, geometry, primary, secondary
from tests.content.topics.solvers.seen import Seen

SOLVERS = (
    primary.SOLVERS | secondary.SOLVERS | everyday.SOLVERS | geometry.SOLVERS | further.SOLVERS
)
SHEET, SEEDS = 11, range(20)
# Chance is 1 in 3, and 220 questions stray from it by 0.03.
MOST_LUCK = 0.5
STEPS = [
    (name, level, region)
    for name, topic in TOPICS.items()
    for level in topic.levels
    for region in (("uk", "us") if topic.regional else ("uk",))
]


def plain(text):
    return text.replace("\N{FRACTION SLASH}", "/").replace("\N{NO-BREAK SPACE}", " ")


def seen(question, region):
    lang = "en-US" if region == "us" else "en"
    if not (figure := question.figure):
        return Seen(plain(question.text), [], [], {}, lang)
    labels = [label._replace(text=plain(label.text)) for label in figure.drawing.labels]
    data = json.loads(json.dumps(dict(figure.data)))
    return Seen(plain(question.text), figure.drawing.shapes, labels, data, lang)


@pytest.mark.parametrize(("name", "level", "region"), STEPS)
def test_a_step(name, level, region):
    topic = TOPICS[name]
    sheets = [questions_on(topic, level, SHEET, Rng(s), "en", (), REGIONS[region]) for s in SEEDS]
    questions = [question for sheet in sheets for question in sheet]
    for question in questions:
        check_answers(question, SOLVERS[name], seen(question, region))
        if question.figure:
            check_labels(question.figure.drawing)
    for sheet in sheets:
        assert len({(each.text, repr(each.figure_data)) for each in sheet}) == SHEET
    assert topic.pictured or not any(question.figure for question in questions)
    check_reasons(questions)
    check_luck(questions)


@pytest.mark.parametrize(
    "name", [n for n, each in TOPICS.items() if each.pictured or each.regional]
)
def test_labels_and_answers_stay_apart_in_every_language(name):
    for lang, region in REGION_OF_LANGUAGE.items():
        for level in TOPICS[name].levels:
            for each in questions_on(TOPICS[name], level, SHEET, Rng(1), lang, (), REGIONS[region]):
                assert len({each.right, *each.wrong}) == 1 + len(each.wrong) >= 3, (lang, each)
                if each.figure:
                    check_labels(each.figure.drawing)


def check_answers(question, is_right, view):
    about = f"{question.text} {question.figure_data} {question.right} {question.wrong}"
    assert is_right(view, plain(question.right)), about
    assert not any(is_right(view, plain(wrong)) for wrong in question.wrong), about
    assert len({question.right, *question.wrong}) == 1 + len(question.wrong) >= 3, about


def check_reasons(questions):
    for question in questions:
        for _, why in zip(question.wrong, question.why, strict=True):
            assert re.fullmatch(r"[A-Z][^_{}]{1,38}[^.]", why), why


def check_labels(drawing):
    frame, boxes = drawing.frame.grown(0.05), {}
    for label in drawing.labels:
        assert label.size >= 1, label
        (x, y), half = label.centre, label.size * set_line(label.text).width / 2
        box = boxes[label] = Box(x - half, y - 0.4 * label.size, x + half, y + 0.4 * label.size)
        assert frame.left <= box.left < box.right <= frame.right, label
        assert frame.top <= box.top < box.bottom <= frame.bottom, label
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        is_apart = a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
        assert is_apart, (one, other)


@cache
def size(answer):
    """As a guesser sees it: its numbers, in order."""
    found = re.findall(r"−?\d+(?:\.\d+|/[1-9]\d*)?", plain(answer))
    numbers = [Fraction(each.replace("−", "-")) for each in found]
    return [numbers[0] / 100] if re.fullmatch(r"\d+[p¢]", answer) else numbers


def odd_in_form(answers):
    """By its signs, its point or its fraction's bar."""
    forms = [re.sub(r"\d+", "#", each) for each in answers]
    return [-forms.count(form) for form in forms]


def odd_in_size(answers):
    firsts = [(*size(each), 0)[0] for each in answers]
    return [sorted(abs(a - b) for b in firsts)[1] for a in firsts]


# What a guesser measures in the answers, and which place in that order she takes.
GUESSES = {
    "smallest": (lambda answers: list(map(size, answers)), 0),
    "middle": (lambda answers: list(map(size, answers)), 1),
    "largest": (lambda answers: list(map(size, answers)), 2),
    "shortest": (lambda answers: list(map(len, answers)), 0),
    "longest": (lambda answers: list(map(len, answers)), 2),
    "odd in form": (odd_in_form, 2),
    "odd in size": (odd_in_size, 2),
}


def check_luck(questions):
    """How often each guess is right, of three answers. Ties are tossed for."""
    rates = dict.fromkeys(GUESSES, 0)
    for question in questions:
        for guess, (measure, place) in GUESSES.items():
            found = measure((question.right, *question.wrong))
            picked = sorted(found)[place]
            rates[guess] += (found[0] == picked) / found.count(picked) / len(questions)
    assert {guess: round(rate, 2) for guess, rate in rates.items() if rate > MOST_LUCK} == {}


@pytest.mark.parametrize("name", TOPICS)
def test_a_declaration(name):
    topic = TOPICS[name]
    assert topic.words
    assert [step.level for step in topic.steps] == list(topic.levels)
    assert topic.pictured == any(
        question.figure
        for level in topic.levels
        for question in questions_on(topic, level, 5, Rng(1), "en")
    )
    for step in topic.steps:
        assert 0 <= step.year <= 11
        start = "K" if step.grade == 0 else step.grade if step.grade < 9 else "HS[ANFGS]"
        code = rf"{start}[.-][A-Z]+\.[A-D]\.\d+[a-e]?"
        assert step.standard is None or re.fullmatch(code, step.standard), step


def test_solvers_share_no_code_with_the_product():
    for solver in Path(__file__).with_name("solvers").glob("*.py"):
        assert "mazesheets" not in solver.read_text(), solver
