"""Passages that cross over and under one another, on the square grid."""

from mazesheets.core.grid import Cell, Grid, Pair, pair
from mazesheets.core.maze import Crossing, Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets


def woven(maze: Maze, percent: int, rng: Rng) -> Maze:
    """A perfect maze with crossings, which keeps as many of the passages of `maze` as it can."""
    grid, sites = maze.grid, _sites(maze.grid, rng)
    crossings, wanted = list[Crossing](), list[Pair]()
    for cell in sites[: -(-len(sites) * percent // 100)]:
        north, east, south, west = grid.neighbours[cell]
        over, under = rng.shuffled([(north, south), (west, east)])
        crossings.append(Crossing(cell, under))
        wanted += under, pair(cell, over[0]), pair(cell, over[1])
    bridges = {crossing.cell for crossing in crossings}
    others = rng.shuffled(sorted(maze.passages)) + rng.shuffled(grid.pairs())
    wanted += [passage for passage in others if bridges.isdisjoint(passage)]
    sets = Sets(len(grid))
    passages = frozenset(passage for passage in wanted if sets.join(*passage))
    return Maze(grid, passages, crossings=tuple(sorted(crossings)))


def _sites(grid: Grid, rng: Rng) -> list[Cell]:
    """Cells for crossings: each has eight cells round it, none a site, so no loop can form."""
    cell_at = {centre: cell for cell, centre in enumerate(grid.centres)}
    sites, taken = [], set[Cell | None]()
    for cell in rng.shuffled(grid.cells):
        x, y = grid.centres[cell]
        block = {cell_at.get((x + dx, y + dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        if None not in block and cell not in taken:
            sites.append(cell)
            taken |= block
    return sites
