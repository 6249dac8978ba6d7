"""A perfect maze whose solution fills a picture, and whose walls do not show it."""

from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.solve import Route, distances, spread
from mazesheets.puzzles.picture.tours import (
    Ending,
    Square,
    combed,
    square_at,
    stirred,
    tour,
    well_ended,
)

CUT_EVERY = 25  # cells of the loops around the picture; each cut makes a wrong turn
GAP_EVERY = 5  # walls of the picture's outline, which would otherwise be one long wall


def hiding(grid: Grid, corners: Iterable[Cell], rng: Rng) -> Maze:
    """The picture is joined blocks of two by two, off the border, with these top left cells."""
    blocks = [square_at(grid, corner) for corner in sorted(corners)]
    route = _route(grid, blocks, rng)
    on_route = set(route)
    # Tours around the picture too, so that its corridors look no different from the rest.
    others = [
        block
        for cell, (x, y) in enumerate(grid.centres)
        if not (x % 2 or y % 2)
        and x + 1 < grid.columns
        and (block := square_at(grid, cell))[3] < len(grid)
        and on_route.isdisjoint(block)
    ]
    outline = [wall for wall in grid.pairs() if len(on_route.intersection(wall)) == 1]
    is_thin = 4 * len(outline) > 3 * len(route)
    loops = (combed if is_thin else stirred)(grid, others, rng)
    around = [passage for passage in sorted(loops) if rng.below(CUT_EVERY)]
    gaps = [wall for wall in rng.shuffled(outline) if not rng.below(GAP_EVERY)]
    sets = Sets(len(grid))
    offered = chain(pairwise(route), gaps, rng.shuffled(around), rng.shuffled(grid.pairs()))
    return Maze.of(grid, (each for each in offered if sets.join(*each))).between(
        route[0], route[-1]
    )


def _route(grid: Grid, blocks: Sequence[Square], rng: Rng) -> Route:
    """In from the nearest border, through every block, and out again as far away as it gets."""
    cells = {cell for block in blocks for cell in block}
    exits = _exits(grid, cells)
    corners = [cell for cell in exits if len(cells.intersection(grid.neighbours[cell])) == 2]
    first = min(corners, key=lambda cell: (len(exits[cell]), cell % grid.columns, -cell))
    inside = Maze.of(grid, filter(cells.issuperset, grid.pairs()))
    shortest = len(exits[first])
    goal = next(
        c for c in reversed(spread(inside, first)) if c in exits and len(exits[c]) <= shortest + 2
    )
    away, way_in = distances(inside, goal), exits[first][::-1]
    costs = {
        cell: away[cell] + len(way) for cell, way in exits.items() if set(way).isdisjoint(way_in)
    }
    round_trip = tour(grid, blocks, first, rng)
    either_way = [round_trip, [first, *round_trip[:0:-1]]]
    best = well_ended(grid, either_way, Ending(costs, shortest + 4, away), rng)
    return [*way_in, *best, *exits[best[-1]]]


def _exits(grid: Grid, cells: set[Cell]) -> dict[Cell, Route]:
    """The shortest straight way to the border, for those of `cells` that no other blocks."""
    exits: dict[Cell, Route] = {}
    rows = grid.rows()
    for line in (*rows, *zip(*rows, strict=True)):
        for lane in (line, line[::-1]):
            depth = next((depth for depth, cell in enumerate(lane) if cell in cells), 0)
            if depth and depth < len(exits.get(lane[depth], grid.cells)):
                exits[lane[depth]] = list(lane[depth - 1 :: -1])
    return exits
