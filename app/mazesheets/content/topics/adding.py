"""Adding and taking away."""

from collections.abc import Sequence

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    between,
    sum_of,
    topic,
    within,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

Sizes = tuple[range, range, int]  # of the two parts, and the largest number that pupils know

WITHOUT_CARRYING: list[Sizes] = [
    (range(1, 9), range(1, 5), 10),
    (range(10, 18), range(2, 9), 20),
    (range(21, 80), range(11, 70), 200),
    (range(1111, 7000), range(111, 5000), 20000),
]
WITH_CARRYING: list[Sizes] = [
    (range(3, 10), range(3, 10), 20),
    (range(15, 90), range(15, 70), 200),
    (range(1111, 5000), range(111, 5000), 20000),
]


@topic(
    "number-bonds", N_("Number bonds"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.OA.A.3"),
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=2, grade=2, standard="2.NBT.B.5"),
    Step(4, year=3, grade=3, standard="3.NBT.A.2"),
    words="make ten, making 10, complements, part whole, number pairs",
    of=range(4, 21),
    title_of=N_("Number bonds to {numbers}"),
)  # fmt: skip
def number_bonds(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    """Within 5; to 10 and 20; to 100; to 1000."""
    step = min(step, 1) if of else step
    total = rng.choice(of or [(3, 4, 5), (10, 20), (100,), (1000,)][step])
    part = rng.choice([range(1, total), range(1, total), range(11, 90), range(105, 900, 5)][step])
    right = total - part
    form = rng.choice(["{0} + ? = {1}", "? + {0} = {1}", "{1} = {0} + ?"])
    if step < 2:
        return within(
            max(total, 10),
            sum_of(
                form.format(part, total),
                right,
                {
                    slip.COUNTED_THE_START: right + 1,
                    slip.STOPPED_SHORT: right - 1,
                    slip.COPIED: part,
                    slip.ADDED: total + part,
                    slip.GAVE_THE_TOTAL: total,
                },
            ),
        )
    return sum_of(
        form.format(part, total),
        right,
        {
            slip.ONES_AND_TENS_TO_TEN: right + 10,
            slip.EXCHANGED_TWICE: right - 10,
            slip.FIRST_TO_TEN: right + total // 10,
            slip.FIRST_SHORT: right - total // 10,
            slip.COPIED: part,
            slip.ONES_COPIED: right - right % 10 + part % 10,
        },
    )


@topic(
    "doubles-halves", N_("Doubles and halves"), Strand.NUMBER,
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=3, grade=2, standard="2.NBT.B.5"),
    Step(4, year=4, grade=3, standard="3.NBT.A.2"),
    words="doubling, halving, half",
)  # fmt: skip
def doubles_and_halves(rng: Rng, step: int) -> Problem:
    least, most = [(1, 12), (13, 50), (55, 499)][step]
    half = between(rng, least, most)
    whole, unit = 2 * half, 10 if step else 1
    if rng.below(2):
        problem = worded(
            N_("Double {}"),
            half,
            answer=whole,
            slips={
                slip.TWO_ADDED: half + 2 if step == 0 else None,
                slip.ONES_UNCHANGED: whole - half % 10 if step else None,
                slip.CARRY_LOST: whole - 10 if half % 10 > 4 else None,
                slip.NEXT_FACT: [whole + 2, whole - 2],
                slip.WRONG_CARRY if step else slip.MISCOUNTED: whole + unit,
            },
        )
    else:
        problem = worded(
            N_("Half of {}"),
            whole,
            answer=half,
            slips={
                slip.DOUBLED: 2 * whole,
                slip.TWO_TAKEN: whole - 2 if step == 0 else None,
                slip.ONES_UNCHANGED: half + whole % 10 // 2 if step else None,
                slip.ODD_TEN_LOST: half - 5 if half % 10 > 4 else None,
                slip.TENS_MISCOUNTED if step else slip.NEXT_FACT: [half + unit, half - unit],
            },
        )
    return within((30, 120, 2000)[step], problem)


@topic(
    "add", N_("Adding without carrying"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.OA.A.2"),
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=2, grade=2, standard="2.NBT.B.5"),
    Step(4, year=4, grade=4, standard="4.NBT.B.4"),
    words="addition, plus, sums, column method, no regrouping",
)  # fmt: skip
def adding(rng: Rng, step: int) -> Problem:
    return _added(*_parts(rng, WITHOUT_CARRYING[step], carrying=False))


@topic(
    "add-carrying", N_("Adding with carrying"), Strand.NUMBER,
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=3, grade=2, standard="2.NBT.B.5"),
    Step(4, year=4, grade=4, standard="4.NBT.B.4"),
    words="addition, plus, regrouping, exchanging, column method, bridging ten",
)  # fmt: skip
def carrying(rng: Rng, step: int) -> Problem:
    return _added(*_parts(rng, WITH_CARRYING[step], carrying=True))


