"""Naming flat shapes and solids, counting their parts, and symmetry."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import plane
from mazesheets.content.topics.geometry.figures import solids as drawn
from mazesheets.content.topics.geometry.notation import Place
from mazesheets.content.topics.topic import (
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

CIRCLE, TRIANGLE, SQUARE, RECTANGLE = N_("circle"), N_("triangle"), N_("square"), N_("rectangle")
PENTAGON, HEXAGON, OCTAGON = N_("pentagon"), N_("hexagon"), N_("octagon")
EQUILATERAL, ISOSCELES, SCALENE = N_("equilateral"), N_("isosceles"), N_("scalene")
RHOMBUS, KITE = N_("rhombus"), N_("kite")
PARALLELOGRAM, TRAPEZIUM = N_("parallelogram"), N_("trapezium")
RIGHT_ANGLED = N_("right-angled")
CUBE, CUBOID, PRISM, PYRAMID = N_("cube"), N_("cuboid"), N_("prism"), N_("pyramid")
CYLINDER, CONE, SPHERE = N_("cylinder"), N_("cone"), N_("sphere")

SIDES_MISCOUNTED = N_("Miscounted the sides")
EQUAL_SIDES = N_("Misjudged which sides are equal")
SIDES = {TRIANGLE: 3, SQUARE: 4, RECTANGLE: 4, PENTAGON: 5, HEXAGON: 6, OCTAGON: 8}
# By a shape's sides: the kinds that it may be taken for, by what was misjudged.
KINDS: dict[int, dict[str, tuple[str, ...]]] = {
    3: {
        EQUAL_SIDES: (EQUILATERAL, ISOSCELES, SCALENE),
        N_("Misjudged the angles"): (RIGHT_ANGLED,),
    },
    4: {
        EQUAL_SIDES: (RHOMBUS, KITE),
        N_("Misjudged the angles"): (RECTANGLE, SQUARE),
        N_("Misjudged which sides are parallel"): (PARALLELOGRAM, TRAPEZIUM),
    },
}


class Outline(NamedTuple):
    path: str  # its corners, anticlockwise
    mirrors: int
    order: int  # of its rotational symmetry
    # Its best name, then all others that some school's definition gives it. Those are not offered.
    kinds: tuple[str, ...] = ()

    @property
    def corners(self) -> list[Place]:
        return [(int(x), int(y)) for x, y in (each.split(",") for each in self.path.split())]


_SLANTED = (PARALLELOGRAM, TRAPEZIUM)
OUTLINES = (
    Outline("0,0 30,0 15,26", 3, 3, (EQUILATERAL, ISOSCELES)),
    Outline("0,0 4,0 2,6", 1, 1, (ISOSCELES,)),
    Outline("0,0 10,0 5,3", 1, 1, (ISOSCELES,)),
    Outline("0,0 5,0 0,5", 1, 1, (RIGHT_ANGLED, ISOSCELES)),
    Outline("0,0 7,0 7,4", 0, 1, (RIGHT_ANGLED, SCALENE)),
    Outline("0,0 5,0 8,5", 0, 1, (SCALENE,)),
    Outline("0,0 9,0 2,6", 0, 1, (SCALENE,)),
    Outline("0,0 4,0 4,4 0,4", 4, 4, (SQUARE, RECTANGLE, RHOMBUS, KITE, *_SLANTED)),
    Outline("0,0 7,0 7,4 0,4", 2, 2, (RECTANGLE, *_SLANTED)),
    Outline("0,0 2,0 2,5 0,5", 2, 2, (RECTANGLE, *_SLANTED)),
    Outline("0,3 5,0 10,3 5,6", 2, 2, (RHOMBUS, KITE, *_SLANTED)),
    Outline("0,0 6,0 8,3 2,3", 0, 2, _SLANTED),
    Outline("0,0 8,0 6,4 2,4", 1, 1, (TRAPEZIUM,)),
    Outline("0,0 8,0 5,3 0,3", 0, 1, (TRAPEZIUM,)),
    Outline("0,3 7,0 9,3 7,6", 1, 1, (KITE,)),
    Outline("0,0 42,0 55,40 21,65 -13,40", 5, 5),
    Outline("0,0 4,0 4,3 2,5 0,3", 1, 1),
    Outline("0,0 7,0 5,2 7,4 0,4", 1, 1),
    Outline("0,0 6,0 6,2 3,4 0,4", 0, 1),
    Outline("0,0 30,0 45,26 30,52 0,52 -15,26", 6, 6),
    Outline("0,0 5,0 7,2 5,4 0,4 -2,2", 2, 2),
    Outline("0,0 5,0 5,2 2,2 2,5 0,5", 1, 1),
    Outline("0,0 6,0 6,2 2,2 2,4 0,4", 0, 1),
    Outline("0,1 4,1 4,-1 7,2 4,5 4,3 0,3", 1, 1),
    Outline("0,0 17,0 29,12 29,29 17,41 0,41 -12,29 -12,12", 8, 8),
    Outline("1,0 3,0 3,1 2,1 2,3 0,3 0,2 1,2", 0, 2),
    Outline("0,0 3,1 6,0 5,3 6,6 3,5 0,6 1,3", 4, 4),
    Outline("1,0 2,0 2,1 3,1 3,2 2,2 2,3 1,3 1,2 0,2 0,1 1,1", 4, 4),
    Outline("1,1 1,3 -1,1 -3,1 -1,-1 -1,-3 1,-1 3,-1", 0, 4),
    Outline("0,0 1,0 1,1 2,1 2,0 3,0 3,3 2,3 2,2 1,2 1,3 0,3", 2, 2),
)


@topic(
    "shapes", N_("2D shapes"), Strand.GEOMETRY,
    Step(1, year=0, grade=0, standard="K.G.B.4"),
    Step(2, year=2, grade=2, standard="2.G.A.1"),
    Step(3, year=4, grade=4, standard="4.G.A.2"),
    words="flat shapes, 2-D, polygons, sides, corners, naming shapes, classifying triangles, "
    "quadrilaterals",
    pictured=True,
)  # fmt: skip
def shapes(rng: Rng, step: int) -> Problem:
    """Counting sides and corners; then names; then kinds of triangle and quadrilateral."""
    if step == 1:
        return _named_shape(rng)
    few_sides = [each for each in OUTLINES if len(each.corners) <= 6]
    # A square is left out of the kinds, as every other name for a quadrilateral is true of it.
    of_a_kind = [each for each in OUTLINES if each.kinds and SQUARE not in each.kinds]
    outline = rng.choice(of_a_kind if step else few_sides)
    count, turn = len(outline.corners), rng.choice((0, 0, 20, 160))
    figure = plane.plain_shape(outline.corners, turn, marked=bool(step))
    if not step:
        return pictured(
            rng.choice((N_("How many sides?"), N_("How many corners?"))), figure=figure,
            answer=count,
            slips={
                slip.MISSED_ONE: count - 1, slip.COUNTED_TWICE: count + 1,
                slip.MISCOUNTED: [count - 2, count + 2],
            },
        )  # fmt: skip
    slips: Slips = {
        why: [word(kind) for kind in kinds if kind not in outline.kinds]
        for why, kinds in KINDS[count].items()
    }
    wording = N_("Which kind of triangle?") if count == 3 else N_("Name the shape.")
    return pictured(wording, figure=figure, answer=word(outline.kinds[0]), slips=slips)


def _named_shape(rng: Rng) -> Problem:
    name = rng.choice([CIRCLE, *SIDES])
    slips: Slips
    if name == CIRCLE:
        figure = plane.disc(between(rng, 8, 10))
        slips = {slip.MIXED_UP_NAMES: [word(each) for each in (SPHERE, SQUARE, HEXAGON, OCTAGON)]}
    else:
        alike = [each for each in OUTLINES if len(each.corners) == SIDES[name]]
        outline = rng.choice([each for each in alike if SIDES[name] != 4 or each.kinds[0] == name])
        figure = plane.plain_shape(outline.corners, rng.choice((0, 0, 20, 45, 160)))
        near = [each for each, count in SIDES.items() if 0 < abs(count - SIDES[name]) <= 3]
        slips = {
            SIDES_MISCOUNTED: [word(each) for each in near],
            EQUAL_SIDES: word(SQUARE) if name == RECTANGLE else None,
            slip.MIXED_UP_NAMES: word(CIRCLE),
        }
    return pictured(N_("Name the shape."), figure=figure, answer=word(name), slips=slips)


@topic(
    "symmetry", N_("Symmetry"), Strand.GEOMETRY,
    Step(3, year=4, grade=4, standard="4.G.A.3"),
    Step(4, year=5, grade=4, standard="4.G.A.3"),
    Step(5, year=7, grade=10, standard="HSG-CO.A.3"),
    words="lines of symmetry, line symmetry, mirror lines, reflective, rotational symmetry, order",
    pictured=True,
)  # fmt: skip
def symmetry(rng: Rng, step: int) -> Problem:
    """Lines in upright shapes; then in tilted ones; then the order of rotational symmetry."""
    wanted = rng.choice(
        (1, 2, 2, 3, 4, 4, 5, 6, 8) if step == 2 else (0, 1, 2, 2, 3, 3, 4, 4, 5, 6)
    )
    outline = rng.choice(
        [each for each in OUTLINES if (each.order if step == 2 else each.mirrors) == wanted]
    )
    figure = plane.plain_shape(outline.corners, rng.choice((20, 35, 125)) if step == 1 else 0)
    slips: Slips = {
        N_("Counted the sides"): len(outline.corners),
        slip.MISSED_ONE: None if (step, wanted) == (2, 1) else wanted - 1,
        N_("Mixed up turning and reflecting"): outline.mirrors if step == 2 else outline.order,
    }
    if step == 2:
        wording = N_("Order of rotational symmetry?")
        slips = {
            **slips,
            slip.COUNTED_TWICE: wanted + 1,
            slip.MISCOUNTED: [wanted - 2 or None, wanted + 2],
        }
    else:
        wording = N_("How many lines of symmetry?")
        slips = {
            **slips,
            N_("Counted both ends of each line"): 2 * wanted,
            N_("Took another line for a mirror line"): [wanted + 1, wanted + 2],
            N_("Missed some of the lines"): [wanted // 2, wanted - 2],
        }
    return within(16, pictured(wording, figure=figure, answer=wanted, slips=slips))


@topic(
    "solids", N_("3D shapes"), Strand.GEOMETRY,
    Step(2, year=1, grade=0, standard="K.G.A.2"),
    Step(3, year=3, grade=2, standard="2.G.A.1"),
    Step(4, year=6, grade=5, standard=None),
    words="solids, 3-D, faces, edges, vertices, prisms, pyramids, cubes, cuboids, cones, cylinders",
    pictured=True,
)  # fmt: skip
def solids(rng: Rng, step: int) -> Problem:
    """Names; then faces, edges and vertices on bases of 3 to 5 sides; then of 5 to 8."""
    if not step:
        return _named_solid(rng)
    count, pointed = between(rng, *[(3, 5), (5, 8)][step - 1]), bool(rng.below(2))
    figure = drawn.upright(count, 6, between(rng, 4, 5) - (not pointed), pointed=pointed)
    parts = (count + 1, 2 * count, count + 1) if pointed else (count + 2, 3 * count, 2 * count)
    which = rng.below(3)
    right = parts[which]
    return pictured(
        (N_("How many faces?"), N_("How many edges?"), N_("How many vertices?"))[which],
        figure=figure, answer=right,
        slips={
            N_("Mixed up faces, edges and vertices"): [*parts],
            N_("Left out the base"): right - (count if which else 1),
            slip.MISSED_ONE: right - 1, slip.COUNTED_TWICE: right + 1,
            slip.MISCOUNTED: [right - 2, right + 2],
        },
    )  # fmt: skip


def _named_solid(rng: Rng) -> Problem:
    width, height = between(rng, 4, 5), between(rng, 3, 4)
    # Each with a flat shape that is seen in it, and solids that it is taken for.
    choices: dict[str, tuple[Callable[[], Diagram], str, tuple[str, ...]]] = {
        CUBE: (lambda: drawn.cuboid(4, 4, 4), SQUARE, (PYRAMID, SPHERE, CYLINDER)),
        CUBOID: (lambda: drawn.cuboid(2 * width, height, 4), RECTANGLE, (CUBE, PYRAMID, CYLINDER)),
        PRISM: (
            lambda: drawn.upright(3, width + 1, height, pointed=False),
            TRIANGLE,
            (PYRAMID, CUBOID, CONE),
        ),
        PYRAMID: (
            lambda: drawn.upright(height, width + 1, 4, pointed=True),
            TRIANGLE,
            (CONE, PRISM, CUBE),
        ),
        CYLINDER: (
            lambda: drawn.rounded(width - 1, height, pointed=False),
            CIRCLE,
            (CONE, SPHERE, CUBOID),
        ),
        CONE: (
            lambda: drawn.rounded(width - 1, height + 1, pointed=True),
            TRIANGLE,
            (PYRAMID, CYLINDER, SPHERE),
        ),
        SPHERE: (lambda: drawn.ball(width), CIRCLE, (CYLINDER, CONE, CUBE)),
    }
    name = rng.choice([*choices])
    draw, flat, others = choices[name]
    slips: Slips = {
        N_("Named a flat shape"): word(flat),
        slip.MIXED_UP_NAMES: [word(each) for each in others],
    }
    return pictured(N_("Name the solid."), figure=draw(), answer=word(name), slips=slips)
