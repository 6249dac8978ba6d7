"""What every kind of grid promises, checked against the geometry of its own walls."""

from collections import Counter
from hashlib import sha256
from itertools import groupby, product
from math import atan2, cos, dist, hypot, pi, sin, sqrt

import pytest

from mazesheets.core.grid import OUTSIDE, Box, spot
from mazesheets.core.grids import GRIDS
from mazesheets.core.grids.polar import rings_for
from mazesheets.core.masks.islands import islands

KINDS = [kind for kind in GRIDS if kind != "square"]
TILINGS = [kind for kind in KINDS if kind != "polar"]
SIZES = [*product((2, 3, 4, 5, 8), repeat=2), (2, 60), (60, 2), (13, 17), (20, 20)]
POLAR = GRIDS["polar"]
FROZEN = {
    "hex": "3f1d1f666986",
    "triangle": "d62caa35f7e0",
    "polar": "7487ae4e38eb",
    "octagon": "f9d0dc3fa2b2",
    "cairo": "fbd1c74b919b",
    "rhombille": "f14b49732a82",
    "snub-square": "3a538cb86c38",
    "brick": "f5820d9f05b6",
    "floret": "75a5df642c93",
    "herringbone": "c3a8bcf918b1",
    "kite": "e10b2cdec3fd",
}


def grids(kind):
    return [GRIDS[kind].build(*size) for size in SIZES]


def cross(a, b):
    return a[0] * b[1] - a[1] * b[0]


def line_of(wall):
    if wall.radius:
        return wall.radius
    (x0, y0), (x1, y1) = wall.start, wall.end
    angle = round(atan2(y1 - y0, x1 - x0), 6) % round(2 * pi, 6)
    return round(angle, 4), round(cross(wall.start, wall.end) / dist(wall.start, wall.end), 4)


@pytest.mark.parametrize("kind", KINDS)
def test_cells_are_one_piece_in_reading_order_and_none_hangs_loose(kind):
    for grid in grids(kind):
        assert len(islands(grid, set(grid.cells))) == 1
        assert min(map(len, grid.neighbours)) >= 2
        assert grid.spots == sorted(set(grid.spots), key=lambda spot: spot[::-1])


@pytest.mark.parametrize("kind", KINDS)
def test_neighbours_share_exactly_one_wall(kind):
    for grid in grids(kind):
        inner = [wall.between for wall in grid.walls if wall.between[0] != OUTSIDE]
        assert sorted(inner) == sorted(grid.pairs())
        assert all(a in grid.neighbours[b] for a in grid.cells for b in grid.neighbours[a])
        corners = {point for wall in grid.walls for point in (wall.start, wall.end)}
        assert len(corners) - len(grid.walls) + len(grid) == 1  # Euler: no holes, no split corners
        rim = Counter(p for walls in grid.border.values() for w in walls for p in (w.start, w.end))
        assert set(rim.values()) == {2}


@pytest.mark.parametrize("kind", KINDS)
def test_centres_and_bounds_are_floats_of_whole_thousandths(kind):
    for grid in grids(kind):
        for point in (*grid.centres, grid.bounds[:2], grid.bounds[2:]):
            assert repr(point) == repr(tuple(value / 1000 for value in spot(point)))


@pytest.mark.parametrize("kind", KINDS)
def test_each_cell_is_closed_about_its_centre_and_corridor_is_the_narrowest_way(kind):
    grid = GRIDS[kind].build(20, 20)
    ways = [dist(wall.start, wall.end) for wall in grid.walls]
    for (x, y), outline in zip(grid.centres, grid.outlines(grid.cells), strict=True):
        assert outline[-1].end == outline[0].start
        ends = [[(px - x, py - y) for px, py in (wall.start, wall.end)] for wall in outline]
        if kind == "polar":
            ways += [2 * dist(wall.middle, (x, y)) for wall in outline]
        else:
            assert len({cross(a, b) > 0 for a, b in ends}) == 1
            ways += [2 * abs(cross(a, b)) / dist(a, b) for a, b in ends]
    assert grid.corridor == pytest.approx(min(ways), abs=0.002)
    assert grid.corridor > 0.55


