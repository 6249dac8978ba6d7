"""Metric units. The question names the unit, so an arrow carries only a number."""

from decimal import Decimal

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.topic import (
    Number,
    Problem,
    Step,
    Strand,
    between,
    shown,
    sum_of,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

# The larger unit, the smaller, and the power of ten between them.
UNITS = [("cm", "mm", 1), ("m", "cm", 2), ("km", "m", 3), ("kg", "g", 3), ("L", "mL", 3)]


@topic(
    "metric-units", N_("Metric units"), Strand.MEASURE,
    Step(3, year=4, grade=4, standard="4.MD.A.1"),
    Step(4, year=5, grade=5, standard="5.MD.A.1"),
    Step(5, year=6, grade=5, standard="5.MD.A.1"),
    words="converting measures, conversions, measurement, length, mass, capacity, metres, "
    "meters, grams, litres, liters",
)  # fmt: skip
def metric_units(rng: Rng, step: int) -> Problem:
    """Whole units into smaller ones; then either way, with tenths; then with hundredths."""
    large, small, places = rng.choice(UNITS)
    amount = Decimal(between(rng, *[(2, 9), (11, 99), (5, 399)][step])).scaleb(-step)
    start, unit, wanted, way = amount, large, small, 1
    if step and rng.below(2):
        start, unit, wanted, way = amount.scaleb(places), small, large, -1
    slips = {
        slip.NOT_CONVERTED: [start],
        slip.WRONG_FACTOR: [start.scaleb(way * power) for power in range(1, places + 2)],
    }
    to_wanted = places if way > 0 else 0
    if step:
        lost = int(amount) + amount % 1 / 10  # 1.5 m as 1 m and 5 cm
        slips |= {slip.WRONG_WAY: [start.scaleb(-way)], slip.WRONG_PLACE: [lost.scaleb(to_wanted)]}
    wholes = [amount + 1] if step else [amount + 1, amount - 1]
    slips[slip.WHOLES_MISCOUNTED] = [each.scaleb(to_wanted) for each in wholes]
    maths = f"{_measure(start, unit)} = {_measure('?', wanted)}"
    return sum_of(maths, start.scaleb(way * places), slips)


def _measure(amount: Number | str, unit: str = "cm") -> str:
    """A line never breaks between a number and its unit."""
    return f"{amount if isinstance(amount, str) else shown(amount)}\N{NO-BREAK SPACE}{unit}"