@topic(
    "subtract", N_("Subtracting without borrowing"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.OA.A.2"),
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=2, grade=2, standard="2.NBT.B.5"),
    Step(4, year=4, grade=4, standard="4.NBT.B.4"),
    words="subtraction, minus, take away, difference, no regrouping",
)  # fmt: skip
def subtracting(rng: Rng, step: int) -> Problem:
    return _taken(*_parts(rng, WITHOUT_CARRYING[step], carrying=False))


@topic(
    "subtract-borrowing", N_("Subtracting with borrowing"), Strand.NUMBER,
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    Step(3, year=3, grade=2, standard="2.NBT.B.7"),
    Step(4, year=4, grade=4, standard="4.NBT.B.4"),
    words="subtraction, minus, take away, regrouping, exchanging, column method",
)  # fmt: skip
def borrowing(rng: Rng, step: int) -> Problem:
    return _taken(*_parts(rng, WITH_CARRYING[step], carrying=True))


@topic(
    "missing-numbers", N_("Missing numbers"), Strand.NUMBER,
    Step(2, year=1, grade=1, standard="1.OA.D.8"),
    Step(3, year=2, grade=2, standard="2.NBT.B.5"),
    Step(4, year=3, grade=3, standard="3.NBT.A.2"),
    words="missing addend, inverse, fact families, unknown",
)  # fmt: skip
def missing_numbers(rng: Rng, step: int) -> Problem:
    least, most, known = [(2, 10, 20), (11, 49, 200), (101, 499, 2000)][step]
    a, b = between(rng, least, most), between(rng, least, most)
    total, unit = a + b, 10 if step else 1
    maths, right, wrong_operation = rng.choice(
        [
            (f"{a} + ? = {total}", b, total + a),
            (f"? + {b} = {total}", a, total + b),
            (f"{total} − ? = {a}", b, total + a),
            (f"? − {b} = {a}", total, abs(a - b)),
        ]
    )
    return within(
        known,
        sum_of(
            maths,
            right,
            {
                slip.WRONG_OPERATION: wrong_operation,
                slip.WRONG_CARRY if step else slip.MISCOUNTED: [right + unit, right - unit],
                slip.COPIED: [n for n in (a, b, total) if n != right],
            },
        ),
    )


def _parts(rng: Rng, sizes: Sizes, *, carrying: bool) -> tuple[int, int, int]:
    """Taking one part from their total borrows just where adding them carries."""
    firsts, seconds, most = sizes
    while True:
        a, b = rng.choice(firsts), rng.choice(seconds)
        if any(x + y > 9 for x, y, _ in _columns(a, b)) == carrying:
            return a, b, most


def _columns(a: int, b: int) -> list[tuple[int, int, int]]:
    """The two digits of each column, and what the column is worth."""
    units = (10**place for place in range(len(str(max(a, b)))))
    return [(a // unit % 10, b // unit % 10, unit) for unit in units]


def _miscounts(right: int, b: int) -> list[int]:
    """Out by one in any column that has something to work out."""
    return [right + sign * 10**place for place in range(len(str(b))) for sign in (1, -1)]


def _added(a: int, b: int, most: int) -> Problem:
    return within(
        most,
        sum_of(
            f"{a} + {b}",
            a + b,
            {
                slip.SUBTRACTED: a - b if a > b else None,
                slip.CARRY_LOST: sum((x + y) % 10 * unit for x, y, unit in _columns(a, b)),
                slip.MISALIGNED: a + 10 * b if len(str(b)) < len(str(a)) else None,
                slip.COLUMN_MISCOUNTED if b > 9 else slip.MISCOUNTED: _miscounts(a + b, b),
                slip.USED_TWICE: [2 * a if a < 10 else None, a + 2 * b] if b < 10 else None,
                slip.COPIED: max(a, b) if b < 10 else None,
            },
        ),
    )


def _taken(left: int, b: int, most: int) -> Problem:
    a = left + b
    columns = _columns(a, b)
    return within(
        most,
        sum_of(
            f"{a} − {b}",
            left,
            {
                slip.ADDED: a + b,
                slip.SMALL_FROM_LARGE: sum(abs(x - y) * unit for x, y, unit in columns),
                slip.EXCHANGE_KEPT: sum((x - y) % 10 * unit for x, y, unit in columns),
                slip.COLUMN_MISCOUNTED if b > 9 else slip.MISCOUNTED: _miscounts(left, b),
                slip.USED_TWICE: left - b if b < 10 else None,
                slip.COPIED: [a, b] if b < 10 else None,
            },
        ),
    )
