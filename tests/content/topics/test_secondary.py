"""What suits fractions, decimals, integers and first algebra to ages 9 and up."""

import re
from fractions import Fraction
from functools import cache
from math import gcd

import pytest

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.core.rng import Rng
from tests.content.topics.solvers.secondary import LETTERS, SOLVERS, numbers_in, value

SEEDS = range(12)
FULLEST_SHEET = 23
SECONDARY = {name: TOPICS[name] for name in SOLVERS}
STEPS = [(name, level) for name, topic in SECONDARY.items() for level in topic.levels]
every_step = pytest.mark.parametrize(("name", "level"), STEPS)


@cache
def sheets(name: str, level: int) -> list[list[Question]]:
    return [questions_on(SECONDARY[name], level, FULLEST_SHEET, Rng(seed), "en") for seed in SEEDS]


def questions(name: str, level: int) -> list[Question]:
    return [question for sheet in sheets(name, level) for question in sheet]


@every_step
def test_the_fullest_sheet_repeats_no_question(name: str, level: int) -> None:
    for sheet in sheets(name, level):
        assert len({question.text for question in sheet}) == FULLEST_SHEET


@every_step
def test_questions_and_answers_are_short_and_in_true_signs(name: str, level: int) -> None:
    for question in questions(name, level):
        answers = (question.right, *question.wrong)
        assert len(question.text) <= 48, question
        assert max(map(len, answers)) <= 16, question
        for text in (question.text, *answers):
            assert not re.search(r"[-*/]|\d,\d|[+−] −|\b[01][a-z]|\.\d*0\b", text), question


def size(answer: str) -> Fraction:
    return value(answer, **LETTERS)


@pytest.mark.parametrize("level", SECONDARY["simplest-form"].levels)
def test_the_simplest_form_is_not_the_only_choice_in_lowest_terms(level: int) -> None:
    for question in questions("simplest-form", level):
        assert any(gcd(*numbers_in(wrong)) == 1 for wrong in question.wrong), question


@pytest.mark.parametrize("name", [name for name in SECONDARY if name.endswith("-fractions")])
def test_no_whole_number_stands_out_among_fractions(name: str) -> None:
    for level in SECONDARY[name].levels:
        for question in questions(name, level):
            assert all(size(wrong).denominator > 1 for wrong in question.wrong), question


def test_adding_the_denominators_is_often_on_offer() -> None:
    asked, offered = questions("add-fractions", 5), 0
    for question in asked:
        a, b, c, d = numbers_in(question.text)
        offered += Fraction(a + c, b + d) in map(size, question.wrong)
    assert offered > len(asked) / 3
