"""Naming, measuring and working out angles."""

from collections.abc import Sequence
from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import angles as drawn
from mazesheets.content.topics.geometry.notation import counted_in
from mazesheets.content.topics.topic import (
    Answer,
    Problem,
    Slips,
    Step,
    Strand,
    between,
    pictured,
    topic,
    within,
    word,
)
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.words import N_

ACUTE, RIGHT, OBTUSE = N_("acute"), N_("right angle"), N_("obtuse")
STRAIGHT, REFLEX = N_("straight angle"), N_("reflex")
SIZES = {
    ACUTE: range(25, 75, 5),
    RIGHT: range(90, 91),
    OBTUSE: range(110, 165, 5),
    REFLEX: range(205, 330, 15),
    STRAIGHT: range(180, 181),
}
ARITHMETIC = N_("Slipped in the arithmetic")
WRONG_TOTAL = N_("Used the wrong total of angles")
TAKEN_AS_EQUAL = N_("Took two angles to be equal")
LEFT_OUT = N_("Left out an angle")
NOT_SHARED = N_("Did not share between equal angles")


@topic(
    "angle-types", N_("Kinds of angle"), Strand.GEOMETRY,
    Step(3, year=4, grade=4, standard="4.G.A.1"),
    Step(4, year=5, grade=4, standard="4.G.A.1"),
    words="types of angles, acute, obtuse, right angles, reflex, classifying angles",
    pictured=True,
)  # fmt: skip
def angle_types(rng: Rng, step: int) -> Problem:
    """Acute, right and obtuse on a level arm; then reflex and straight too, at any tilt."""
    names = [*SIZES][: 5 if step else 3]
    name = rng.choice(names)
    size = rng.choice(SIZES[name])
    turn = 20 * rng.below(18) if step else rng.choice((0, 180 - size, 180, -size))
    inside = ACUTE if size > 270 else OBTUSE if size < 270 else RIGHT
    other_side = {REFLEX: inside, ACUTE: REFLEX, OBTUSE: REFLEX}.get(name) if step else None
    return pictured(
        N_("Which kind of angle?"), figure=drawn.lone_angle(size, turn), answer=word(name),
        slips={
            N_("Looked at the other side of the arms"): word(other_side) if other_side else None,
            slip.MIXED_UP_NAMES: [word(each) for each in names if each != other_side],
        },
    )  # fmt: skip


@topic(
    "protractor", N_("Reading a protractor"), Strand.GEOMETRY,
    Step(4, year=5, grade=4, standard="4.MD.C.6"),
    Step(5, year=7, grade=4, standard="4.MD.C.6"),
    words="measuring angles, measure angles, degrees",
    pictured=True,
)  # fmt: skip
def protractor(rng: Rng, step: int) -> Problem:
    """From zero, in tens; then in fives, with neither arm on zero."""
    start = 10 * between(rng, 1, 6) if step else 0
    end = start + (5 * between(rng, 5, 22) if step else 10 * between(rng, 2, 16))
    size, past = end - start, (end + 10) % 30 - 10
    problem = pictured(
        N_("Measure the angle."), answer=size,
        figure=drawn.on_a_protractor(start, end, from_left=bool(rng.below(2))),
        slips={
            N_("Read from the wrong end"): 180 - size,
            N_("Counted the wrong way from a number"): size - 2 * past,
            N_("Did not start from zero"): end,
            slip.MISREAD_SCALE: [size + (5 if step else 10) * off for off in (-2, -1, 1, 2)],
        },
    )  # fmt: skip
    return counted_in("°", problem)


@topic(
    "angles", N_("Angles on a line and at a point"), Strand.GEOMETRY,
    Step(4, year=5, grade=4, standard="4.MD.C.7"),
    Step(5, year=7, grade=7, standard="7.G.B.5"),
    Step(6, year=10, grade=7, standard="7.G.B.5"),
    words="missing angles, straight line, around a point, complementary, supplementary, "
    "vertically opposite, vertical angles",
    pictured=True,
)  # fmt: skip
def angles(rng: Rng, step: int) -> Problem:
    """In fives; then any size, and where lines cross; then with multiples of x."""
    total = rng.choice([(90, 180, 180, 360), (0, 180, 360, 360), (180, 360)][step])
    if not total:
        return _crossing(rng)
    if step == 2:
        return _multiples_of_x(rng, total)
    count = {90: 2, 180: 2 + step, 360: 3 + step * rng.below(2)}[total]
    sizes = _parts(rng, total, count, 30 if total == 90 else 35, 160, 1 if step else 5)
    unknown = rng.below(count)
    figure = drawn.at_a_point(sizes, _labels(sizes, unknown), 10 * rng.below(9) * (total == 360))
    return _missing(figure, sizes, unknown)


