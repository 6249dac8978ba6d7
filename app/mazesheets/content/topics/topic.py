"""What a topic is: a function that sets problems, in steps that get harder."""

from collections.abc import Callable, Hashable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram

OVER = "\u2044"  # the fraction slash: what stands on its two sides is printed stacked

Number = int | Fraction | Decimal


class Written(NamedTuple):
    """An answer in a form of its own: with a unit, a letter or a remainder, or unsimplified."""

    text: str
    value: Hashable  # two answers are the same if this is


Answer = Number | Written


class Problem(NamedTuple):
    wording: str  # words marked for translation, with a {} for each of `parts`; or just "{}"
    parts: tuple[str, ...]  # maths, in English signs
    answer: Answer
    slips: Mapping[str, Answer | None]  # by misconception; None where that one does not arise
    most: int | None = None  # for the youngest: no wrong answer is above this, or below zero
    # Its labels are maths, and its description is words with a {field} for any of its data.
    figure: Diagram | None = None


class Topic(NamedTuple):
    label: str
    levels: range  # a step for each
    problem: Callable[[Rng, int], Problem]  # given the step, from 0


def sum_of(maths: str, answer: Answer, **slips: Answer | None) -> Problem:
    """A problem with no words."""
    return Problem("{}", (maths,), answer, slips)


def worded(wording: str, *parts: str | Answer, answer: Answer, **slips: Answer | None) -> Problem:
    maths = tuple(part if isinstance(part, str) else shown(part) for part in parts)
    return Problem(wording, maths, answer, slips)


def within(most: int, problem: Problem) -> Problem:
    return problem._replace(most=most)


def slips_only(answer: Number) -> Written:
    """An answer that is offered no near misses, as they would fool nobody."""
    return Written(shown(answer), answer)


def between(rng: Rng, least: int, most: int) -> int:
    return least + rng.below(most - least + 1)


def shown(answer: Answer) -> str:
    """A fraction is in its lowest terms, and a decimal has no trailing zeros."""
    if isinstance(answer, Written):
        return answer.text
    text = f"{answer.normalize():f}" if isinstance(answer, Decimal) else str(answer)
    return text.replace("-", "−").replace("/", OVER)


def value_of(answer: Answer) -> Hashable:
    return answer.value if isinstance(answer, Written) else answer
