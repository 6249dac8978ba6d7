"""Perimeter and area of flat shapes."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import plane
from mazesheets.content.topics.geometry.notation import Place, counted_in, length, natural
from mazesheets.content.topics.region import Region
from mazesheets.content.topics.topic import Problem, Slips, Step, Strand, between, pictured, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

AREA, PERIMETER = N_("Area = ? {}²"), N_("Perimeter = ? {}")
FOUND_PERIMETER, FOUND_AREA = N_("Found the perimeter"), N_("Found the area")
SIDE_LEFT_OUT, SIDE_TWICE = N_("Left out a side"), N_("Counted a side twice")
SLOPING_SIDE = N_("Took the sloping side for the height")
HALVED_WRONGLY = N_("Halved once too often")
RADIUS_FOR_DIAMETER = N_("Mixed up radius and diameter")
# Along, up, and the sloping side that joins them.
SLOPES = ((3, 4, 5), (4, 3, 5), (6, 8, 10), (8, 6, 10), (5, 12, 13), (9, 12, 15))


@topic(
    "counting-squares", N_("Area by counting squares"), Strand.MEASURE,
    Step(3, year=4, grade=3, standard="3.MD.C.6"),
    Step(4, year=5, grade=6, standard="6.G.A.1"),
    words="unit squares, square units, area on a grid, rectilinear, half squares",
    pictured=True,
)  # fmt: skip
def counting_squares(rng: Rng, step: int) -> Problem:
    """Whole squares; then with two or four halves."""
    columns = between(rng, 4, 6) if step else between(rng, 3, 5)
    spans = [(rng.below(2), between(rng, 2, 4 - step)) for _ in range(columns)]
    capped = rng.shuffled(range(columns))[: step * rng.choice((2, 4))]
    under, over = list[Place](), list[Place]()
    for x, (bottom, top) in enumerate(spans):
        left, right = rng.shuffled((top, top + 1)) if x in capped else (top, top)
        under += (x, bottom), (x + 1, bottom)
        over += (x, left), (x + 1, right)
    corners = [*dict.fromkeys([*under, *over[::-1]])]
    whole_squares, halves = sum(top - bottom for bottom, top in spans), len(capped)
    area = whole_squares + halves // 2
    return pictured(
        N_("Area in squares?"), figure=plane.on_squares(corners, 6 if step else 5, 4), answer=area,
        slips={
            N_("Counted half squares as whole"): whole_squares + halves,
            N_("Left out the half squares"): whole_squares,
            N_("Counted the unshaded squares"): (24 if step else 20) - area,
            slip.MISSED_ONE: area - 1, slip.COUNTED_TWICE: area + 1,
            slip.MISCOUNTED: [area - 2, area + 2],
        },
    )  # fmt: skip


@topic(
    "perimeter", N_("Perimeter"), Strand.MEASURE,
    Step(3, year=3, grade=3, standard="3.MD.D.8"),
    Step(4, year=5, grade=4, standard="4.MD.A.3"),
    Step(5, year=7, grade=4, standard="4.MD.A.3"),
    words="perimeter of rectangles, distance around, missing side",
    pictured=True, regional=True,
)  # fmt: skip
def perimeter(rng: Rng, step: int, region: Region) -> Problem:
    """Rectangles and squares; then larger ones; then back from the perimeter to a side."""
    long, short = _sides(rng, step)
    around = 2 * (long + short)
    figure = plane.rectangle(
        long, short, [length("?" if step == 2 else long, region), length(short, region)]
    )
    if step == 2:
        return natural(pictured(
            N_("The perimeter is {}. Find the missing side."), length(around, region),
            figure=figure, answer=long,
            slips={
                SIDE_LEFT_OUT: around - short, slip.NOT_HALVED: 2 * long,
                slip.STOPPED_EARLY: long + short, SIDE_TWICE: long - short,
                N_("Took it for a square"): Fraction(around, 4), slip.COPIED: short,
                HALVED_WRONGLY: Fraction(long, 2),
            },
        ))  # fmt: skip
    return pictured(
        PERIMETER, region.length, figure=figure, answer=around,
        slips={
            FOUND_AREA: long * short, N_("Added only the marked sides"): long + short,
            SIDE_LEFT_OUT: [around - short, around - long],
            SIDE_TWICE: [around + short, around + long],
        },
    )  # fmt: skip


@topic(
    "area", N_("Area"), Strand.MEASURE,
    Step(3, year=4, grade=3, standard="3.MD.C.7b"),
    Step(4, year=5, grade=4, standard="4.MD.A.3"),
    Step(5, year=7, grade=6, standard="6.G.A.1"),
    words="area of rectangles, squares, length times width",
    pictured=True, regional=True,
)  # fmt: skip
def area(rng: Rng, step: int, region: Region) -> Problem:
    """Rectangles and squares; then larger ones; then triangles."""
    if step == 2:
        return _triangle(rng, region, leans=bool(rng.below(2)))
    long, short = _sides(rng, step)
    right = long * short
    return pictured(
        AREA, region.length, answer=right,
        figure=plane.rectangle(long, short, [length(long, region), length(short, region)]),
        slips={
            FOUND_PERIMETER: 2 * (long + short), slip.ADDED: long + short,
            slip.GROUP_TOO_MANY: [right + long, right + short],
            slip.GROUP_TOO_FEW: [right - long, right - short],
        },
    )  # fmt: skip


def _sides(rng: Rng, step: int) -> tuple[int, int]:
    long = between(rng, *[(3, 10), (7, 15), (13, 25)][step])
    return long, between(rng, max(2, (long + 3) // 4), min(long, (6, 12, 12)[step]))


@topic(
    "triangle-area", N_("Area of triangles"), Strand.MEASURE,
    Step(4, year=6, grade=6, standard="6.G.A.1"),
    Step(5, year=7, grade=6, standard="6.G.A.1"),
    words="half base times height, perpendicular height",
    pictured=True, regional=True,
)  # fmt: skip
def triangle_area(rng: Rng, step: int, region: Region) -> Problem:
    """Right-angled triangles; then others, with a sloping side that is not needed."""
    return _triangle(rng, region, leans=bool(step))


def _triangle(rng: Rng, region: Region, *, leans: bool) -> Problem:
    lean, height, slope = rng.choice(SLOPES) if leans else (0, between(rng, 3, 12), 0)
    base = rng.choice(
        [n for n in range(height // 2 + 2, 2 * height + 1) if n * height % 2 == 0 and n != lean]
    )
    wide, high, right = length(base, region), length(height, region), base * height // 2
    if leans:
        figure = plane.leaning_shape(base, 0, lean, height, [wide, "", length(slope, region), high])
    else:
        figure = plane.right_triangle(complex(base, height), 90 * rng.below(4), [wide, "", high])
    return natural(pictured(
        AREA, region.length, figure=figure, answer=right,
        slips={
            slip.NOT_HALVED: 2 * right, slip.ADDED: base + height + slope,
            SLOPING_SIDE: Fraction(base * slope, 2), HALVED_WRONGLY: Fraction(right, 2),
            slip.GROUP_TOO_MANY: right + height, slip.GROUP_TOO_FEW: right - height,
        },
    ))  # fmt: skip


@topic(
    "quadrilateral-area", N_("Area of parallelograms and trapezia"), Strand.MEASURE,
    Step(4, year=6, grade=6, standard="6.G.A.1"),
    Step(5, year=8, grade=6, standard="6.G.A.1"),
    words="parallelogram, trapezium, trapeziums, trapezoid, trapezoids, base times height",
    pictured=True, regional=True,
)  # fmt: skip
def quadrilateral_area(rng: Rng, step: int, region: Region) -> Problem:
    """Parallelograms; then trapezia."""
    # A flat trapezium has no room for its labels.
    lean, height, slope = rng.choice([each for each in SLOPES if not step or each[0] < each[1]])
    top = between(rng, height // 2 + 2, height + 4)
    base = top + step * 2 * between(rng, lean // 2 + 1, lean)
    labels = [length(each, region) for each in (base, top, slope, height)]
    figure = plane.leaning_shape(
        base, top, lean, height, labels if step else [labels[0], "", *labels[2:]]
    )
    middle = (base + top) // 2
    right = middle * height
    slips: Slips = {
        SLOPING_SIDE: middle * slope,
        HALVED_WRONGLY: Fraction(right, 2),
        slip.GROUP_TOO_MANY: right + height,
        slip.GROUP_TOO_FEW: right - height,
        slip.NOT_HALVED: step * 2 * right,
        N_("Used only one parallel side"): [base * height, top * height],
        FOUND_PERIMETER: None if step else 2 * (base + slope),
    }
    return natural(pictured(AREA, region.length, figure=figure, answer=right, slips=slips))


@topic(
    "compound-shapes", N_("Compound shapes"), Strand.MEASURE,
    Step(4, year=5, grade=3, standard="3.MD.D.8"),
    Step(5, year=7, grade=6, standard="6.G.A.1"),
    words="composite figures, L-shapes, rectilinear shapes, area and perimeter",
    pictured=True, regional=True,
)  # fmt: skip
def compound_shapes(rng: Rng, step: int, region: Region) -> Problem:
    """The perimeter of an L with two sides unmarked; then its area."""
    width, height = between(rng, 7, 12), between(rng, 6, 9)
    top, end = between(rng, 3, width - 3), between(rng, 2, height - 2)
    corners = [(0, 0), (width, 0), (width, end), (top, end), (top, height), (0, height)]
    labels = [length(each, region) if each else "" for each in (width, end, 0, 0, top, height)]
    around, right = 2 * (width + height), width * end + top * (height - end)
    figure = plane.measured_shape(corners, labels)
    if not step:
        return pictured(
            PERIMETER, region.length, figure=figure, answer=around,
            slips={
                N_("Added only the marked sides"): width + end + top + height, FOUND_AREA: right,
                SIDE_LEFT_OUT: [around - width + top, around - height + end],
                SIDE_TWICE: [around + top, around + end],
            },
        )  # fmt: skip
    return pictured(
        AREA, region.length, figure=figure, answer=right,
        slips={
            N_("Counted the overlap twice"): width * end + top * height,
            N_("Did not take away the gap"): width * height, FOUND_PERIMETER: around,
            slip.STOPPED_EARLY: [width * end, top * height],
        },
    )  # fmt: skip


@topic(
    "circles", N_("Circles"), Strand.GEOMETRY,
    Step(4, year=6, grade=7, standard=None),
    Step(5, year=8, grade=7, standard="7.G.B.4"),
    Step(6, year=10, grade=7, standard="7.G.B.4"),
    words="radius, diameter, circumference, area of a circle, in terms of pi",
    pictured=True, regional=True,
)  # fmt: skip
def circles(rng: Rng, step: int, region: Region) -> Problem:
    """Radius and diameter; then circumference; then area. Both are in terms of π."""
    radius, across = between(rng, 3, (25, 15, 14)[step]), bool(rng.below(2))
    given = 2 * radius if across else radius
    figure = plane.circle(length(given, region), across=across)
    if not step:
        right = 3 * radius - given
        return natural(pictured(
            N_("Radius = ? {}") if across else N_("Diameter = ? {}"), region.length,
            figure=figure, answer=right,
            slips={
                slip.COPIED: given,
                RADIUS_FOR_DIAMETER: 2 * given if across else Fraction(given, 2),
                HALVED_WRONGLY: Fraction(radius, 2) if across else None,
                N_("Slipped in the arithmetic"): [right + off for off in (-2, -1, 1, 2)],
            },
        ))  # fmt: skip
    around, inside = 2 * radius, radius**2
    slips: Slips = {
        RADIUS_FOR_DIAMETER: [radius, 2 * around], FOUND_AREA: inside,
        HALVED_WRONGLY: Fraction(radius, 2), slip.ADDED: radius + 2,
    }  # fmt: skip
    if step == 2:
        slips = {
            RADIUS_FOR_DIAMETER: 4 * inside, N_("Found the circumference"): around,
            N_("Forgot to square"): radius, N_("Mixed up the two formulae"): 2 * inside,
        }  # fmt: skip
    wording = AREA if step == 2 else N_("Circumference = ? {}")
    right = inside if step == 2 else around
    return counted_in(
        "π", pictured(wording, region.length, figure=figure, answer=right, slips=slips)
    )
