"""What holds for every topic."""

import re
from collections import Counter
from functools import cache

import pytest

import mazesheets
from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on, step_at
from mazesheets.content.topics.topic import sum_of
from mazesheets.core.rng import Rng
from mazesheets.i18n import LANGUAGES
from tests.content.topics.solvers import primary, secondary

STEPS = [
    (name, level) for name in primary.SOLVERS | secondary.SOLVERS for level in TOPICS[name].levels
]
SHEET = 11  # the questions of twelve boxes


@cache
def sheets(name: str, level: int) -> list[list[Question]]:
    return [questions_on(TOPICS[name], level, SHEET, Rng(seed), "en") for seed in range(1)]


def topic_of(function):
    return TOPICS["add"]._replace(function=function)


@pytest.mark.parametrize("topic", ["times-tables", "add-carrying"])
def test_a_sheet_does_not_ask_a_sum_both_ways_round(topic):
    def has_twins(seed, edition):
        boxes = mazesheets.boxes(topic=topic, level=2, seed=seed, edition=edition).data()["boxes"]
        return len({tuple(sorted(box["text"].split())) for box in boxes}) < len(boxes)

    assert not any(has_twins(seed, 2) for seed in range(20))
    assert any(has_twins(seed, 1) for seed in range(20))


def test_a_sum_comes_the_other_way_round_before_it_comes_again():
    def problem(rng, _):
        a, b = rng.shuffled([3, rng.choice([5, 7])])
        return sum_of(f"{a} × {b}", a * b, {})

    sheet = questions_on(topic_of(problem), 1, 4, Rng(1), "en")
    assert {question.right for question in sheet[:2]} == {"15", "21"}
    assert len({question.text for question in sheet}) == 4


def test_questions_repeat_evenly_once_there_are_no_more():
    three = topic_of(lambda rng, _: sum_of(f"{(n := rng.below(3))} + 5", n + 5, {}))
    counts = Counter(question.text for question in questions_on(three, 1, 12, Rng(1), "en"))
    assert list(counts.values()) == [4, 4, 4]


def test_a_level_outside_a_topic_takes_the_nearest_step():
    topic = TOPICS["times-tables"]
    assert [step_at(topic, level) for level in (1, 2, 3, 4, 7, None)] == [0, 0, 1, 2, 2, 1]


@pytest.mark.parametrize("lang", sorted(LANGUAGES.keys() - {"en"}))
def test_language_changes_only_words_and_signs(lang):
    def digits(question):
        return [
            re.findall(r"\d+", text) for text in (question.text, question.right, *question.wrong)
        ]

    for name, level in STEPS:
        translated = questions_on(TOPICS[name], level, SHEET, Rng(0), lang)
        assert list(map(digits, translated)) == list(map(digits, sheets(name, level)[0]))


def test_signs_follow_the_language():
    topic = topic_of(lambda *_: sum_of("1.5 × 4 ÷ 2", 3, {}))
    texts = {lang: questions_on(topic, 1, 1, Rng(1), lang)[0].text for lang in ("en", "es", "hr")}
    assert texts == {"en": "1.5 × 4 ÷ 2", "es": "1,5 × 4 ÷ 2", "hr": "1,5 · 4 : 2"}
