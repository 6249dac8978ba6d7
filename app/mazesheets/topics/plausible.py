"""Dropping the slips that a pupil could rule out by their look."""

from fractions import Fraction

from mazesheets.topics.topic import Answer, Problem, Written


def whole(problem: Problem) -> Problem:
    """For a step whose answers are all integers."""
    slips = {name: slip for name, slip in problem.slips.items() if _size(slip).denominator == 1}
    return problem._replace(slips=slips)


def positive(problem: Problem) -> Problem:
    """For a step whose answers are all above zero."""
    slips = {name: slip for name, slip in problem.slips.items() if _size(slip) > 0}
    return problem._replace(slips=slips)


def _size(slip: Answer | None) -> Fraction:
    """A slip that is no number counts as 1, so that it stays."""
    return Fraction(1 if slip is None or isinstance(slip, Written) else slip)