def _crossing(rng: Rng) -> Problem:
    given, place = _not_square(rng), between(rng, 1, 3)
    sizes = [given, 180 - given] * 2
    labels = [f"{given}°", *("x" if at == place else "" for at in (1, 2, 3))]
    return _equal_or_supplementary(
        drawn.at_a_point(sizes, labels, 10 * rng.below(4)), given, sizes[place]
    )


def _multiples_of_x(rng: Rng, total: int) -> Problem:
    while True:
        times, x = between(rng, 1, 4), between(rng, 25, 80)
        if 40 <= (given := total - (times + 1) * x) <= 170 and times * x < 180:
            break
    parts = rng.shuffled(
        [(x, "x"), (times * x, f"{times}x".removeprefix("1")), (given, f"{given}°")]
    )
    figure = drawn.at_a_point([size for size, _ in parts], [label for _, label in parts], 0)
    rest = total - given
    return _find_x(figure, x, {
        NOT_SHARED: rest,
        N_("Miscounted the x terms"): [Fraction(rest, times), Fraction(rest, times + 2)],
        WRONG_TOTAL: Fraction(540 - total - given, times + 1),
        LEFT_OUT: Fraction(total, times + 1),
    })  # fmt: skip


@topic(
    "triangle-angles", N_("Angles in triangles"), Strand.GEOMETRY,
    Step(4, year=6, grade=8, standard="8.G.A.5"),
    Step(5, year=7, grade=8, standard="8.G.A.5"),
    Step(6, year=10, grade=10, standard="HSG-CO.C.10"),
    words="triangle sum, angle sum, missing angles, isosceles, exterior angle theorem",
    pictured=True,
)  # fmt: skip
def triangle_angles(rng: Rng, step: int) -> Problem:
    """The third angle; then isosceles triangles; then exterior angles."""
    if step == 1:
        return _isosceles(rng)
    *base, apex = sorted(_parts(rng, 180, 3, 40, 100, 1 if step else 5))
    sizes = [*rng.shuffled(base), apex]
    if not step:
        unknown = rng.below(3)
        return _missing(drawn.polygon_with(sizes, _labels(sizes, unknown)), sizes, unknown)
    left, beside, _ = sizes
    outside = 180 - beside
    if rng.below(2):
        figure = drawn.polygon_with(sizes, [f"{left}°", "", f"{apex}°"], outside="x")
        return _find_x(
            figure, outside, {slip.STOPPED_EARLY: beside, LEFT_OUT: [180 - left, 180 - apex]}
        )
    figure = drawn.polygon_with(sizes, [f"{left}°", "", "x"], outside=f"{outside}°")
    return _find_x(
        figure,
        apex,
        {slip.STOPPED_EARLY: beside, TAKEN_AS_EQUAL: [left, outside], LEFT_OUT: 180 - left},
    )


def _isosceles(rng: Rng) -> Problem:
    base = rng.choice([size for size in range(36, 71) if size not in (45, 60)])
    apex = 180 - 2 * base
    if rng.below(2):
        figure = drawn.polygon_with([base, base, apex], ["x", "", f"{apex}°"], equal=(1, 2))
        return _find_x(
            figure,
            base,
            {
                NOT_SHARED: 2 * base,
                TAKEN_AS_EQUAL: [apex, 180 - 2 * apex],
            },
        )
    figure = drawn.polygon_with([base, base, apex], ["", f"{base}°", "x"], equal=(1, 2))
    return _find_x(
        figure, apex, {LEFT_OUT: 180 - base, TAKEN_AS_EQUAL: [base, Fraction(180 - base, 2)]}
    )


@topic(
    "polygon-angles", N_("Angles in polygons"), Strand.GEOMETRY,
    Step(4, year=6, grade=7, standard=None),
    Step(5, year=8, grade=8, standard=None),
    Step(6, year=10, grade=10, standard=None),
    words="quadrilaterals, interior angles, exterior angles, regular polygons, angle sum",
    pictured=True,
)  # fmt: skip
def polygon_angles(rng: Rng, step: int) -> Problem:
    """Quadrilaterals; then regular polygons and pentagons; then pentagons and hexagons."""
    if step == 1 and rng.below(2):
        return _regular(rng)
    count = (4, 5, between(rng, 5, 6))[step]
    usual = 180 - 360 // count
    widest = {4: 112, 5: 122, 6: 129}[count]  # or a side is too short for the labels at its ends
    sizes = _parts(rng, usual * count, count, usual - 25, widest, 1 if step == 2 else 5)
    unknown = rng.below(count)
    return _missing(drawn.polygon_with(sizes, _labels(sizes, unknown)), sizes, unknown)


