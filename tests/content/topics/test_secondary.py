"""The topics of ages 9 and up, marked from their printed English by code that shares nothing."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import gcd, lcm

import pytest

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.core.rng import Rng

SEEDS = range(12)
FULLEST_SHEET = 23
SECONDARY = {name: topic for name, topic in TOPICS.items() if topic.levels[0] >= 4}
STEPS = [(name, level) for name, topic in SECONDARY.items() for level in topic.levels]
every_step = pytest.mark.parametrize(("name", "level"), STEPS)

OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
PLAIN = str.maketrans("−×÷\u2044:⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-*///-0123456789")
TO_PYTHON = [
    (r"(\d+) (\d+\u2044\d+)", r"(\1 + \2)"),
    (r"\d+\u2044\d+", r"(\g<0>)"),
    (r"[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", r"**(\g<0>)"),
    (r"(?<=[\da-z)])(?=[a-z(])", "*"),
    (r"√(\d+)", r"ROOT(\1, 2)"),
    (r"∛(\d+)", r"ROOT(\1, 3)"),
]
# Values for letters, so far apart that two of our expressions agree only if they are the same.
LETTERS = dict.fromkeys("xamp", 10**4) | dict.fromkeys("ybnq", 10**12)


def value(maths: str, **letters: Fraction | int) -> Fraction:
    for pattern, replacement in TO_PYTHON:
        maths = re.sub(pattern, replacement, maths)
    source = maths.translate(PLAIN)

    def worked_out(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant():
                return Fraction(source[node.col_offset : node.end_col_offset])
            case ast.Name(letter):
                return Fraction(letters[letter])
            case ast.UnaryOp(ast.USub(), operand):
                return -worked_out(operand)
            case ast.BinOp(left, sign, right):
                return OPERATORS[type(sign)](worked_out(left), worked_out(right))
            case ast.Call(ast.Name("ROOT"), [ast.Constant(power), ast.Constant(index)]):
                return next(Fraction(n) for n in range(power + 1) if n**index == power)
        raise AssertionError(f"cannot read {source}")

    return worked_out(ast.parse(source, mode="eval").body)


def numbers_in(text: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", text)]


def is_right(text: str, answer: str) -> bool:
    numbers, given = numbers_in(text), value(answer, **LETTERS)
    match text.rstrip("?").split():
        case ["Simplify", maths, "fully"]:
            return given == value(maths) and gcd(*numbers_in(answer)) == 1
        case ["Simplify" | "Expand", *maths]:
            return given == value(" ".join(maths), **LETTERS)
        case [*maths, "as", "a" | "an", "mixed" | "improper" as form, _]:
            return given == value(" ".join(maths)) and (" " in answer) == (form == "mixed")
        case ["HCF" | "LCM" as which, *_]:
            return given == (gcd if which == "HCF" else lcm)(*numbers)
        case [_, "of", _]:
            return 100 * given == numbers[0] * numbers[1]
        case ["Increase" | "Decrease" as way, *_]:
            amount, rate = numbers
            return 100 * given == amount * (100 + rate if way == "Increase" else 100 - rate)
        case [_, "after", "a", _, "rise." | "fall." as way, *_]:
            after, rate = numbers
            return 100 * after == given * (100 + rate if way == "rise." else 100 - rate)
        case ["Share", *_, "Larger" | "Largest", "part"]:
            total, *parts = numbers
            return given * sum(parts) == total * max(parts)
        case ["Parts", *_, "differ", "by", _, "Total"]:
            a, b, difference = numbers
            return given * abs(a - b) == difference * (a + b)
        case words if "when" in words:
            letters = {letter: value(n) for letter, n in re.findall(r"(\w) = (\S+)", text)}
            return given == value(text.split(" when ")[0], **letters)
        case words if "=" in words:
            left, right = text.replace("?", "x").split(" = ")
            return value(left, x=given) == value(right, x=given)
    return given == value(text)


@cache
def sheets(name: str, level: int) -> list[list[Question]]:
    return [questions_on(SECONDARY[name], level, FULLEST_SHEET, Rng(seed), "en") for seed in SEEDS]


def questions(name: str, level: int) -> list[Question]:
    return [question for sheet in sheets(name, level) for question in sheet]


@every_step
def test_the_right_answer_is_right_and_no_other_is(name: str, level: int) -> None:
    for question in questions(name, level):
        assert is_right(question.text, question.right), question
        assert not any(is_right(question.text, wrong) for wrong in question.wrong), question
        assert len(set(question.wrong)) == len(question.wrong) >= 2, question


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


GUESSES: dict[str, Callable[[str], Fraction | int]] = {
    "largest": size,
    "smallest": lambda answer: -size(answer),
    "longest": len,
    "shortest": lambda answer: -len(answer),
}


@every_step
def test_neither_size_nor_length_gives_the_answer_away(name: str, level: int) -> None:
    asked = questions(name, level)
    for guess, score in GUESSES.items():
        lucky = sum(score(each.right) > max(map(score, each.wrong)) for each in asked)
        assert lucky < len(asked) / 2, guess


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
