from collections import Counter
from math import dist

import pytest

from mazesheets.core.grid import OUTSIDE
from mazesheets.core.grids.square import square

pytestmark = pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 7), (7, 2), (5, 4)])


def test_cells_are_in_reading_order_with_neighbours_north_east_south_west(width, height):
    grid = square(width, height)
    assert grid.centres == tuple((cell % width, cell // width) for cell in range(width * height))
    for (x, y), neighbours in zip(grid.centres, grid.neighbours, strict=True):
        around = (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)
        assert [grid.centres[cell] for cell in neighbours] == [
            place for place in around if place in grid.centres
        ]


def test_each_side_of_each_cell_is_one_wall(width, height):
    grid = square(width, height)
    inner = [wall.between for wall in grid.walls if wall.between[0] != OUTSIDE]
    assert sorted(inner) == sorted(grid.pairs())
    assert len({wall.middle for wall in grid.walls}) == len(grid.walls)
    sides = Counter(cell for wall in grid.walls for cell in wall.between)
    assert sides == dict.fromkeys(grid.cells, 4) | {OUTSIDE: 2 * (width + height)}
    for wall in grid.walls:
        assert dist(wall.start, wall.end) == 1
        for cell in set(wall.between) - {OUTSIDE}:
            assert dist(wall.middle, grid.centres[cell]) == 0.5