def _regular(rng: Rng) -> Problem:
    count, is_outside = rng.choice((5, 6, 8, 9, 10)), rng.below(2)

    def angle(sides: int) -> Fraction:
        return Fraction(360, sides) if is_outside else 180 - Fraction(360, sides)

    labels = ["" if is_outside else "x", *[""] * (count - 1)]
    figure = drawn.polygon_with([180 - 360 // count] * count, labels, outside="x" * is_outside)
    right = int(angle(count))
    problem = _find_x(figure, right, {
        N_("Mixed up interior and exterior"): 180 - right,
        N_("Miscounted the sides"): [angle(count + more) for more in (-2, -1, 1, 2)],
        WRONG_TOTAL: Fraction(180, count) if is_outside else None,
    })  # fmt: skip
    return problem._replace(wording=N_("It is regular. Find x."))


@topic(
    "parallel-lines", N_("Angles at parallel lines"), Strand.GEOMETRY,
    Step(5, year=8, grade=8, standard="8.G.A.5"),
    Step(6, year=10, grade=10, standard="HSG-CO.C.9"),
    words="transversal, alternate, corresponding, co-interior, allied, same-side interior angles",
    pictured=True,
)  # fmt: skip
def parallel_lines(rng: Rng, step: int) -> Problem:
    """Corresponding, alternate and co-interior pairs; then a bend, which needs a third line."""
    if not step:
        slant = rng.choice([*range(48, 80), *range(101, 133)])
        pairs = (0, 4), (1, 5), (2, 6), (3, 7), (0, 6), (1, 7), (0, 7), (1, 6), (0, 7), (1, 6)
        known, unknown = rng.shuffled(rng.choice(pairs))
        given, right = (180 - slant if place % 2 else slant for place in (known, unknown))
        figure = drawn.across_parallels(slant, {known: f"{given}°", unknown: "x"})
        return _equal_or_supplementary(figure, given, right)
    lower, upper = between(rng, 33, 65), between(rng, 33, 65)
    sizes, unknown = [lower, lower + upper, upper], rng.choice((0, 1, 1, 2))
    figure = drawn.bend_between_parallels(lower, upper, _labels(sizes, unknown))
    given_sizes = [size for at, size in enumerate(sizes) if at != unknown]
    return _find_x(figure, sizes[unknown], {
        TAKEN_AS_EQUAL: [*given_sizes],
        WRONG_TOTAL: [180 - sum(given_sizes), 180 - sizes[unknown]],
    })  # fmt: skip


def _parts(rng: Rng, total: int, count: int, least: int, most: int, unit: int) -> list[int]:
    """None is a right angle, which would be marked with a square."""
    while True:
        sizes = [rng.choice(range(least, most + 1, unit)) for _ in range(count - 1)]
        if least <= (last := total - sum(sizes)) <= most and 90 not in (*sizes, last):
            return [*sizes, last]


def _not_square(rng: Rng) -> int:
    return between(rng, *rng.choice(((40, 79), (101, 140))))


def _labels(sizes: Sequence[int], unknown: int) -> list[str]:
    return ["x" if at == unknown else f"{size}°" for at, size in enumerate(sizes)]


def _missing(figure: Diagram, sizes: Sequence[int], unknown: int) -> Problem:
    right, total = sizes[unknown], sum(sizes)
    given = [size for at, size in enumerate(sizes) if at != unknown]
    totals = {90: (100, 180), 180: (90, 200, 360)}.get(total, (total - 180, total + 180))
    return _find_x(figure, right, {
        WRONG_TOTAL: [each - sum(given) for each in totals],
        TAKEN_AS_EQUAL: given[unknown - 1],
        LEFT_OUT: right + min(given) if given[1:] else None,
    })  # fmt: skip


def _equal_or_supplementary(figure: Diagram, given: int, right: int) -> Problem:
    why = N_("Took equal angles to add to 180°") if right == given else TAKEN_AS_EQUAL
    return _find_x(figure, right, {why: 180 - right, WRONG_TOTAL: [abs(90 - given), 200 - given]})


def _find_x(figure: Diagram, right: int, slips: Slips) -> Problem:
    """No wrong answer is reflex, since a glance at the figure would rule that out."""
    units = 2 if right % 5 else 5
    near: list[Answer | None] = [right + off for off in (-10, 10, -units, units)]
    problem = pictured(
        N_("Find x."), figure=figure, answer=right, slips={**slips, ARITHMETIC: near}
    )
    return within(179, counted_in("°", problem))
