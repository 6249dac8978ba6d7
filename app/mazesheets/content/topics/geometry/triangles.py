"""Pythagoras’ theorem, similar shapes and trigonometry."""

from decimal import Decimal
from fractions import Fraction
from math import gcd, isqrt

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import plane
from mazesheets.content.topics.geometry.notation import in_tenths, length, natural
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.region import Region
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    between,
    pictured,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

TRIPLES = [
    (a * times, b * times, c * times)
    for a, b, c, most in ((3, 4, 5, 7), (5, 12, 13, 2), (8, 15, 17, 2), (20, 21, 29, 1))
    for times in range(1, most + 1)
]
# In millionths, by degrees. A table, since floats decide no answer.
SINES = {35: 573576, 40: 642788, 50: 766044, 55: 819152}
BASE, HYPOTENUSE, HEIGHT = range(3)  # as figures take their labels
RATIOS = {"sin": (HEIGHT, HYPOTENUSE), "cos": (BASE, HYPOTENUSE), "tan": (HEIGHT, BASE)}
FIND_X, TO_A_TENTH = N_("Find x."), N_("Find x, to 1 decimal place.")
WRONG_RATIO, UPSIDE_DOWN = N_("Chose the wrong ratio"), N_("Turned the ratio upside down")


@topic(
    "pythagoras", N_("Pythagoras’ theorem"), Strand.GEOMETRY,
    Step(5, year=9, grade=8, standard="8.G.B.7"),
    Step(6, year=10, grade=8, standard="8.G.B.7"),
    Step(7, year=11, grade=10, standard="HSG-SRT.C.8"),
    words="Pythagorean theorem, hypotenuse, right triangles, right-angled triangles, missing leg",
    pictured=True, regional=True,
)  # fmt: skip
def pythagoras(rng: Rng, step: int, region: Region) -> Problem:
    """The hypotenuse; then any side; then sides that are not whole."""
    unknown = rng.below(3) if step else HYPOTENUSE
    small, large = _not_a_triple(rng, unknown) if step == 2 else _from_a_triple(rng, unknown)
    sign = 1 if unknown == HYPOTENUSE else -1
    square = large**2 + sign * small**2
    given = iter(
        rng.shuffled((small, large))
        if sign > 0
        else (large, small)
        if unknown == BASE
        else (small, large)
    )
    sides = [0 if at == unknown else next(given) for at in range(3)]
    base, _, height = (side or square**0.5 for side in sides)
    labels = [length(side, region) if side else "x" for side in sides]
    figure = plane.right_triangle(complex(base, height), 90 * rng.below(4), labels)
    places = step // 2
    right, near = _root(square, places), Decimal(1).scaleb(-places)
    problem = positive(pictured(
        TO_A_TENTH if places else FIND_X, figure=figure, answer=right,
        slips={
            N_("Forgot to square"): large + sign * small,
            N_("Forgot the square root"): None if places else square,
            slip.SUBTRACTED if sign > 0 else slip.ADDED: _root(large**2 - sign * small**2, places),
            N_("Doubled instead of squaring"): _root(2 * (large + sign * small), places),
            N_("Slipped in the square root"): [right - near, right + near],
        },
    ))  # fmt: skip
    return in_tenths(problem) if places else problem


def _from_a_triple(rng: Rng, unknown: int) -> tuple[int, int]:
    """The two sides that are given, shorter first."""
    a, b, c = rng.choice(TRIPLES)
    return (a, b) if unknown == HYPOTENUSE else (rng.choice((a, b)), c)


