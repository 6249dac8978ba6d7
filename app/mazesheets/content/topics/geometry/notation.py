"""How lengths, angles and coordinates are written."""

from mazesheets.content.topics.forms import in_form
from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.region import NO_BREAK, Region
from mazesheets.content.topics.topic import Problem, Written, shown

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
    return in_form(lambda n: sign if n == 1 and sign == "π" else shown(n) + sign, natural(problem))


def in_tenths(problem: Problem) -> Problem:
    """9 is written 9.0, or it would stand out."""
    return in_form(lambda size: f"{float(size):.1f}", problem)
