"""Moves a few walls of a perfect maze, until its route has a length that is wanted."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mazesheets.core.grid import Pair, pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route, solve

MOST_MOVES = 30


class Detour(NamedTuple):
    """A wall between two branches. Opened, it makes a second way round a stretch of the route."""

    wall: Pair
    stretch: range  # the steps of the route that it goes round
    length: int  # of the route that takes it


def rerouted(maze: Maze, miss: Callable[[int], int], rng: Rng) -> Maze | None:
    """`miss` tells how far a number of cells is from one that will do. The maze stays perfect."""
    assert maze.ends
    start, finish = maze.ends
    for _ in range(MOST_MOVES):
        route = solve(maze, start, finish)
        if not miss(len(route)):
            return maze
        if not (detours := rng.shuffled(list(_detours(maze, route)))):
            break
        best = min(detours, key=lambda each: (miss(each.length), abs(each.length - len(route))))
        step = rng.shuffled(list(best.stretch))[0]
        closed = pair(route[step], route[step + 1])
        maze = replace(maze, passages=maze.passages - {closed} | {best.wall})
    return None


def _detours(maze: Maze, route: Route) -> Iterator[Detour]:
    # For each cell: where its branch leaves the route, and how many steps from there it is.
    place = {cell: (index, 0) for index, cell in enumerate(route)}
    queue = list(route)
    for cell in queue:
        index, depth = place[cell]
        for onward in maze.ways[cell]:
            if onward not in place:
                place[onward] = index, depth + 1
                queue.append(onward)
    for a, b in sorted({pair(*cells) for cells in maze.grid.pairs()} - maze.passages):
        (leaves, out), (rejoins, back) = sorted([place[a], place[b]])
        if stretch := range(leaves, rejoins):
            yield Detour((a, b), stretch, len(route) - len(stretch) + out + 1 + back)
