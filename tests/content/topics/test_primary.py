"""The topics of ages 3 to 10, marked from their printed English by code that shares nothing."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.content.topics.topic import OVER
from mazesheets.core.rng import Rng

PRIMARY = {name: topic for name, topic in TOPICS.items() if topic.levels[0] < 4}
STEPS = [(name, level) for name, topic in PRIMARY.items() for level in topic.levels]
NUMBER = r"(\d+(?:\.\d+)?(?:/\d+)?)"
UNITS = {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "g": 1, "kg": 1000, "mL": 1, "L": 1000}
# Each # is a number. With the pupil's answer last, the function says whether it is right.
MARKING: dict[str, Callable[..., bool]] = {
    "#": lambda a, x: x == a,
    "# + #": lambda a, b, x: x == a + b,
    "# − #": lambda a, b, x: x == a - b,
    "# × #": lambda a, b, x: x == a * b,
    "# ÷ #": lambda a, b, x: x == a / b,
    "# of #": lambda a, b, x: x == a * b,
    "# more than #": lambda a, b, x: x == b + a,
    "# less than #": lambda a, b, x: x == b - a,
    "Double #": lambda a, x: x == 2 * a,
    "Half of #": lambda a, x: x == a / 2,
    "Round # to the nearest #": lambda n, to, x: x % to == 0 and -to / 2 < x - n <= to / 2,
    "Value of the # in #": lambda d, n, x: x == d * 10 ** place_of(d, n),
    "Square: side # cm. Area in cm²?": lambda a, x: x == a * a,
    "Square: side # cm. Perimeter in cm?": lambda a, x: x == 4 * a,
    "Rectangle: # cm by # cm. Area in cm²?": lambda a, b, x: x == a * b,
    "Rectangle: # cm by # cm. Perimeter in cm?": lambda a, b, x: x == a + b + a + b,
    "Triangle: base #, height #. Area?": lambda b, h, x: x == b * h / 2,
    "Rectangle: # cm by ? cm. Perimeter # cm": lambda w, p, x: p == w + x + w + x,
}


def place_of(digit, number):
    (place,) = (at for at, each in enumerate(reversed(str(number))) if each == str(digit))
    return place


def numbers_in(text):
    return [Fraction(each) for each in re.findall(NUMBER, text)]


def is_right(question: str, answer: str) -> bool:
    text = question.replace(OVER, "/").replace("\N{NO-BREAK SPACE}", " ")
    if " r " in answer:
        (dividend, divisor), (times, left) = numbers_in(text), numbers_in(answer)
        return times + left / divisor == dividend / divisor
    if marking := MARKING.get(re.sub(NUMBER, "#", text)):
        return marking(*numbers_in(text), Fraction(answer))
    filled = text.replace("?", answer)
    if units := re.fullmatch(rf"{NUMBER} (\w+) = {NUMBER} (\w+)", filled):
        return Fraction(units[1]) * UNITS[units[2]] == Fraction(units[3]) * UNITS[units[4]]
    if ", " in filled:
        return len({b - a for a, b in pairwise(numbers_in(filled))}) == 1
    total, working = sorted(filled.split(" = "), key=lambda side: side.count(" "))
    return is_right(working, total)


@cache
def asked(name: str, level: int) -> list[Question]:
    sheets = (questions_on(PRIMARY[name], level, 15, Rng(seed), "en") for seed in range(30))
    return [question for sheet in sheets for question in sheet]


@pytest.mark.parametrize(("name", "level"), STEPS)
def test_only_the_right_answer_is_right(name, level):
    for question in asked(name, level):
        assert is_right(question.text, question.right), question
        assert not any(is_right(question.text, wrong) for wrong in question.wrong), question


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
