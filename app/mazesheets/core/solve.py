"""Routes through a maze."""

from collections import deque
from collections.abc import Sequence

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.watch import Watch, unwatched

Route = list[Cell]


def solve(maze: Maze, start: Cell, finish: Cell) -> Route:
    """The shortest route, which in a perfect maze is the only one."""
    if maze.is_perfect:
        return followed(signposts(maze, finish), start)
    return breadth_first(maze, start, finish)


def signposts(maze: Maze, finish: Cell) -> list[Cell]:
    """For each cell of a perfect maze, the next one towards `finish`, which points to itself.

    Dead ends are filled in, one after another. Each cell keeps only how many ways it has left and
    their sum, which at a dead end is the one way out. That is twice as fast as listing them.
    """
    ways_left, onward = [0] * len(maze.grid), [0] * len(maze.grid)
    for a, b in maze.passages:
        ways_left[a] += 1
        ways_left[b] += 1
        onward[a] += b
        onward[b] += a
    ways_left[finish] = 0  # it is never filled in
    for cell in maze.grid.cells:
        while ways_left[cell] == 1:
            ways_left[cell] = 0
            filled, cell = cell, onward[cell]
            ways_left[cell] -= 1
            onward[cell] -= filled
    onward[finish] = finish
    return onward


def followed(onward: Sequence[Cell], start: Cell) -> Route:
    route = [start]
    while (cell := onward[route[-1]]) != route[-1]:
        route.append(cell)
    return route


def depth_first(maze: Maze, start: Cell, finish: Cell, watch: Watch = unwatched) -> Route:
    """Go on while there is a new cell to go to, else step back. The stack ends as the route."""
    ways, stack, seen = maze.ways, [start], {start}
    watch("start", start, stack)
    while (current := stack[-1]) != finish:
        for cell in ways[current]:
            if cell not in seen:
                seen.add(cell)
                stack.append(cell)
                watch("advance", cell, stack, current)
                break
        else:
            stack.pop()
            watch("backtrack", stack[-1], stack, current)
    watch("found", finish, stack)
    return stack


def breadth_first(maze: Maze, start: Cell, finish: Cell, watch: Watch = unwatched) -> Route:
    """Spread out from the start, nearest cells first, then trace the way back from the finish."""
    came_from = spread(maze, start, finish, watch)
    route = [finish]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    route.reverse()
    watch("found", finish, route)
    return route


def spread(
    maze: Maze, start: Cell, until: Cell | None = None, watch: Watch = unwatched
) -> dict[Cell, Cell]:
    """The cells, nearest to `start` first, each with the cell that it is reached from."""
    ways, queue, came_from = maze.ways, deque([start]), {start: start}
    watch("start", start, queue)
    while queue and until not in came_from:
        current, waiting = queue.popleft(), len(queue)
        for cell in ways[current]:
            if cell not in came_from:
                came_from[cell] = current
                queue.append(cell)
        watch("spread" if len(queue) > waiting else "dead-end", current, queue)
    return came_from


def farthest(maze: Maze, start: Cell) -> Cell:
    return next(reversed(spread(maze, start)))


def distances(maze: Maze, start: Cell) -> dict[Cell, int]:
    """The steps to each cell that can be reached, nearest first."""
    steps = {start: -1}
    for cell, before in spread(maze, start).items():
        steps[cell] = steps[before] + 1
    return steps
