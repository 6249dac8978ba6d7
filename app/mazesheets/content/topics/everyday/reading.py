"""Reading between the numbers of a scale, whatever bears it."""

from collections.abc import Callable
from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures.gauges import Scale
from mazesheets.content.topics.forms import decimal
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import Problem, between, pictured
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.words import N_

MARK_TOO_FAR = N_("Read one mark too far")
MARK_TOO_SHORT = N_("Read one mark too short")


def reading(
    rng: Rng,
    wording: str,
    draw: Callable[[Scale], Diagram],
    numbers: range,
    parts: int,
    unit: str = "",
    places: int = 0,
) -> Problem:
    """Of a mark with no number. `numbers` count in the last of so many decimal `places`."""
    one = Fraction(1, 10**places)
    gap, past = rng.below(len(numbers) - 1), between(rng, 1, parts - 1)
    before, after, mark = numbers[gap] * one, numbers[gap + 1] * one, numbers.step * one / parts
    scale = Scale(tuple(decimal(n * one) for n in numbers), parts, gap * parts + past, unit)
    answer = before + past * mark
    problem = pictured(
        wording, figure=draw(scale), answer=answer,
        slips={
            MARK_TOO_FAR: answer + mark,
            MARK_TOO_SHORT: answer - mark,
            slip.WRONG_END: after - past * mark,
            N_("Counted the wrong way from a number"): [before - past * mark, after + past * mark],
            N_("Misjudged what a mark is worth"): before + past * _usual(mark),
            slip.WRONG_SIGN: -answer if answer < 0 else None,
        },
    )  # fmt: skip
    return problem if numbers[0] < 0 else positive(problem)


def _usual(mark: Fraction) -> Fraction:
    """The power of ten that a pupil counts in without looking."""
    return max(size for power in range(-3, 4) if (size := Fraction(10) ** power) <= mark)
