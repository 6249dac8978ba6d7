"""The four operations on decimals."""

from decimal import Decimal

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import Problem, Step, Strand, between, shown, sum_of, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

# For each step, the decimal places that the two numbers may have.
ADDED_PLACES = ([(1, 1)], [(2, 1), (1, 2), (2, 2)], [(3, 1), (1, 3), (2, 3), (0, 3)])


@topic(
    "add-decimals", N_("Adding decimals"), Strand.FRACTIONS,
    Step(4, year=5, grade=5, standard="5.NBT.B.7"),
    Step(5, year=6, grade=5, standard="5.NBT.B.7"),
    Step(6, year=7, grade=6, standard="6.NS.B.3"),
    words="addition, tenths, hundredths, thousandths",
)  # fmt: skip
def add_decimals(rng: Rng, step: int) -> Problem:
    x, y, unit = _terms(rng, step)
    carries = [place for place in _places(unit) if x % place + y % place >= place]
    lost = rng.choice(carries or [Decimal(1)])
    return sum_of(
        f"{shown(x)} + {shown(y)}",
        x + y,
        {
            slip.CARRY_LOST if carries else slip.WHOLES_MISCOUNTED: x + y - lost,
            slip.CARRIED_TWICE if carries else slip.WRONG_CARRY: x + y + lost,
            slip.MISALIGNED: (_digits(x) + _digits(y)) * unit,
            slip.DECIMALS_AS_WHOLES: int(x) + int(y) + (_digits(x % 1) + _digits(y % 1)) * unit,
            slip.WRONG_PLACE: x + int(y) + y % 1 * 10,
            slip.PART_LEFT_OUT: x + int(y),
        },
    )


@topic(
    "subtract-decimals", N_("Subtracting decimals"), Strand.FRACTIONS,
    Step(4, year=5, grade=5, standard="5.NBT.B.7"),
    Step(5, year=6, grade=5, standard="5.NBT.B.7"),
    Step(6, year=7, grade=6, standard="6.NS.B.3"),
    words="subtraction, tenths, hundredths, thousandths",
)  # fmt: skip
def subtract_decimals(rng: Rng, step: int) -> Problem:
    x, y, unit = _terms(rng, step)
    exchanges = [place for place in _places(unit) if x % place < y % place]
    kept = rng.choice(exchanges or [Decimal(1)])
    columns = [unit, *_places(unit), Decimal(10)]
    return positive(
        sum_of(
            f"{shown(x)} − {shown(y)}",
            x - y,
            {
                slip.EXCHANGE_KEPT if exchanges else slip.WHOLES_MISCOUNTED: x - y + kept,
                slip.EXCHANGED_TWICE if exchanges else slip.WRONG_CARRY: x - y - kept,
                slip.SMALL_FROM_LARGE: sum(abs(x // c % 10 - y // c % 10) * c for c in columns),
                slip.MISALIGNED: (_digits(x) - _digits(y)) * unit,
                slip.ADDED: x + y,
                slip.WRONG_PLACE: x - int(y) - y % 1 * 10,
                slip.USED_TWICE: x - y - y % 1,
            },
        )
    )


@topic(
    "multiply-decimals", N_("Multiplying decimals"), Strand.FRACTIONS,
    Step(4, year=6, grade=5, standard="5.NBT.B.7"),
    Step(5, year=7, grade=5, standard="5.NBT.B.7"),
    Step(6, year=8, grade=6, standard="6.NS.B.3"),
    words="multiplication, times, tenths, hundredths",
)  # fmt: skip
def multiply_decimals(rng: Rng, step: int) -> Problem:
    x, y = _factors(rng, step)
    last_place = y / _digits(y)
    return sum_of(
        f"{shown(x)} × {shown(y)}",
        x * y,
        {
            slip.POINT_MISPLACED: [x * y * 10, x * y / 10],
            slip.WHOLES_APART: int(x) * y + x % 1 * y / 10 if step == 0 else None,
            slip.GROUP_TOO_MANY: x * (y + last_place),
            slip.GROUP_TOO_FEW: x * (y - last_place),
        },
    )


@topic(
    "divide-decimals", N_("Dividing decimals"), Strand.FRACTIONS,
    Step(4, year=6, grade=5, standard="5.NBT.B.7"),
    Step(5, year=7, grade=5, standard="5.NBT.B.7"),
    Step(6, year=8, grade=6, standard="6.NS.B.3"),
    words="division, tenths, hundredths",
)  # fmt: skip
def divide_decimals(rng: Rng, step: int) -> Problem:
    right, y = _factors(rng, step)
    right *= 10 if step == 1 else 1
    last_place = right / _digits(right)
    return sum_of(
        f"{shown(right * y)} ÷ {shown(y)}",
        right,
        {
            slip.POINT_MISPLACED: [right * 10, right / 10],
            slip.GROUP_TOO_MANY: right + last_place,
            slip.GROUP_TOO_FEW: right - last_place,
        },
    )


def _terms(rng: Rng, step: int) -> tuple[Decimal, Decimal, Decimal]:
    """A larger number, a smaller one, and the value of their last column."""
    first, second = rng.choice(ADDED_PLACES[step])
    x = between(rng, 5, [9, 9, 19][step]) + _part(rng, first)
    y = between(rng, 1, 3) + _part(rng, second)
    unit = Decimal(1).scaleb(-max(first, second))
    # An answer that ends in a zero is shorter than its slips.
    shortened = any(answer % (10 * unit) == 0 for answer in (x + y, x - y))
    return _terms(rng, step) if shortened else (x, y, unit)


def _factors(rng: Rng, step: int) -> tuple[Decimal, Decimal]:
    """The second is a whole number, then tenths, then hundredths or of two digits."""
    x = between(rng, 1 if step == 0 else 0, [9, 2, 4][step]) + _part(rng, 1)
    digits, places = between(rng, 2, 9), step
    if step == 2 and rng.below(2):
        digits, places = between(rng, 11, 19), 1
    return (x, Decimal(digits).scaleb(-places)) if _digits(x) > 1 else _factors(rng, step)


def _part(rng: Rng, places: int) -> Decimal:
    """A number below 1 with just so many decimal places."""
    digits = 10 * rng.below(10 ** (places - 1)) + between(rng, 1, 9) if places else 0
    return Decimal(digits).scaleb(-places)


def _places(unit: Decimal) -> list[Decimal]:
    """The columns that can take a carry, as far as the ones."""
    return [unit.scaleb(shift) for shift in range(1, 1 - unit.adjusted())]


def _digits(number: Decimal) -> int:
    """As read by a pupil who ignores the point."""
    return int(shown(number).replace(".", ""))
