"""Figures that say how a maze feels to solve."""

from collections import Counter
from collections.abc import Sequence

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route, distances

DECISION_DEPTH = 3  # the eye dismisses a shallower branch without following it


def dead_ends(maze: Maze) -> list[Cell]:
    return [cell for cell, ways in enumerate(maze.ways) if len(ways) == 1]


def decisions(maze: Maze, route: Route) -> int:
    """How many side branches leave the route before the finish and run deep enough to mislead."""
    ways, on_route = maze.ways, set(route)

    def runs_deep(trail: tuple[Cell, ...]) -> bool:
        return len(trail) == DECISION_DEPTH or any(
            runs_deep((*trail, cell))
            for cell in ways[trail[-1]]
            if cell not in on_route and cell not in trail
        )

    branches = [cell for fork in route[:-1] for cell in ways[fork] if cell not in on_route]
    return sum(runs_deep((cell,)) for cell in branches)


def decisions_by_signposts(onward: Sequence[Cell], route: Route) -> int:
    """The same for a perfect maze, with no need to list every cell's ways."""
    deep = set(onward)  # the cells with another behind them
    for _ in range(DECISION_DEPTH - 2):
        deep = {onward[cell] for cell in deep}
    forks = set(route[:-1])
    return sum(onward[cell] in forks for cell in deep - forks)


def crossing_time(grid: Grid) -> int:
    """Roughly how many steps a random walk takes across `grid`. Bottlenecks add many."""
    widths = Counter(distances(Maze.of(grid, grid.pairs()), grid.corners[0]).values())
    return sum(len(grid) // width for width in widths.values())
