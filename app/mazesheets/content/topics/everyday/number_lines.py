"""The number that an arrow points to."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures import gauges
from mazesheets.content.topics.everyday.figures.gauges import Scale
from mazesheets.content.topics.everyday.reading import (
    MARK_TOO_FAR,
    MARK_TOO_SHORT,
    reading,
)
from mazesheets.content.topics.forms import decimal, in_form, mixed
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    Written,
    between,
    pictured,
    topic,
    within,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

WHICH = N_("Which number?")


@topic(
    "number-line", N_("Number lines"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.CC.A.2"),
    Step(2, year=2, grade=2, standard="2.MD.B.6"),
    Step(3, year=4, grade=2, standard="2.NBT.A.2"),
    Step(4, year=5, grade=6, standard="6.NS.C.6"),
    words="number track, missing numbers, intervals, negative numbers, integers on a number line",
    pictured=True,
)  # fmt: skip
def number_line(rng: Rng, step: int) -> Problem:
    """A gap in a count to 10; then to 100; then to 1,000; then below zero."""
    if step == 0:
        return _gap_in_a_count(rng)
    jump, parts = rng.choice([
        [(5, 5), (10, 5), (50, 5), (10, 2)],
        [(50, 5), (25, 5), (100, 5), (100, 4), (500, 5)],
        [(5, 5), (10, 5), (20, 4), (50, 5)],
    ][step - 1])  # fmt: skip
    first = -between(rng, 1, 3) if step == 3 else rng.below((100, 1000)[step - 1] // jump - 1)
    numbers = range(first * jump, (first + 3) * jump, jump)
    return reading(rng, WHICH, gauges.number_line, numbers, parts)


def _gap_in_a_count(rng: Rng) -> Problem:
    first, pointer = between(rng, 0, 5), between(rng, 1, 4)
    numbers = tuple("" if n == pointer else str(first + n) for n in range(6))
    answer = first + pointer
    return within(10, pictured(
        WHICH, figure=gauges.number_line(Scale(numbers, 1, pointer)), answer=answer,
        slips={
            MARK_TOO_FAR: answer + 1, MARK_TOO_SHORT: answer - 1,
            slip.WRONG_WAY: [answer - 2, answer + 2],
        },
    ))  # fmt: skip


@topic(
    "fraction-number-line", N_("Fractions on a number line"), Strand.FRACTIONS,
    Step(3, year=3, grade=3, standard="3.NF.A.2"),
    Step(4, year=5, grade=3, standard="3.NF.A.2"),
    words="fraction number lines, mixed numbers on a number line, counting in fractions",
    pictured=True,
)  # fmt: skip
def fraction_number_line(rng: Rng, step: int) -> Problem:
    """From 0 to 1; then mixed numbers."""
    parts = rng.choice((3, 4, 5, 6, 8) if step else (3, 4, 5, 6, 8, 10))
    first, gap, past = step * between(rng, 1, 4), rng.below(1 + step), between(rng, 1, parts - 1)
    scale = Scale(tuple(str(first + n) for n in range(2 + step)), parts, gap * parts + past)

    def at(top: int, bottom: int = parts, wholes: int = first + gap) -> Written | None:
        return mixed(wholes * bottom + top, bottom) if 0 < top < bottom else None

    return pictured(
        WHICH, figure=gauges.number_line(scale), answer=mixed(first * parts + scale.pointer, parts),
        slips={
            MARK_TOO_FAR: at(past + 1), MARK_TOO_SHORT: at(past - 1),
            slip.WRONG_END: at(parts - past),
            N_("Counted the marks, not the spaces"): [
                at(past, parts + 1), at(past, parts - 1), at(past + 1, parts + 1),
            ],
            slip.WHOLES_MISCOUNTED: at(past, parts, first + gap + 1) if step else None,
        },
    )  # fmt: skip


@topic(
    "decimal-number-line", N_("Decimals on a number line"), Strand.FRACTIONS,
    Step(3, year=4, grade=4, standard="4.NF.C.6"),
    Step(4, year=5, grade=4, standard="4.NF.C.6"),
    Step(5, year=7, grade=6, standard="6.NS.C.6"),
    words="decimal number lines, tenths, hundredths, negative decimals, rational numbers",
    pictured=True,
)  # fmt: skip
def decimal_number_line(rng: Rng, step: int) -> Problem:
    """Tenths; then hundredths; then fifths and quarters below zero."""
    if step == 2:
        first, count, parts = -between(rng, 1, 5), 3, rng.choice((4, 5))
    else:
        first, count, parts = rng.below((10, 50)[step]), 2, 10
    numbers = range(first, first + count)
    problem = reading(rng, WHICH, gauges.number_line, numbers, parts, places=step % 2)
    return in_form(decimal, problem)
