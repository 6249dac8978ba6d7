"""Adding and taking away."""

from collections.abc import Sequence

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
)  # fmt: skip
def number_bonds(rng: Rng, step: int, of: Sequence[int]) -> Problem:
    """Within 5; to 10 and 20; to 100; to 1000."""
    step = min(step, 1) if of else step
    total = rng.choice(of or [(3, 4, 5), (10, 20), (100,), (1000,)][step])
    part = rng.choice([range(1, total), range(1, total), range(11, 90), range(105, 900, 5)][step])
    right = total - part
    form = rng.choice(["{0} + ? = {1}", "? + {0} = {1}", "{1} = {0} + ?"])
    if step < 2:
        return within(max(total, 10), sum_of(
            form.format(part, total), right, counted_the_start=right + 1, stopped_short=right - 1,
            copied_the_part=part, added_both=total + part,
        ))  # fmt: skip
    return sum_of(
        form.format(part, total), right, tens_made_up_to_ten=right + 10, paid_back_twice=right - 10,
        first_column_made_up_to_ten=right + total // 10, first_column_short=right - total // 10,
        copied_the_part=part, ones_copied=right - right % 10 + part % 10,
    )  # fmt: skip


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
            N_("Double {}"), half, answer=whole, added_two=half + 2 if step == 0 else None,
            only_the_tens=whole - half % 10 if step else None,
            carry_lost=whole - 10 if half % 10 > 4 else None,
            next_double=whole + 2, double_before=whole - 2, counted_too_far=whole + unit,
        )  # fmt: skip
    else:
        problem = worded(
            N_("Half of {}"), whole, answer=half, doubled=2 * whole,
            took_two=whole - 2 if step == 0 else None,
            only_the_tens=half + whole % 10 // 2 if step else None,
            odd_ten_lost=half - 5 if half % 10 > 4 else None,
            share_too_big=half + unit, share_too_small=half - unit,
        )  # fmt: skip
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
    maths, right, wrong_operation = rng.choice([
        (f"{a} + ? = {total}", b, total + a), (f"? + {b} = {total}", a, total + b),
        (f"{total} − ? = {a}", b, total + a), (f"? − {b} = {a}", total, abs(a - b)),
    ])  # fmt: skip
    return within(known, sum_of(
        maths, right, wrong_operation=wrong_operation,
        counted_too_far=right + unit, stopped_short=right - unit,
    ))  # fmt: skip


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


def _miscounts(right: int, b: int) -> dict[str, int]:
    """Out by one in any column that has something to work out."""
    units = [10**place for place in range(len(str(b)))]
    return {f"out_by_{n}": right + n for unit in units for n in (unit, -unit)}


def _added(a: int, b: int, most: int) -> Problem:
    return within(most, sum_of(
        f"{a} + {b}", a + b, took_away=a - b if a > b else None,
        carries_lost=sum((x + y) % 10 * unit for x, y, unit in _columns(a, b)),
        lined_up_on_the_left=a + 10 * b if len(str(b)) < len(str(a)) else None,
        **_miscounts(a + b, b),
    ))  # fmt: skip


def _taken(left: int, b: int, most: int) -> Problem:
    a = left + b
    columns = _columns(a, b)
    return within(most, sum_of(
        f"{a} − {b}", left, added=a + b,
        smaller_from_larger=sum(abs(x - y) * unit for x, y, unit in columns),
        borrowed_for_free=sum((x - y) % 10 * unit for x, y, unit in columns),
        **_miscounts(left, b),
    ))  # fmt: skip
