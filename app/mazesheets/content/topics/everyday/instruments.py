"""Measuring with a ruler, scales, a jug and a thermometer."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures import gauges
from mazesheets.content.topics.everyday.figures.gauges import Scale
from mazesheets.content.topics.everyday.reading import MARK_TOO_FAR, MARK_TOO_SHORT, reading
from mazesheets.content.topics.forms import in_form, in_unit, mixed
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.region import NO_BREAK, Region
from mazesheets.content.topics.topic import Problem, Step, Strand, between, pictured, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_


@topic(
    "rulers", N_("Reading a ruler"), Strand.MEASURE,
    Step(2, year=2, grade=2, standard="2.MD.A.1"),
    Step(3, year=3, grade=3, standard="3.MD.B.4"),
    words="measuring length, centimetres, centimeters, millimetres, inches, quarter inch",
    pictured=True, regional=True,
)  # fmt: skip
def rulers(rng: Rng, step: int, region: Region) -> Problem:
    """Whole units; then millimetres or quarter inches. The pencil need not start at 0."""
    units, parts = (8, 1) if step == 0 else (4, 10) if region.is_metric else (5, 4)
    start = parts * rng.choice((0, 0, 1) if step else (0, 0, 0, 1, 2, 3, 4))
    end = between(rng, start + parts + 1, units * parts)
    length = end - start
    scale = Scale(tuple(map(str, range(units + 1))), parts, end, region.length)
    problem = positive(pictured(
        N_("How long?"), figure=gauges.ruler(scale, start), answer=length,
        slips={
            N_("Read the end, not the length"): end,
            MARK_TOO_FAR: length + 1,
            MARK_TOO_SHORT: length - 1,
            slip.MISREAD_SCALE: [length - max(parts, 2), length + max(parts, 2)],
        },
    ))  # fmt: skip
    if step == 0 or region.is_metric:
        return in_unit("mm" if step else region.length, problem)
    return in_form(lambda quarters: _inches(quarters / parts), problem)


def _inches(length: Fraction) -> str:
    return f"{mixed(*length.as_integer_ratio()).text}{NO_BREAK}in"


@topic(
    "scales", N_("Reading scales"), Strand.MEASURE,
    Step(2, year=2, grade=3, standard="3.MD.A.2"),
    Step(3, year=3, grade=3, standard="3.MD.A.2"),
    Step(4, year=5, grade=4, standard="4.MD.A.2"),
    words="mass, weight, weighing, grams, kilograms, pounds, ounces, dials",
    pictured=True, regional=True,
)  # fmt: skip
def scales(rng: Rng, step: int, region: Region) -> Problem:
    """Whole large units; then small ones; then decimals of large ones."""
    small = (
        [(100, 5), (100, 4), (200, 4), (50, 5)] if region.is_metric else [(8, 4), (16, 4), (10, 5)]
    )
    jump, parts = rng.choice([[(5, 5), (10, 2), (10, 5)], small, [(1, 4), (1, 5), (2, 4)]][step])
    unit = region.small_mass if step == 1 else region.mass
    numbers = range(0, 5 * jump, jump)
    return in_unit(unit, reading(rng, N_("How heavy?"), gauges.dial, numbers, parts, unit))


@topic(
    "jugs", N_("Measuring jugs"), Strand.MEASURE,
    Step(3, year=3, grade=3, standard="3.MD.A.2"),
    Step(4, year=5, grade=4, standard="4.MD.A.2"),
    words="capacity, liquid volume, millilitres, milliliters, litres, liters, beakers, cups",
    pictured=True,
)  # fmt: skip
def jugs(rng: Rng, step: int) -> Problem:
    """Millilitres; then decimals of litres. The Common Core measures liquids in these too."""
    jump, parts = rng.choice(
        [[(100, 2), (100, 4), (50, 5), (200, 4)], [(1, 4), (1, 5), (2, 4)]][step]
    )
    unit, numbers = ("mL", "L")[step], range(0, 5 * jump, jump)
    return in_unit(unit, reading(rng, N_("How much is in it?"), gauges.jug, numbers, parts, unit))


@topic(
    "thermometers", N_("Reading a thermometer"), Strand.MEASURE,
    Step(2, year=2, grade=2, standard=None),
    Step(3, year=3, grade=3, standard=None),
    Step(4, year=5, grade=6, standard="6.NS.C.5"),
    words="temperature, degrees, Celsius, Fahrenheit, below zero, negative numbers",
    pictured=True, regional=True,
)  # fmt: skip
def thermometers(rng: Rng, step: int, region: Region) -> Problem:
    """Marks of one degree; then of two or five; then below zero."""
    jump, parts = rng.choice([[(5, 5)], [(10, 5), (20, 4)], [(5, 5), (10, 5)]][step])
    mild = 0 if region.is_metric else 40
    first = -jump * between(rng, 2, 3) if step == 2 else mild + jump * rng.below(3 - step)
    numbers, unit = range(first, first + 5 * jump, jump), region.temperature
    wording = N_("What temperature?")
    return in_unit(unit, reading(rng, wording, gauges.thermometer, numbers, parts, unit))
