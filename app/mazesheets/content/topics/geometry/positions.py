"""Points and straight lines on a coordinate grid."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import grids
from mazesheets.content.topics.geometry.notation import Place, pair
from mazesheets.content.topics.region import NO_BREAK
from mazesheets.content.topics.topic import (
    Answer,
    Problem,
    Slips,
    Step,
    Strand,
    Written,
    between,
    pictured,
    shown,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

SWAPPED = N_("Swapped x and y")
RUN_OVER_RISE = N_("Divided the run by the rise")
MOVES = {
    (1, 1): N_("Move the dot {} right and {} up. Where is it?"),
    (1, -1): N_("Move the dot {} right and {} down. Where is it?"),
    (-1, 1): N_("Move the dot {} left and {} up. Where is it?"),
    (-1, -1): N_("Move the dot {} left and {} down. Where is it?"),
}


@topic(
    "coordinates", N_("Coordinates"), Strand.GEOMETRY,
    Step(3, year=4, grade=5, standard="5.G.A.1"),
    Step(4, year=6, grade=6, standard="6.NS.C.6c"),
    Step(5, year=8, grade=10, standard="HSG-GPE.B.6"),
    words="coordinate plane, grid, ordered pairs, first quadrant, four quadrants, midpoint",
    pictured=True,
)  # fmt: skip
def coordinates(rng: Rng, step: int) -> Problem:
    """In the first quadrant; then in all four; then midpoints."""
    span = grids.FOUR_QUADRANTS if step else grids.ONE_QUADRANT
    x, y = _place(rng, span)
    slips: Slips = {SWAPPED: pair(y, x), slip.MISCOUNTED: [*_neighbours(rng, x, y)]}
    if step:
        slips = {**slips, slip.WRONG_SIGN: [pair(-x, y), pair(x, -y)]}
    if step < 2:
        return pictured(
            N_("Where is the dot?"),
            figure=grids.dots(span, [(x, y)]),
            answer=pair(x, y),
            slips=slips,
        )
    across, up = (between(rng, 1, 4 - abs(each)) for each in (x, y))
    up *= rng.choice((1, -1))
    return pictured(
        N_("Midpoint of the two dots?"), answer=pair(x, y),
        figure=grids.dots(span, [(x - across, y - up), (x + across, y + up)]),
        slips={**slips, slip.NOT_HALVED: pair(2 * x, 2 * y), slip.SUBTRACTED: pair(across, up)},
    )  # fmt: skip


@topic(
    "translations", N_("Translations"), Strand.GEOMETRY,
    Step(3, year=4, grade=5, standard="5.G.A.2"),
    Step(4, year=6, grade=8, standard="8.G.A.3"),
    words="translating, slides, transformations, position and direction, moving on a grid",
    pictured=True,
)  # fmt: skip
def translations(rng: Rng, step: int) -> Problem:
    """In the first quadrant; then in all four."""
    span = grids.FOUR_QUADRANTS if step else grids.ONE_QUADRANT
    x, y = _place(rng, span)
    to_x, to_y = (rng.choice([n for n in span[1:-1] if n != at]) for at in (x, y))
    across, up = to_x - x, to_y - y
    way_x, way_y = across // abs(across), up // abs(up)
    wrong_ways = [(x - across, to_y), (to_x, y - up)]
    return pictured(
        MOVES[way_x, way_y], abs(across), abs(up), figure=grids.dots(span, [(x, y)]),
        answer=pair(to_x, to_y),
        slips={
            SWAPPED: pair(to_y, to_x), slip.STOPPED_EARLY: pair(to_x, y),
            slip.WRONG_WAY: [pair(*each) for each in wrong_ways if step or min(each) >= 0],
            slip.MISCOUNTED: [*_neighbours(rng, to_x, to_y)],
        },
    )  # fmt: skip


@topic(
    "reflections", N_("Reflections and rotations"), Strand.GEOMETRY,
    Step(4, year=6, grade=6, standard="6.NS.C.6b"),
    Step(5, year=8, grade=8, standard="8.G.A.3"),
    Step(6, year=10, grade=10, standard="HSG-CO.A.5"),
    words="reflecting, rotating, flips, turns, transformations, mirror line",
    pictured=True,
)  # fmt: skip
def reflections(rng: Rng, step: int) -> Problem:
    """Reflecting in an axis; then turning about the origin; then reflecting in other lines."""
    x, y = _place(rng, grids.FOUR_QUADRANTS)
    figure = grids.dots(grids.FOUR_QUADRANTS, [(x, y)])
    in_axes = {
        N_("Reflect the dot in the x-axis."): pair(x, -y),
        N_("Reflect the dot in the y-axis."): pair(-x, y),
    }
    turned = {
        N_("Turn the dot 90° clockwise about (0, 0)."): pair(y, -x),
        N_("Turn the dot 90° anticlockwise about (0, 0)."): pair(-y, x),
        N_("Turn the dot 180° about (0, 0)."): pair(-x, -y),
    }
    wrong_line, mixed_up = N_("Used the wrong mirror line"), N_("Mixed up turning and reflecting")
    slips: Slips
    if step == 1:
        wording = rng.choice([*turned])
        slips = {N_("Made the wrong turn"): [*turned.values()], mixed_up: [*in_axes.values()]}
        return pictured(wording, figure=figure, answer=turned[wording], slips=slips)
    if not step:
        wording = rng.choice([*in_axes])
        slips = {wrong_line: [*in_axes.values()], mixed_up: pair(-x, -y), SWAPPED: pair(y, x)}
        return pictured(wording, figure=figure, answer=in_axes[wording], slips=slips)
    at = rng.choice([n for n in (-2, -1, 1, 2) if n not in (x, y)])
    images = {
        "y = x": pair(y, x),
        "y = −x": pair(-y, -x),
        f"x = {shown(at)}": pair(2 * at - x, y),
        f"y = {shown(at)}": pair(x, 2 * at - y),
    }
    mirror = rng.choice([*images])
    return pictured(
        N_("Reflect the dot in {}."), mirror.replace(" ", NO_BREAK), figure=figure,
        answer=images[mirror], slips={wrong_line: [*images.values(), *in_axes.values()]},
    )  # fmt: skip


def _place(rng: Rng, span: range) -> Place:
    """Off the axes and the diagonals, where two slips would give one answer."""
    x, y = rng.shuffled(range(1, 4 if span[0] else 7))[:2]
    return (x * rng.choice((1, -1)), y * rng.choice((1, -1))) if span[0] else (x, y)


def _neighbours(rng: Rng, x: int, y: int) -> list[Written]:
    """These share a coordinate, so that the answer is not the one most like the rest."""
    across, up = rng.choice((1, -1)), rng.choice((1, -1))
    return [pair(x + across, y + up), rng.choice((pair(x + across, y), pair(x, y + up)))]


@topic(
    "slope", N_("Gradient of a line"), Strand.ALGEBRA,
    Step(5, year=8, grade=8, standard="8.EE.B.6"),
    Step(6, year=10, grade=8, standard="8.F.B.4"),
    words="slope, gradient, rise over run, rate of change, straight-line graphs, linear graphs",
    pictured=True,
)  # fmt: skip
def slope(rng: Rng, step: int) -> Problem:
    """Rising lines in the first quadrant; then rising and falling ones in all four."""
    span = grids.FOUR_QUADRANTS if step else grids.ONE_QUADRANT
    run, rise = between(rng, 1, 4), between(rng, 1, 6) * (rng.choice((1, -1, -1)) if step else 1)
    x, y = (rng.choice([n for n in span if n + by in span]) for by in (run, rise))
    way = rise // abs(rise)
    return pictured(
        N_("Gradient of the line?"), answer=Fraction(rise, run),
        figure=grids.straight_line(span, (x, y), (x + run, y + rise)),
        slips={
            RUN_OVER_RISE: Fraction(run, rise), slip.WRONG_SIGN: Fraction(-rise, run),
            N_("Gave only the rise"): rise,
            slip.MISCOUNTED: [Fraction(rise + way, run), Fraction(rise, run + 1)],
            N_("Counted lines instead of squares"): Fraction(rise + way, run + 1),
        },
    )  # fmt: skip


@topic(
    "line-equations", N_("Equation of a line"), Strand.ALGEBRA,
    Step(5, year=9, grade=8, standard="8.EE.B.6"),
    Step(6, year=10, grade=9, standard="HSF-LE.A.2"),
    words="y = mx + c, y = mx + b, slope-intercept form, straight-line graphs, linear functions",
    pictured=True,
)  # fmt: skip
def line_equations(rng: Rng, step: int) -> Problem:
    """Whole gradients above zero; then falling lines and fractions."""
    span = grids.FOUR_QUADRANTS
    run, rise = rng.choice(
        ((1, -1), (1, -2), (1, -3), (2, 1), (2, -1), (3, 1), (3, -2), (2, 3))
        if step
        else ((1, 1), (1, 2), (1, 3), (1, 4))
    )
    c = rng.choice([n for n in span[1:-1] if n])
    way = 1 if c + rise in span else -1
    m = Fraction(rise, run)
    # Wrong gradients and intercepts are crossed, or the answer would be the one most like the rest.
    why_m, other_m = rng.choice(
        [
            (slip.WRONG_SIGN, -m),
            (RUN_OVER_RISE, 1 / m) if abs(m) != 1 else (slip.MISCOUNTED, 2 * m),
            (slip.MISCOUNTED, m + Fraction(rise, abs(rise) * run)),
        ]
    )
    why_c, other_c = rng.choice(
        [(slip.WRONG_SIGN, -c), (slip.MISREAD_SCALE, c + 1), (slip.MISREAD_SCALE, c - 1)]
    )
    slips: dict[str, list[Answer | None]] = {
        why_m: [_equation(other_m, c), _equation(other_m, other_c)]
    }
    slips.setdefault(why_c, []).append(_equation(m, other_c))
    if run == 1:
        slips[N_("Swapped gradient and intercept")] = [_equation(Fraction(c), rise)]
    return pictured(
        N_("On this line, y = ?"), answer=_equation(m, c), slips=slips,
        figure=grids.straight_line(span, (0, c), (way * run, c + way * rise)),
    )  # fmt: skip


def _equation(m: Fraction, c: int) -> Written:
    """Its right-hand side, since the whole is too long for an arrow."""
    times = shown(m).removesuffix("1") if abs(m) == 1 else shown(m)
    times += NO_BREAK * (m.denominator > 1)  # or x would be set under the bar
    constant = f" {'+' if c > 0 else '−'} {abs(c)}" if c else ""
    return Written(f"{times}x{constant}", 1000 * m + c)
