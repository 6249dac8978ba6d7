"""What suits arithmetic to ages 3 to 10."""

import re
from functools import cache
from itertools import pairwise

import pytest

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.core.rng import Rng
from tests.content.topics.solvers.primary import SOLVERS, numbers_in

PRIMARY = {name: TOPICS[name] for name in SOLVERS}
STEPS = [(name, level) for name, topic in PRIMARY.items() for level in topic.levels]


@cache
def asked(name: str, level: int) -> list[Question]:
    sheets = (questions_on(PRIMARY[name], level, 15, Rng(seed), "en") for seed in range(30))
    return [question for sheet in sheets for question in sheet]


@pytest.mark.parametrize(("name", "level"), STEPS)
def test_answers_are_short_and_of_a_kind_that_the_age_knows(name, level):
    known = r"\d+( r \d+)?" if level < 4 else r"\d+( r \d+|\.\d+)?"
    for question in asked(name, level):
        for answer in (question.right, *question.wrong):
            assert re.fullmatch(known, answer), question
            assert len(answer) <= 7, question


@pytest.mark.parametrize("name", [name for name, level in STEPS if level == 1])
def test_the_youngest_see_nothing_above_ten(name):
    for question in asked(name, 1):
        assert max(numbers_in(" ".join((question.text, question.right, *question.wrong)))) <= 10


@pytest.mark.parametrize(
    ("name", "carries"),
    [("add", False), ("subtract", False), ("add-carrying", True), ("subtract-borrowing", True)],
)
def test_columns_carry_only_where_the_topic_says(name, carries):
    for level in PRIMARY[name].levels:
        for question in asked(name, level):
            numbers = sorted(numbers_in(f"{question.text} {question.right}"))
            a, b, total = (sum(map(int, str(number))) for number in numbers)
            assert (a + b != total) == carries, question  # a carry takes nine from the digits' sum


@pytest.mark.parametrize(("name", "level"), STEPS)
def test_no_question_is_trivial(name, level):
    trivial = r"[×÷+−] 0$|^0 [×+]|[×÷] 1$|^1 ×|^(\d+) [−÷] \1$"
    assert [each.text for each in asked(name, level) if re.search(trivial, each.text)] == []


@pytest.mark.parametrize(("name", "level"), STEPS)
def test_a_step_fills_the_largest_sheet(name, level):
    # There are only twenty steps up or down between 0 and 10.
    wanted = 20 if (name, level) == ("more-or-less", 1) else 23
    sheet = questions_on(PRIMARY[name], level, wanted, Rng(1), "en")
    assert len({question.text for question in sheet}) == wanted


@pytest.mark.parametrize("name", PRIMARY)
def test_each_step_brings_mostly_new_questions(name):
    for easier, harder in pairwise(PRIMARY[name].levels):
        old = {question.text for question in asked(name, easier)}
        new = [question.text not in old for question in asked(name, harder)]
        assert sum(new) > len(new) / 2
