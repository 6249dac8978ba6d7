"""How lengths, angles and coordinates are written."""

from collections.abc import Callable

from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.region import NO_BREAK, Region
from mazesheets.content.topics.topic import Answer, Problem, Written, shown

Place = tuple[int, int]


def length(amount: int | str, region: Region) -> str:
    return f"{amount}{NO_BREAK}{region.length}"


def pair(x: int, y: int) -> Written:
    """Its value orders pairs as a reader would, so wrong ones are offered on both sides."""
    return Written(f"({shown(x)},{NO_BREAK}{shown(y)})", 100 * x + y)


def natural(problem: Problem) -> Problem:
    """For counts and measures: only whole slips above zero."""
    return positive(whole(problem))


def counted_in(sign: str, problem: Problem) -> Problem:
    """With ° or π after each answer. Only whole slips above zero are kept."""
    return _written(lambda n: sign if (n, sign) == (1, "π") else shown(n) + sign, natural(problem))


def in_tenths(problem: Problem) -> Problem:
    """9 is written 9.0, or it would stand out."""
    return _written("{:.1f}".format, problem)


def _written(text_of: Callable[[Answer], str], problem: Problem) -> Problem:
    slips = dict[str, list[Answer | None]]()
    for why, answer in problem.each_slip:
        slips.setdefault(why, []).append(Written(text_of(answer), answer))
    return problem._replace(answer=Written(text_of(problem.answer), problem.answer), slips=slips)
