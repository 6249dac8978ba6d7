"""One way from start to finish through an ordinary maze, along which a quiz lays its forks."""

from collections.abc import Iterator
from heapq import heappop, heappush

from mazesheets.core.grid import Cell, Grid, Pair, spot
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route, breadth_first

# What it costs the route to break a wall of the draft, and to touch the border, where it cuts the
# other cells apart. Dear walls make it long. Attempts take these in turn.
TOLLS = ((12, 4), (30, 8), (6, 4), (60, 12), (2, 8))
HEDGE, HEDGE_TOLL = 1000, 10_000  # its reach, in thousandths of a cell, and what crossing costs
LONGEST_DETOUR = 10


def ends_to_try(grid: Grid, rng: Rng) -> Iterator[Pair]:
    """The usual corners, and then cells of the border that lie far apart."""
    yield from (grid.corners, grid.corners)
    border, spots = sorted(grid.border), grid.spots
    for one in rng.shuffled(border):
        x, y = spots[one]
        _, other = max((abs(spots[c][0] - x) + abs(spots[c][1] - y), c) for c in border)
        yield min(one, other), max(one, other)


def route_through(draft: Maze, ends: Pair, tolls: tuple[int, int], least_length: int) -> Route:
    route = _route(draft, ends, *tolls, hedges=set())
    if len(route) >= least_length:
        return route
    return _route(draft, ends, *tolls, hedges=_hedges(draft.grid))


def bent(grid: Grid, route: Route, rng: Rng) -> Route:
    """With a random walk in place of the stretch that it goes round, if one gets back to it."""
    for _ in route:
        first = rng.below(len(route) - 1)
        walk = list(route[: first + 1])
        rejoins = route[first + 1 + rng.below(3) :][:LONGEST_DETOUR]
        barred = {*walk, *route[first + LONGEST_DETOUR :]}.difference(rejoins)
        for _ in range(LONGEST_DETOUR):
            onward = [cell for cell in grid.neighbours[walk[-1]] if cell not in barred]
            if not onward:
                break
            cell = rng.choice(onward)
            if cell not in rejoins:
                walk.append(cell)
                barred.add(cell)
            elif (whole := [*walk, *route[route.index(cell) :]]) != route:
                return whole
            else:
                break
    return route


def _hedges(grid: Grid) -> set[Cell]:
    """Two rows, one open at the right and one at the left, which make a route wind like an S."""
    (left, top), (right, bottom) = spot(grid.bounds[:2]), spot(grid.bounds[2:])
    gate, lane = (right - left) // 4, (bottom - top) // 3
    return {
        cell
        for cell, (x, y) in enumerate(grid.spots)
        if (abs(y - top - lane) <= HEDGE and x < right - gate)
        or (abs(bottom - y - lane) <= HEDGE and x > left + gate)
    }


def _route(draft: Maze, ends: Pair, wall_toll: int, border_toll: int, hedges: set[Cell]) -> Route:
    """The cheapest from end to end, less its hairpins, which leave no room for a fork."""
    grid, (start, finish) = draft.grid, ends
    came_from: dict[Cell, Cell] = {}
    queue = [(0, start, start)]
    while finish not in came_from:
        cost, cell, origin = heappop(queue)
        if cell not in came_from:
            came_from[cell] = origin
            cost += 1 + border_toll * (cell in grid.border) + HEDGE_TOLL * (cell in hedges)
            for other in grid.neighbours[cell]:
                if other not in came_from:
                    toll = wall_toll * (other not in draft.ways[cell])
                    heappush(queue, (cost + toll, other, cell))
    cells, cell = {finish}, finish
    while cell != start:
        cells.add(cell := came_from[cell])
    steps = ((a, b) for a in cells for b in grid.neighbours[a] if b in cells)
    return breadth_first(Maze.of(grid, steps), start, finish)
