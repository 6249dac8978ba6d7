"""Counting what is drawn. The first steps need no reading: the picture is the question."""

from itertools import zip_longest

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures import base_ten, counters
from mazesheets.content.topics.everyday.figures.counters import CROSSED, EMPTY, FULL, PLUS, SPACE
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    Problem,
    Slips,
    Step,
    Strand,
    between,
    pictured,
    topic,
    within,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

HOW_MANY = N_("How many?")
# Each is one plain object, with nothing on it that a child might count instead.
THINGS = ("apple", "star", "fish", "balloon", "heart", "moon", "drop", "flag", "gem", "cloud")


@topic(
    "count-things", N_("Counting pictures"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.CC.B.5"),
    Step(2, year=1, grade=0, standard="K.CC.B.5"),
    words="counting objects, how many, count to 10, count to 20, subitising, subitizing",
    pictured=True,
)  # fmt: skip
def count_things(rng: Rng, step: int) -> Problem:
    """Up to six, scattered; then up to twenty, in rows of five."""
    if step == 0:
        count = between(rng, 1, 6)
        rows = _rows("".join(rng.shuffled((FULL * count).ljust(6, SPACE))), 3)
    else:
        count = between(rng, 7, 20)
        rows = _rows(FULL * count, 5)
    figure = counters.things(rng.choice(THINGS), *rows)
    return within(22, pictured(HOW_MANY, figure=figure, answer=count, slips=_miscounts(count)))


@topic(
    "ten-frames", N_("Ten frames"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.CC.B.5"),
    Step(2, year=1, grade=0, standard="K.NBT.A.1"),
    words="tens frames, counters, teen numbers, subitising, subitizing, ten and some more",
    pictured=True,
)  # fmt: skip
def ten_frames(rng: Rng, step: int) -> Problem:
    """One frame; then a full one and another."""
    top, bottom = between(rng, 1, 5), between(rng, 0, 5)
    rows = [(FULL * n).ljust(5, EMPTY) for n in (*[5, 5] * step, top, bottom)]
    count = 10 * step + top + bottom
    slips = {
        **_miscounts(count),
        N_("Counted the empty spaces"): 10 * step + 10 - top - bottom,
        N_("Left out the full ten"): top + bottom,
    }
    return within(
        22, pictured(HOW_MANY, figure=counters.ten_frames(*rows), answer=count, slips=slips)
    )


@topic(
    "add-pictures", N_("Adding with pictures"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.OA.A.1"),
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    words="picture addition, adding objects, altogether, counting all, combining groups",
    pictured=True,
)  # fmt: skip
def add_pictures(rng: Rng, step: int) -> Problem:
    a, b = (between(rng, *[(1, 4), (2, 8)][step]) for _ in range(2))
    sides = zip_longest(_rows(FULL * a, 2), _rows(FULL * b, 2), fillvalue="")
    rows = [f"{left:2}{SPACE if n else PLUS}{right:2}" for n, (left, right) in enumerate(sides)]
    slips = {**_miscounts(a + b), N_("Counted only one group"): max(a, b)}
    figure = counters.things(_thing_for(a, b), *rows)
    return pictured("{}", f"{a} + {b}", figure=figure, answer=a + b, slips=slips)


@topic(
    "subtract-pictures", N_("Taking away with pictures"), Strand.NUMBER,
    Step(1, year=0, grade=0, standard="K.OA.A.1"),
    Step(2, year=1, grade=1, standard="1.OA.C.6"),
    words="picture subtraction, take away, crossing out, how many are left",
    pictured=True,
)  # fmt: skip
def subtract_pictures(rng: Rng, step: int) -> Problem:
    count = between(rng, *[(2, 6), (7, 15)][step])
    left = between(rng, 1 + step, count - 1 - step)
    gone = count - left
    rows = _rows(FULL * left + CROSSED * gone, 5 if step else 3)
    slips = {**_miscounts(left), N_("Counted those crossed out"): gone}
    figure = counters.things(_thing_for(count, gone), *rows)
    return within(20, pictured("{}", f"{count} − {gone}", figure=figure, answer=left, slips=slips))


@topic(
    "base-ten-blocks", N_("Base-ten blocks"), Strand.NUMBER,
    Step(2, year=2, grade=1, standard="1.NBT.B.2"),
    Step(3, year=3, grade=2, standard="2.NBT.A.1"),
    words="Dienes, base 10, place value blocks, tens and ones, hundreds, rods and cubes",
    pictured=True,
)  # fmt: skip
def base_ten_blocks(rng: Rng, step: int) -> Problem:
    hundreds = between(rng, 1, 3) if step else 0
    tens, ones = between(rng, 1 - step, 9), between(rng, 0, 9)
    number = 100 * hundreds + 10 * tens + ones
    return positive(pictured(
        N_("Which number?"), figure=base_ten.blocks(hundreds, tens, ones), answer=number,
        slips={
            slip.WRONG_PLACE: 100 * hundreds + 10 * ones + tens,
            slip.ZERO_LEFT_OUT: int(str(number).replace("0", "")),
            N_("Counted every block as one"): hundreds + tens + ones,
            slip.TENS_MISCOUNTED: [number - 10, number + 10],
            slip.COLUMN_MISCOUNTED: [number - 1, number + 1],
        },
    ))  # fmt: skip


@topic(
    "equal-groups", N_("Equal groups"), Strand.NUMBER,
    Step(2, year=2, grade=3, standard="3.OA.A.1"),
    Step(3, year=3, grade=3, standard="3.OA.A.1"),
    words="groups of, lots of, repeated addition, early multiplication",
    pictured=True,
)  # fmt: skip
def equal_groups(rng: Rng, step: int) -> Problem:
    count, each = between(rng, 2 + step, 6), between(rng, *[(2, 6), (4, 9)][step])
    figure = counters.groups(count, each)
    return pictured(HOW_MANY, figure=figure, answer=count * each, slips=_misgrouped(count, each))


@topic(
    "arrays", N_("Arrays"), Strand.NUMBER,
    Step(2, year=2, grade=2, standard="2.OA.C.4"),
    Step(3, year=4, grade=3, standard="3.OA.A.3"),
    words="rows and columns, multiplication arrays, repeated addition",
    pictured=True,
)  # fmt: skip
def arrays(rng: Rng, step: int) -> Problem:
    rows, columns = between(rng, *[(2, 6), (3, 8)][step]), between(rng, *[(2, 6), (7, 10)][step])
    figure = counters.array(rows, columns)
    return pictured(
        HOW_MANY, figure=figure, answer=rows * columns, slips=_misgrouped(rows, columns)
    )


def _rows(marks: str, length: int) -> list[str]:
    return [marks[start : start + length] for start in range(0, len(marks), length)]


def _thing_for(a: int, b: int) -> str:
    """A sum always has the same picture, so that it does not come again with another."""
    return THINGS[(3 * a + b) % len(THINGS)]


def _miscounts(count: int) -> Slips:
    return {
        slip.COUNTED_TWICE: count + 1,
        slip.MISSED_ONE: count - 1,
        slip.MISCOUNTED: [count - 2, count + 2],
    }


def _misgrouped(count: int, each: int) -> Slips:
    return {
        slip.ADDED: count + each,
        slip.GROUP_TOO_MANY: (count + 1) * each,
        slip.GROUP_TOO_FEW: (count - 1) * each,
        N_("Miscounted the size of a group"): [count * (each - 1), count * (each + 1)],
    }
