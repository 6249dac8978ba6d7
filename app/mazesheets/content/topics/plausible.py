"""Keeping to wrong answers that a pupil cannot rule out by their look."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from mazesheets.content.topics.topic import Number, Problem, Written, slips_only

ON_EACH_SIDE = 2


def whole(problem: Problem) -> Problem:
    """For a step whose answers are all integers."""
    return _keeping(lambda size: size.denominator == 1, problem)


def positive(problem: Problem) -> Problem:
    """For a step whose answers are all above zero."""
    return _keeping(lambda size: size > 0, problem)


def _keeping(fits: Callable[[Fraction], bool], problem: Problem) -> Problem:
    slips = {
        why: [each for each in slip if fits(_size(each))] if isinstance(slip, list) else slip
        for why, slip in problem.slips.items()
        if fits(_size(slip))
    }
    return problem._replace(slips=slips)


def among(misses: Iterable[int | Fraction], problem: Problem) -> Problem:
    """For an answer whose neighbours look wrong: the nearest `misses` fill in for slips."""
    assert not isinstance(problem.answer, Written)
    right, slips = Fraction(problem.answer), dict(problem.slips)
    sizes = {_size(slip) for slip in slips.values() if isinstance(slip, int | Fraction)}
    for miss in sorted(misses, key=lambda each: abs(each - right)):
        same_side = [size for size in sizes if (size - right) * (miss - right) > 0]
        if miss != right and len(same_side) < ON_EACH_SIDE:
            sizes.add(Fraction(miss))
            slips[f"miscounted to {miss}"] = miss
    return problem._replace(answer=slips_only(right), slips=slips)


def fractional(problem: Problem) -> Problem:
    """For a fraction above zero: no whole numbers, and misses of about its denominator."""
    top, bottom = _size(problem.answer).as_integer_ratio()
    tops = [Fraction(n, bottom) for n in range(max(top - 4, 1), top + 5)]
    misses = [miss for miss in tops if miss.denominator == bottom and (miss < 1) == (top < bottom)]
    misses += [Fraction(top, n) for n in range(max(bottom - 2, 2), bottom + 3) if top % n]
    misses += [Fraction(top + n, bottom + n) for n in (1, 2) if top < bottom]
    slips = {name: slip for name, slip in problem.slips.items() if _size(slip).denominator > 1}
    return among(misses, positive(problem._replace(slips=slips)))


def _size(slip: object) -> Fraction:
    """A slip that is no number counts as 1, so that it stays."""
    return Fraction(slip if isinstance(slip, Number) else 1)
