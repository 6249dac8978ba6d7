"""Volume and surface area."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import solids as drawn
from mazesheets.content.topics.geometry.notation import counted_in, length, natural
from mazesheets.content.topics.region import Region
from mazesheets.content.topics.topic import Problem, Slips, Step, Strand, between, pictured, topic
from mazesheets.core.rng import Rng
from mazesheets.words import N_

VOLUME = N_("Volume = ? {}³")
ONE_FACE, FOUND_SURFACE = N_("Found the area of one face"), N_("Found the surface area")
LAYER_TOO_MANY, LAYER_TOO_FEW = N_("Counted a layer too many"), N_("Counted a layer too few")
ENDS = ((4, 3, 5), (3, 4, 5), (8, 6, 10), (6, 8, 10), (12, 5, 13), (12, 9, 15))


@topic(
    "volume", N_("Volume"), Strand.MEASURE,
    Step(4, year=5, grade=5, standard="5.MD.C.4"),
    Step(5, year=7, grade=5, standard="5.MD.C.5b"),
    Step(6, year=10, grade=10, standard="HSG-GMD.A.3"),
    words="counting cubes, unit cubes, cuboids, rectangular prisms, triangular prisms, cylinders",
    pictured=True, regional=True,
)  # fmt: skip
def volume(rng: Rng, step: int, region: Region) -> Problem:
    """Counting cubes; then cuboids; then triangular prisms and cylinders."""
    if step == 2:
        return rng.choice((_wedge_volume, _cylinder_volume))(rng, region)
    width, height, depth = _edges(rng) if step else (between(rng, 2, most) for most in (5, 4, 4))
    right, seen = width * height * depth, width * height + (width + height) * depth
    slips: Slips = {
        ONE_FACE: width * height,
        LAYER_TOO_MANY: [right + width * height, right + width * depth],
        LAYER_TOO_FEW: right - width * height,
    }
    if not step:
        slips = {
            **slips,
            N_("Counted the squares that show"): seen,
            N_("Left out the hidden cubes"): right - (width - 1) * (height - 1) * (depth - 1),
        }
        figure = drawn.cubes(width, height, depth)
        return pictured(N_("How many cubes?"), figure=figure, answer=right, slips=slips)
    figure = drawn.cuboid(width, height, depth, _lengths(region, width, height, depth))
    slips = {**slips, slip.ADDED: width + height + depth, FOUND_SURFACE: 2 * seen}
    return pictured(VOLUME, region.length, figure=figure, answer=right, slips=slips)


def _wedge_volume(rng: Rng, region: Region) -> Problem:
    width, height, depth = 2 * between(rng, 3, 5), between(rng, 4, 7), between(rng, 5, 10)
    end = width * height // 2
    return natural(pictured(
        VOLUME, region.length, answer=end * depth,
        figure=drawn.wedge(width, height, depth, [*_lengths(region, width, height, depth), ""]),
        slips={
            slip.NOT_HALVED: 2 * end * depth, ONE_FACE: end, LAYER_TOO_MANY: end * (depth + 1),
            N_("Halved once too often"): Fraction(end * depth, 2),
        },
    ))  # fmt: skip


def _cylinder_volume(rng: Rng, region: Region) -> Problem:
    radius = between(rng, 3, 7)
    height = between(rng, radius, 2 * radius)
    right = radius**2 * height
    return counted_in("π", pictured(
        VOLUME, region.length, answer=right,
        figure=drawn.cylinder(radius, height, _lengths(region, radius, height)),
        slips={
            N_("Forgot to square"): radius * height,
            N_("Doubled instead of squaring"): 2 * radius * height,
            N_("Mixed up radius and diameter"): 4 * right, slip.SWAPPED: radius * height**2,
            N_("Mixed up the two formulae"): 2 * right,
        },
    ))  # fmt: skip


@topic(
    "surface-area", N_("Surface area"), Strand.MEASURE,
    Step(5, year=8, grade=6, standard="6.G.A.4"),
    Step(6, year=10, grade=7, standard="7.G.B.6"),
    words="cuboids, rectangular prisms, triangular prisms, total area of faces",
    pictured=True, regional=True,
)  # fmt: skip
def surface_area(rng: Rng, step: int, region: Region) -> Problem:
    """Cuboids; then triangular prisms."""
    if step:
        width, height, slope = rng.choice(ENDS)
        depth = between(rng, slope // 2 + 2, slope + 3)
        figure = drawn.wedge(width, height, depth, _lengths(region, width, height, depth, slope))
        end = width * height // 2
        faces, inside = [end, end, *(depth * each for each in (width, height, slope))], end * depth
    else:
        width, height, depth = _edges(rng)
        figure = drawn.cuboid(width, height, depth, _lengths(region, width, height, depth))
        faces, inside = [width * height, width * depth, height * depth] * 2, width * height * depth
    right = sum(faces)
    return pictured(
        N_("Surface area = ? {}²"), region.length, figure=figure, answer=right,
        slips={
            N_("Found the volume"): inside,
            N_("Left out a face"): [right - faces[1], right - faces[2]],
            N_("Counted a face twice"): [right + faces[0], right + faces[2]],
            N_("Counted only the faces that show"): None if step else right // 2,
            slip.NOT_HALVED: right + 2 * faces[0] if step else None,
        },
    )  # fmt: skip


def _edges(rng: Rng) -> tuple[int, int, int]:
    return between(rng, 4, 10), between(rng, 3, 6), between(rng, 3, 8)


def _lengths(region: Region, *amounts: int) -> list[str]:
    return [length(amount, region) for amount in amounts]
