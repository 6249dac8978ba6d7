"""The line of the solution."""

from itertools import pairwise
from math import dist

import pytest

from mazesheets.draw.colours import grey
from mazesheets.options.reading import read
from mazesheets.puzzles.table import PUZZLES


def figure_and_line(**link):
    kind = PUZZLES["maze"]
    options = read(kind.schema, [(name, str(v)) for name, v in (link | {"solution": 1}).items()])
    figure = kind.entry(options).puzzle.figure
    [line] = [shape for shape in figure.draw(10, True).shapes if shape.name == "solution"]
    return figure, line


def spikes(points):
    """Turns of well over a right angle."""
    corners = zip(points, points[1:], points[2:], strict=False)
    sides = ((dist(a, b), dist(b, c), dist(a, c)) for a, b, c in corners)
    return sum(u * u + v * v - w * w > 0.6 * 2 * u * v for u, v, w in sides)


@pytest.mark.parametrize("grid", ["brick", "herringbone"])
def test_it_does_not_visit_a_centre_only_to_turn_back(grid):
    for seed in range(5):
        _, line = figure_and_line(grid=grid, size=12, seed=seed)
        assert spikes([point for _, point in line.path]) == 0


@pytest.mark.parametrize("link", [{"grid": "floret"}, {"grid": "brick"}, {"grid": "herringbone"}])
def test_it_is_shorter_than_the_way_through_the_centres_and_touches_no_wall(link):
    figure, line = figure_and_line(size=8, seed=1, **link)
    maze, points = figure.maze, [point for _, point in line.path]
    gaps = {wall.between: wall.middle for wall in maze.grid.walls}
    steps = [(min(step), max(step)) for step in pairwise(figure.route)]
    by_centres = sum(dist(maze.grid.centres[cell], gaps[step]) for step in steps for cell in step)
    assert sum(dist(*step) for step in pairwise(points)) < 0.95 * by_centres
    along = [
        (x0 + (x1 - x0) * i / 8, y0 + (y1 - y0) * i / 8)
        for (x0, y0), (x1, y1) in pairwise(points)
        for i in range(8)
    ]
    closed = [wall for wall in maze.grid.walls if wall.between not in maze.passages]
    on_walls = [point for wall in closed for point in (wall.start, wall.middle, wall.end)]
    assert min(dist(a, b) for a in along for b in on_walls) > line.width / 2


def test_among_fine_walls_it_is_over_a_millimetre_wide_and_mid_grey():
    figure, _ = figure_and_line(level=6, seed=1)
    unit_mm = 2  # as on an answer page of six
    [line] = [shape for shape in figure.draw(unit_mm, True).shapes if shape.name == "solution"]
    assert line.width * unit_mm > 1.3
    assert 110 < grey(line.stroke) < 135
