"""The repeating patterns. Links depend on every number here, and on the order of the corners."""

from mazesheets.core.grids.periodic import Polygon, Tiling


def _rosette(petal: Polygon) -> list[Polygon]:
    """Six petals about the origin, where a unit down is √3 times a unit across."""
    petals = [petal]
    for _ in range(5):
        petals.append([((x - 3 * y) // 2, (x + y) // 2) for x, y in petals[-1]])
    return petals


_BRICK = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]

HEX = Tiling(
    motif=[[(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]],
    unit=(537, 310), across=2, down=(1, 3), step=(1, 3), fewest=(2, 1),
)  # fmt: skip

TRIANGLE = Tiling(
    motif=[[(0, 0), (1, 1), (-1, 1)], [(0, 0), (2, 0), (1, 1)]],
    unit=(760, 1316), across=2, down=(1, 1), step=(1, 1), fewest=(2, 2),
)  # fmt: skip

OCTAGON = Tiling(
    motif=[
        [(-5, -12), (5, -12), (12, -5), (12, 5), (5, 12), (-5, 12), (-12, 5), (-12, -5)],
        [(12, 5), (19, 12), (12, 19), (5, 12)],
    ],
    unit=(59, 59), across=24, down=(0, 24), step=(24, 24), fewest=(1, 1),
)  # fmt: skip

CAIRO = Tiling(
    motif=[
        [(11, -5), (22, 0), (17, 11), (5, 11), (0, 0)],
        [(5, 11), (17, 11), (22, 22), (11, 27), (0, 22)],
        [(22, 0), (33, 5), (33, 17), (22, 22), (17, 11)],
        [(33, 5), (44, 0), (49, 11), (44, 22), (33, 17)],
    ],
    unit=(64, 64), across=44, down=(22, 22), step=(22, 22), fewest=(2, 2),
)  # fmt: skip

RHOMBILLE = Tiling(
    motif=[
        [(0, -2), (1, -1), (0, 0), (-1, -1)],
        [(0, 0), (1, -1), (1, 1), (0, 2)],
        [(-1, -1), (0, 0), (0, 2), (-1, 1)],
    ],
    unit=(931, 537), across=2, down=(1, 3), step=(1, 3), fewest=(1, 0), whole=True,
)  # fmt: skip

SNUB_SQUARE = Tiling(
    motif=[
        [(4, -15), (15, 4), (-4, 15), (-15, -4)],
        [(26, -15), (45, -4), (34, 15), (15, 4)],
        [(15, 4), (15, 26), (-4, 15)],
        [(15, 4), (34, 15), (15, 26)],
        [(4, -15), (26, -15), (15, 4)],
        [(15, -34), (26, -15), (4, -15)],
    ],
    unit=(58, 58), across=60, down=(30, 30), step=(30, 30), fewest=(1, 1), margin=9,
)  # fmt: skip

BRICK = Tiling(
    motif=[_BRICK],
    unit=(707, 707), across=2, down=(1, 1), step=(1, 1), fewest=(2, 2), sawn=True,
)  # fmt: skip

FLORET = Tiling(
    motif=_rosette([(0, 0), (18, -2), (24, 2), (21, 7), (12, 8)]),
    unit=(63, 108), across=42, down=(21, 21), step=(21, 21), fewest=(1, 0), whole=True,
)  # fmt: skip

HERRINGBONE = Tiling(
    motif=[_BRICK, [(0, 1), (1, 1), (1, 2), (1, 3), (0, 3), (0, 2)]],
    unit=(707, 707), across=4, down=(1, 1), step=(1, 1), fewest=(3, 3), sawn=True,
)  # fmt: skip

KITE = Tiling(
    motif=_rosette([(0, 0), (6, 0), (6, 2), (3, 3)]),
    unit=(219, 380), across=12, down=(6, 6), step=(6, 6), fewest=(1, 0), whole=True,
)  # fmt: skip
