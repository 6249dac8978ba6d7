"""Units, area and perimeter. The question names the unit, so an arrow carries only a number."""

from decimal import Decimal

from mazesheets.content.topics.topic import (
    Number,
    Problem,
    Step,
    Strand,
    between,
    shown,
    slips_only,
    sum_of,
    topic,
    worded,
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
    slips = {f"thought_{10**power}": start.scaleb(way * power) for power in range(places + 2)}
    if step:
        slips["wrong_way"] = start.scaleb(-way)
        lost = int(amount) + amount % 1 / 10  # 1.5 m as 1 m and 5 cm
        slips["part_misplaced"] = lost.scaleb(places) if way > 0 else lost
        slips["next_whole"] = (amount + 1).scaleb(places) if way > 0 else amount + 1
    else:
        slips["one_unit_too_many"] = (amount + 1).scaleb(places)
        slips["one_unit_too_few"] = (amount - 1).scaleb(places)
    right = slips_only(start.scaleb(way * places))
    return sum_of(f"{_measure(start, unit)} = {_measure('?', wanted)}", right, **slips)


@topic(
    "area", N_("Area"), Strand.MEASURE,
    Step(3, year=4, grade=3, standard="3.MD.C.7"),
    Step(4, year=5, grade=4, standard="4.MD.A.3"),
    Step(5, year=6, grade=6, standard="6.G.A.1"),
    words="rectangles, triangles, square units",
)  # fmt: skip
def area(rng: Rng, step: int) -> Problem:
    """Rectangles and squares; then larger ones; then triangles."""
    if step == 2:
        base, height = 2 * between(rng, 2, 10), between(rng, 3, 12)
        right = base * height // 2
        return worded(
            N_("Triangle: base {}, height {}. Area?"), base, height,
            answer=right, not_halved=2 * right, added=base + height,
            halved_both=right // 2 if right % 2 == 0 else None,
            row_too_many=right + base // 2, row_too_few=right - base // 2,
        )  # fmt: skip
    long, short = _sides(rng, step)
    right = long * short
    square = N_("Square: side {}. Area in cm²?")
    oblong = N_("Rectangle: {} by {}. Area in cm²?")
    return worded(
        square if long == short else oblong, *_lengths(long, short), answer=right,
        perimeter=2 * (long + short), added=long + short, row_too_many=right + long,
        row_too_few=right - long, column_too_many=right + short, column_too_few=right - short,
    )  # fmt: skip


@topic(
    "perimeter", N_("Perimeter"), Strand.MEASURE,
    Step(3, year=3, grade=3, standard="3.MD.D.8"),
    Step(4, year=4, grade=4, standard="4.MD.A.3"),
    Step(5, year=5, grade=4, standard="4.MD.A.3"),
    words="rectangles, distance around, missing side",
)  # fmt: skip
def perimeter(rng: Rng, step: int) -> Problem:
    """Rectangles and squares; then larger ones; then back from the perimeter to a side."""
    long, short = _sides(rng, step)
    around = 2 * (long + short)
    if step == 2:
        return worded(
            N_("Rectangle: {} by {}. Perimeter {}"), _measure(short), _measure("?"),
            _measure(around), answer=long, took_one_width=around - short, not_halved=2 * long,
            only_halved=long + short, took_two_from_half=long - short or None,
            as_a_square=around // 4 if around % 4 == 0 else None,
        )  # fmt: skip
    square = N_("Square: side {}. Perimeter in cm?")
    oblong = N_("Rectangle: {} by {}. Perimeter in cm?")
    return worded(
        square if long == short else oblong, *_lengths(long, short), answer=around,
        area=long * short, two_sides=long + short, three_sides=around - short,
        four_long_sides=4 * long, four_short_sides=4 * short, a_side_twice=around + short,
        corners_counted=around + 4,
    )  # fmt: skip


def _sides(rng: Rng, step: int) -> tuple[int, int]:
    least, most = [(3, 10), (7, 15), (13, 25)][step]
    long = between(rng, least, most)
    return long, between(rng, (2, 4, 4)[step], min(long, (5, 12, 12)[step]))


def _lengths(long: int, short: int) -> list[str]:
    return [_measure(long)] if long == short else [_measure(long), _measure(short)]


def _measure(amount: Number | str, unit: str = "cm") -> str:
    """A line never breaks between a number and its unit."""
    return f"{amount if isinstance(amount, str) else shown(amount)}\N{NO-BREAK SPACE}{unit}"
