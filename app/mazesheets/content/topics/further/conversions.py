"""Units that do not go in tens."""

from collections.abc import Sequence

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.forms import measure
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.region import NO_BREAK
from mazesheets.content.topics.topic import Problem, Step, Strand, between, sum_of, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

# The larger unit, the smaller, how many make it, and what pupils take that number to be.
Units = tuple[str, str, int, tuple[int, ...]]
TIME: list[Units] = [("h", "min", 60, (100, 30)), ("min", "s", 60, (100, 30))]
CUSTOMARY: list[Units] = [
    ("ft", "in", 12, (10, 16)),
    ("yd", "ft", 3, (2, 12)),
    ("lb", "oz", 16, (10, 12)),
    ("gal", "qt", 4, (2, 8)),
    ("gal", "pt", 8, (4, 16)),
]


@topic(
    "time-units", N_("Units of time"), Strand.MEASURE,
    Step(3, year=4, grade=4, standard="4.MD.A.1"),
    Step(4, year=5, grade=5, standard="5.MD.A.1"),
    words="converting time, hours to minutes, minutes to seconds, time conversions",
)  # fmt: skip
def time_units(rng: Rng, step: int) -> Problem:
    return _converted(rng, step, TIME)


@topic(
    "customary-units", N_("Customary and imperial units"), Strand.MEASURE,
    Step(3, year=5, grade=4, standard="4.MD.A.1"),
    Step(4, year=6, grade=5, standard="5.MD.A.1"),
    words="feet and inches, yards, pounds and ounces, gallons, quarts, pints, conversions",
)  # fmt: skip
def customary_units(rng: Rng, step: int) -> Problem:
    return _converted(rng, step, CUSTOMARY)


def _converted(rng: Rng, step: int, units: Sequence[Units]) -> Problem:
    """Whole units into smaller ones; then mixed units, or back into larger ones."""
    large, small, rate, mistaken = rng.choice(units)
    count, wrong_rate = between(rng, 2 + step, 13 - step), N_("Used the wrong conversion")
    if step and rng.below(3) == 0:
        total = count * rate
        return positive(sum_of(f"{measure(total, small)} = ?{NO_BREAK}{large}", count, {
            wrong_rate: [total // other for other in mistaken if total % other == 0],
            slip.GROUP_TOO_MANY: [count + 1, count + 2],
            slip.GROUP_TOO_FEW: [count - 1, count - 2],
        }))  # fmt: skip
    rest = between(rng, 1, rate - 1) if step else 0
    given = f"{measure(count, large)} {measure(rest, small)}" if rest else measure(count, large)
    total = count * rate + rest
    return sum_of(f"{given} = ?{NO_BREAK}{small}", total, {
        wrong_rate: [count * other + rest for other in mistaken],
        slip.PART_LEFT_OUT: count * rate,
        slip.GROUP_TOO_MANY: total + rate,
        slip.GROUP_TOO_FEW: total - rate,
    })  # fmt: skip
