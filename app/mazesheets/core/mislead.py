"""Moving a few walls of a perfect maze, so that heading for the finish leads astray."""

from dataclasses import replace
from typing import NamedTuple

from mazesheets.core.grid import Cell, pair
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route, followed, signposts

ROUNDS = 2
DETOURS = 4  # in a round; each adds up to so small a part of the route's first length


class Branching(NamedTuple):
    """A maze as its route between the corners, and the branches that hang from it."""

    route: Route
    fork: list[int]  # for each cell, the place on the route where its branch leaves
    first: list[Cell]  # for each cell, the first of its branch
    depth: list[int]  # for each cell, its steps from the route

    @classmethod
    def of(cls, maze: Maze) -> "Branching":
        start, finish = maze.grid.corners
        route = followed(onward := signposts(maze, finish), start)
        fork, first, depth = [-1] * len(onward), list(maze.grid.cells), [0] * len(onward)
        for place, cell in enumerate(route):
            fork[cell] = place
        for cell in maze.grid.cells:
            unknown = []
            while fork[cell] < 0:
                unknown.append(cell)
                cell = onward[cell]
            for outer in reversed(unknown):
                fork[outer], depth[outer] = fork[cell], depth[cell] + 1
                first[outer] = first[cell] if depth[cell] else outer
                cell = outer
        return cls(route, fork, first, depth)


def misleading(maze: Maze) -> Maze:
    """The route wanders, and false branches set off towards the finish where the route does not."""
    longest = len(Branching.of(maze).route) // DETOURS
    for _ in range(ROUNDS):
        maze = _with_detours(maze, longest)
    return _with_tempting_branches(maze)


def _with_detours(maze: Maze, longest: int) -> Maze:
    """Joins two branches, and shuts the far end of the route between them: a long false lead."""
    route, fork, _, depth = Branching.of(maze)
    detours = [
        (gain, a, b)
        for a, beside in enumerate(maze.grid.neighbours)
        for b in beside
        if fork[a] < fork[b]
        and 0 < (gain := depth[a] + depth[b] + 1 + fork[a] - fork[b]) <= longest
    ]
    passages, bypassed = set(maze.passages), list[range]()
    for _, a, b in sorted(detours, reverse=True):
        if len(bypassed) == DETOURS:
            break
        if all(fork[b] < other.start or other.stop < fork[a] for other in bypassed):
            bypassed.append(range(fork[a], fork[b]))
            passages ^= {pair(a, b), pair(route[fork[b] - 1], route[fork[b]])}
    return replace(maze, passages=frozenset(passages))


def _with_tempting_branches(maze: Maze) -> Maze:
    """Each branch opens, if it can, where it lies nearer the finish than the route's next cell."""
    route, fork, first, depth = Branching.of(maze)
    spots = maze.grid.spots
    x, y = spots[route[-1]]

    def away(cell: Cell) -> int:
        return (spots[cell][0] - x) ** 2 + (spots[cell][1] - y) ** 2

    doors = {
        first[beside]: pair(cell, beside)
        for cell, onward in zip(route[-2::-1], route[:0:-1], strict=True)  # the earliest stays
        for beside in maze.grid.neighbours[cell]
        if depth[beside] and away(beside) < away(onward)
    }
    shut = {pair(branch, route[fork[branch]]) for branch in doors}
    return replace(maze, passages=maze.passages - shut | {*doors.values()})