@pytest.mark.parametrize("kind", KINDS)
def test_walls_that_continue_one_another_stand_together(kind):
    runs = [list(run) for _, run in groupby(GRIDS[kind].build(13, 17).walls, line_of)]
    assert len({line_of(run[0]) for run in runs}) == len(runs)
    for run in runs:
        starts = {wall.start: place for place, wall in enumerate(run) if place}
        assert all(starts.get(wall.end, place + 1) == place + 1 for place, wall in enumerate(run))


@pytest.mark.parametrize("kind", TILINGS)
def test_a_size_gives_about_that_box_and_that_many_cells(kind):
    for width, height in [(12, 15), (20, 20), (45, 30), (23, 61)]:
        grid = GRIDS[kind].build(width, height)
        assert len(grid) == pytest.approx(width * height, rel=0.1)
        assert (grid.bounds.width, grid.bounds.height) == pytest.approx((width, height), abs=2.5)
        assert grid.bounds == Box.around([p for wall in grid.walls for p in (wall.start, wall.end)])
    for size in [(2, 500), (500, 2)]:
        grid = GRIDS[kind].build(*size)
        assert 750 < len(grid) < 1500
        assert grid.bounds.span == pytest.approx(500, rel=0.02)


@pytest.mark.parametrize("kind", TILINGS)
def test_corners_are_on_the_border_at_the_top_left_and_bottom_right(kind):
    for grid in grids(kind):
        start, finish = grid.corners
        assert start != finish
        assert {start, finish} <= set(grid.border)
        assert dist(grid.centres[start], grid.bounds[:2]) < 3
        assert dist(grid.centres[finish], grid.bounds[2:]) < 3


def test_polar_runs_from_the_top_of_the_rim_to_the_centre():
    for grid in grids("polar"):
        start, finish = grid.corners
        assert start in grid.border
        assert grid.centres[start][1] == min(y for _, y in grid.centres)
        assert grid.centres[finish] == (0, 0)


@pytest.mark.parametrize("rings", [2, 3, 4, 7, 12, 23, 44])
def test_polar_has_true_arcs_and_even_cells(rings):
    side = round(rings * sqrt(pi))
    grid = POLAR.build(side, side)
    assert grid.bounds == (-rings, -rings, rings, rings)
    arcs = [wall for wall in grid.walls if wall.radius]
    assert {round(arc.radius) for arc in arcs} == set(range(1, rings + 1))
    for arc in arcs:
        assert hypot(*arc.middle) == pytest.approx(arc.radius)
    for ring, count in Counter(int(hypot(*centre)) for centre in grid.centres).items():
        if ring:
            assert 0.7 < pi * (2 * ring + 1) / count < 1.6
            reach, angle = 1000 * ring + 500, pi / count
            assert (round(reach * sin(angle)), -round(reach * cos(angle))) in grid.spots


def test_polar_rings_follow_the_area():
    for rings in range(2, 171):
        side = (rings * 17725 + 5000) // 10000  # as the `rings` option has it
        assert rings_for(side, side) == rings
    for width, height in product(range(2, 501, 7), repeat=2):
        assert rings_for(width, height) == max(2, round(sqrt(width * height / pi)))


def test_polar_cover_reaches_the_corners_of_the_box():
    for width, height in [*SIZES, (6, 8)]:
        assert 0 <= POLAR.cover(width, height).bounds.right - hypot(width, height) / 2 < 1


def fingerprint(kind):
    layouts = [(grid.spots, grid.neighbours, grid.corners) for grid in grids(kind)]
    return sha256(repr(layouts).encode()).hexdigest()[:12]


@pytest.mark.parametrize("kind", KINDS)
def test_grids_never_change_since_links_depend_on_them(kind):
    assert fingerprint(kind) == FROZEN[kind]
