"""A route pulled taut, so that it does not go to a cell's centre only to turn back."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist, hypot

from mazesheets.core.grid import Cell, Grid, Point, Wall, pair
from mazesheets.core.solve import Route
from mazesheets.draw.arcs import bearing, turn

CLEAR = 0.35  # of a corridor, between the line's middle and a wall
PULLS = 0.25, 0.5, 0.75, 1  # shares of the way from a cell's centre to the straight line
ROUNDS = 2  # each stop is chosen again once the next has moved
SQUARE_ON = 0.01  # a centre that is less far to one side of a gap's middle faces it squarely


def taut_stops(grid: Grid, route: Route, gaps: Iterable[Wall]) -> dict[Cell, Point]:
    """Where the line turns, in those cells whose centre does not face both gaps squarely."""
    gap_at = {wall.between: wall for wall in gaps}
    steps = [gap_at.get(pair(a, b)) for a, b in pairwise(route)]  # none under a bridge
    askew = {
        cell: (entry, leaving)
        for cell, (entry, leaving) in zip(route[1:-1], pairwise(steps), strict=True)
        if entry and leaving and not all(_faces(grid.centres[cell], w) for w in (entry, leaving))
    }
    sides: dict[Cell, list[Wall]] = {cell: [] for cell in askew}
    for wall in grid.walls if askew else ():
        for cell in wall.between:
            if cell in askew and all(wall.between != gap.between for gap in askew[cell]):
                sides[cell].append(wall)
    clear = CLEAR * grid.corridor
    choices = {
        cell: list(_pulled(entry, grid.centres[cell], leaving, sides[cell], clear))
        for cell, (entry, leaving) in askew.items()
    }
    stops = {cell: grid.centres[cell] for cell in route}
    for _ in range(ROUNDS):
        for before, cell, after in zip(route, route[1:], route[2:], strict=False):
            if cell in askew:
                first, last = (gap.middle for gap in askew[cell])
                lines = ([stops[before], first, each, last, stops[after]] for each in choices[cell])
                stops[cell] = min(lines, key=_sharpness)[2]
    return {cell: stops[cell] for cell in askew}


def _sharpness(line: Sequence[Point]) -> float:
    """One sharp turn counts for more than two gentle ones."""
    headings = [bearing(start, end) for start, end in pairwise(line) if start != end]
    return sum(turn(before, after) ** 2 for before, after in pairwise(headings))


def _faces(centre: Point, gap: Wall) -> bool:
    return abs(dist(centre, gap.start) - dist(centre, gap.end)) < SQUARE_ON


def _pulled(
    entry: Wall, centre: Point, leaving: Wall, sides: Sequence[Wall], clear: float
) -> Iterator[Point]:
    """Stops from the centre towards the line between the gaps, while they stay clear of walls."""
    corners = {corner for wall in (entry, leaving, *sides) for corner in (wall.start, wall.end)}
    first, last = entry.middle, leaving.middle

    def room(stop: Point) -> float:
        passing = (_distance(corner, gap, stop) for corner in corners for gap in (first, last))
        return min([clear, *passing, *(_distance(stop, side.start, side.end) for side in sides)])

    yield centre
    (x, y), least = centre, room(centre) * 0.99
    dx, dy = (first[0] + last[0]) / 2 - x, (first[1] + last[1]) / 2 - y
    for pull in PULLS:
        if room(stop := (x + dx * pull, y + dy * pull)) < least:
            return
        yield stop


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return hypot(x - along * dx, y - along * dy)