def _not_a_triple(rng: Rng, unknown: int) -> tuple[int, int]:
    while True:
        large = between(rng, 7, 16)
        small = between(rng, (large + 1) // 2, large * 7 // 8)
        square = large**2 + small**2 if unknown == HYPOTENUSE else large**2 - small**2
        if _root(square, 1) % 1:
            return small, large


def _root(square: int, places: int) -> Decimal:
    """Rounded to so many decimal places."""
    return Decimal((isqrt(4 * square * 100**places) + 1) // 2).scaleb(-places)


@topic(
    "similar-shapes", N_("Similar shapes"), Strand.GEOMETRY,
    Step(4, year=6, grade=7, standard="7.G.A.1"),
    Step(5, year=9, grade=7, standard="7.G.A.1"),
    Step(6, year=10, grade=10, standard="HSG-SRT.B.5"),
    words="similar figures, similar triangles, scale factor, enlargement, dilation, scale drawings",
    pictured=True,
)  # fmt: skip
def similar_shapes(rng: Rng, step: int) -> Problem:
    """Rectangles enlarged by whole numbers; then triangles, either way; then by fractions."""
    before, after = (
        rng.choice(((2, 3), (2, 5), (3, 4), (3, 5)))
        if step == 2
        else (1, between(rng, 2, 4 - step))
    )
    width, height = rng.shuffled(
        rng.choice(((2, 3), (3, 4), (3, 5), (4, 5), (4, 6), (5, 6), (4, 7), (5, 8)))
    )
    sides = [times * each for times in (before, after) for each in (width, height)]
    unknown = rng.below(4) if step else between(rng, 2, 3)
    labels = ["x" if at == unknown else str(side) for at, side in enumerate(sides)]
    figure = plane.similar_pair(
        [complex(*sides[:2]), complex(*sides[2:])], labels, 3 if step else 4
    )
    right, beside, matching, other = (sides[unknown ^ at] for at in range(4))
    part = gcd(right, matching)
    return natural(pictured(
        N_("These are similar. Find x."), figure=figure, answer=right,
        slips={
            N_("Added instead of scaling"): matching + beside - other,
            slip.WRONG_WAY: Fraction(matching * other, beside),
            N_("Matched the wrong sides"): Fraction(beside * other, matching),
            slip.COPIED: [matching, beside],
            N_("Used the wrong scale factor"): [right + part * off for off in (-2, -1, 1, 2)],
        },
    ))  # fmt: skip


@topic(
    "trigonometry", N_("Trigonometry"), Strand.GEOMETRY,
    Step(6, year=10, grade=10, standard="HSG-SRT.C.6"),
    Step(7, year=11, grade=10, standard="HSG-SRT.C.8"),
    words="trig ratios, SOHCAHTOA, sine, cosine, tangent, sin, cos, tan, right triangles",
    pictured=True, regional=True,
)  # fmt: skip
def trigonometry(rng: Rng, step: int, region: Region) -> Problem:
    """Reading a ratio from three sides; then a side from an angle, with a calculator."""
    # Sines and cosines are small, so without more tangents the smallest answer would often win.
    name, turn = rng.choice([*RATIOS, *RATIOS, "tan"]), 90 * rng.below(4)
    if step:
        return _side_from_angle(rng, name, turn, region)
    *legs, hypotenuse = rng.choice(TRIPLES)
    base, height = rng.shuffled(legs)
    sides = base, hypotenuse, height
    ratios = {each: Fraction(sides[top], sides[bottom]) for each, (top, bottom) in RATIOS.items()}
    return pictured(
        {"sin": N_("Find sin A."), "cos": N_("Find cos A."), "tan": N_("Find tan A.")}[name],
        figure=plane.right_triangle(complex(base, height), turn, [*map(str, sides)], "A"),
        answer=ratios[name],
        slips={WRONG_RATIO: [*ratios.values()], UPSIDE_DOWN: 1 / ratios[name]},
    )


def _side_from_angle(rng: Rng, name: str, turn: int, region: Region) -> Problem:
    angle, given = rng.choice((35, 40, 50, 55)), between(rng, 5, 20)
    sides = SINES[90 - angle], 10**6, SINES[angle]
    unknown, known = rng.shuffled(RATIOS[name])
    labels = [{unknown: "x", known: length(given, region)}.get(at, "") for at in range(3)]

    def side(top: int, bottom: int) -> Decimal:
        return Decimal(round(Fraction(10 * given * sides[top], sides[bottom]))).scaleb(-1)

    others = [each for each in RATIOS.values() if each != RATIOS[name]]
    return in_tenths(pictured(
        TO_A_TENTH, answer=side(unknown, known),
        figure=plane.right_triangle(complex(sides[BASE], sides[HEIGHT]), turn, labels, f"{angle}°"),
        slips={
            UPSIDE_DOWN: side(known, unknown),
            WRONG_RATIO: [side(*each[::way]) for each in others for way in (1, -1)],
        },
    ))  # fmt: skip
