"""Keeping to wrong answers that a pupil cannot rule out by their look."""

from collections.abc import Callable
from fractions import Fraction

from mazesheets.content.topics.topic import Answer, Number, Problem


def whole(problem: Problem) -> Problem:
    """For a step whose answers are all integers."""
    return _keeping(lambda size: size.denominator == 1, problem)


def positive(problem: Problem) -> Problem:
    """For a step whose answers are all above zero."""
    return _keeping(lambda size: size > 0, problem)


def fractional(problem: Problem) -> Problem:
    """For a step whose answers are all above zero, and never whole."""
    return _keeping(lambda size: size > 0 and size.denominator > 1, problem)


def tempting(draw: Callable[[], Problem]) -> Problem:
    """A problem whose slips give three answers, on both sides of the right one.

    In most equations a slip gives a fraction, which would tell the pupil to try again.
    """
    while True:
        problem = draw()
        sizes = {each.answer for each in problem.each_slip if isinstance(each.answer, Number)}
        right = problem.answer
        assert isinstance(right, Number)
        if len(sizes - {right}) >= 3 and min(sizes) < right < max(sizes):
            return problem


def _keeping(fits: Callable[[Fraction], bool], problem: Problem) -> Problem:
    """Slips that are not numbers stay."""
    slips: dict[str, list[Answer]] = {why: [] for why in problem.slips}
    for why, answer in problem.each_slip:
        if not isinstance(answer, Number) or fits(Fraction(answer)):
            slips[why].append(answer)
    return problem._replace(slips=slips)
