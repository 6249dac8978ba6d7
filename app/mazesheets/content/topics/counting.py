"""Counting, and what the digits of a number are worth."""

from collections.abc import Sequence
from decimal import Decimal

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.plausible import whole
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    between,
    shown,
    sum_of,
    topic,
    within,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_


@topic(
    "counting", N_("Counting on and back"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.CC.A.2"),
    Step(2, year=2, grade=2, standard="2.NBT.A.2"),
    Step(3, year=4, grade=4, standard="4.OA.C.5"),
    words="skip counting, count in twos, fives, tens, number sequences, missing number",
    of=range(2, 101),
    title_of=N_("Counting in steps of {numbers}"),
)  # fmt: skip
def counting(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    """In ones to 10; in ones, twos, fives and tens to 100; in longer strides."""
    step = 2 if of else step
    by = rng.choice(of or [(1,), (1, 2, 5, 10), (3, 4, 8, 25, 50, 100)][step])
    length, last = [(3, 10), (4, 50 if by == 1 else 10), (4, 10)][step]
    first = between(rng, 1, last - length + 1)
    run = [by * (first + place) for place in range(length)]
    hidden = rng.choice(run)
    problem = sum_of(
        ", ".join("?" if n == hidden else str(n) for n in run),
        hidden,
        {
            slip.COPIED: [n for n in run if abs(n - hidden) == by],
            slip.SKIPPED: [
                run[-1] + by if hidden == run[-1] else None,
                run[0] - by if hidden == run[0] else None,
            ],
            slip.IN_ONES if by > 1 else slip.MISCOUNTED: [
                hidden - by + 1 if hidden != run[0] else None,
                hidden + by - 1 if hidden != run[-1] else None,
            ],
            slip.WRONG_STEP: [hidden + max(by // 5, 1), hidden - max(by // 5, 1)],
            slip.WRONG_END: [run[-1] + by, run[0] - by],
        },
    )
    return within((10, 100, 1100)[step], problem)


@topic(
    "more-or-less", N_("One more, one less"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.CC.B.4"),
    Step(2, year=1, grade=1, standard="1.NBT.A.1"),
    Step(3, year=3, grade=2, standard="2.NBT.B.8"),
    words="ten more, ten less, 100 more, before and after",
)  # fmt: skip
def more_or_less(rng: Rng, step: int) -> Problem:
    """One more or less to 10, then to 100; then 10 or 100 more or less."""
    size = rng.choice([(1,), (1,), (10, 100)][step])
    least, most = [(0, 10), (10, 100), (100, 999)][step]
    low = between(rng, least, most - size)
    wording, start, change = rng.choice(
        [(N_("{} more than {}"), low, size), (N_("{} less than {}"), low + size, -size)]
    )
    problem = worded(
        wording,
        size,
        start,
        answer=start + change,
        slips={
            slip.WRONG_WAY: start - change,
            slip.COPIED: start,
            slip.SKIPPED: start + 2 * change,
            slip.WRONG_COLUMN: [
                start + 10 * change if step else None,
                start + change // 10 if size > 1 else None,
            ],
        },
    )
    return within(most, problem)


@topic(
    "place-value", N_("Place value"), Strand.NUMBER,
    Step(2, year=2, grade=1, standard="1.NBT.B.2"),
    Step(3, year=3, grade=2, standard="2.NBT.A.1"),
    Step(4, year=5, grade=4, standard="4.NBT.A.2"),
    words="tens and ones, partitioning, expanded form, value of a digit",
)  # fmt: skip
def place_value(rng: Rng, step: int) -> Problem:
    """Tens and ones; then a digit of three; then a digit of five."""
    digits = rng.shuffled(range(1, 10))[: (2, 3, 5)[step]]
    number = sum(digit * 10**place for place, digit in enumerate(digits))
    if step == 0:
        ones, tens = digits
        return within(
            100,
            sum_of(
                rng.choice([f"{10 * tens} + {ones}", f"{ones} + {10 * tens}"]),
                number,
                {
                    slip.DIGITS_SWAPPED: 10 * ones + tens,
                    slip.DIGITS_ADDED: tens + ones,
                    slip.WRONG_PLACE: 10 * (tens + ones),
                    slip.TENS_MISCOUNTED: [number + 10, number - 10],
                },
            ),
        )
    place = rng.below(len(digits))
    values = [digits[place] * 10**each for each in range(len(digits))]
    return worded(
        N_("Value of the {} in {}"), digits[place], number,
        answer=values[place], slips={slip.WRONG_PLACE: values},
    )  # fmt: skip


@topic(
    "rounding", N_("Rounding"), Strand.NUMBER,
    Step(3, year=4, grade=3, standard="3.NBT.A.1"),
    Step(4, year=4, grade=4, standard="4.NBT.A.3"),
    Step(5, year=5, grade=4, standard="4.NBT.A.3"),
    words="nearest ten, hundred, thousand, estimating",
)  # fmt: skip
def rounding(rng: Rng, step: int) -> Problem:
    """To 10; to 10, 100 or 1000; larger numbers to 100, 1000 or 10000."""
    unit = rng.choice([(10,), (10, 100, 1000), (100, 1000, 10000)][step])
    least, most = [(21, 299), (2001, 9499), (20001, 94999)][step]
    number = between(rng, least, most) // unit * unit + between(rng, 1, unit - 1)
    right, down = _nearest(number, unit), number // unit * unit
    return worded(
        N_("Round {} to the nearest {}"),
        number,
        unit,
        answer=right,
        slips={
            slip.ROUNDED_DOWN: down,
            slip.ROUNDED_UP: down + unit,
            slip.DIGIT_LOWERED: down - unit,
            slip.ROUNDED_TWICE: down + 2 * unit,
            slip.WRONG_COLUMN: [
                _nearest(number, 10 * unit) or None,
                _nearest(number, unit // 10) if unit > 10 else None,
            ],
        },
    )


def _nearest(number: int, unit: int) -> int:
    return (number + unit // 2) // unit * unit


@topic(
    "tens-hundreds", N_("Multiplying and dividing by 10 and 100"), Strand.NUMBER,
    Step(3, year=4, grade=4, standard="4.NBT.A.1"),
    Step(4, year=5, grade=5, standard="5.NBT.A.2"),
    Step(5, year=6, grade=5, standard="5.NBT.A.2"),
    words="powers of ten, multiply, divide, 1000, moving the decimal point",
)  # fmt: skip
def tens_and_hundreds(rng: Rng, step: int) -> Problem:
    """Whole numbers by 10 and 100; then tenths; then hundredths, and by 1000."""
    places, shift = between(rng, 1, (2, 2, 3)[step]), rng.choice([(0, 1), (-1,), (-1, -2)][step])
    first, second = rng.shuffled(range(1, 10))[:2]
    small = Decimal(10 * first + second).scaleb(shift)
    sign, start, way = rng.choice([("×", small, 1), ("÷", small.scaleb(places), -1)])
    right = start.scaleb(way * places)
    unit = right / (10 * first + second)  # what the second digit is worth in the answer
    slips = {
        slip.PLACE_TOO_FAR: right.scaleb(way),
        slip.PLACE_TOO_FEW: right.scaleb(-way),
        slip.COPIED: start,
        slip.WRONG_WAY: start.scaleb(-way),
        slip.ZERO_INSIDE: (100 * first + second) * unit / 10,
        slip.DIGIT_LOST: 10 * first * unit,
        slip.DIGITS_SWAPPED: (10 * second + first) * unit,
    }
    problem = sum_of(f"{shown(start)} {sign} {10**places}", right, slips)
    return problem if step else whole(problem)
