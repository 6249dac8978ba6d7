"""Answers in a form of their own, which keep their size."""

from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from mazesheets.content.topics.region import NO_BREAK, Region
from mazesheets.content.topics.topic import OVER, Answer, Number, Problem, Written, shown


def in_form(form: Callable[[Fraction], str], problem: Problem) -> Problem:
    """With its answer and its slips, which are numbers, written by `form`."""

    def written(answer: Answer) -> Written:
        assert not isinstance(answer, Written)
        return Written(form(Fraction(answer)), Fraction(answer))

    slips = defaultdict[str, list[Answer | None]](list)
    for why, answer in problem.each_slip:
        slips[why].append(written(answer))
    return problem._replace(answer=written(problem.answer), slips=slips)


def in_money(region: Region, problem: Problem) -> Problem:
    return in_form(lambda cents: region.money(int(cents)), problem)


def in_unit(unit: str, problem: Problem) -> Problem:
    return in_form(lambda size: measure(size, unit), problem)


def in_percent(problem: Problem) -> Problem:
    return in_form(percent, problem)


def decimal(size: Number) -> str:
    top, bottom = size.as_integer_ratio()
    return shown(Decimal(top) / bottom)


def percent(rate: Number) -> str:
    return f"{decimal(rate)}%"


def measure(size: Number, unit: str) -> str:
    return f"{decimal(size)}{NO_BREAK}{unit}"


def mixed(top: int, bottom: int) -> Written:
    """A whole number, a fraction or both. The fraction is not simplified."""
    whole, rest = divmod(top, bottom)
    parts = [str(whole)] * (whole > 0 or not rest) + [f"{rest}{OVER}{bottom}"] * (rest > 0)
    return Written(NO_BREAK.join(parts), Fraction(top, bottom))
