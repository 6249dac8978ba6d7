"""Routes through a maze."""

from collections import deque

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.watch import Watch, unwatched

Route = list[Cell]


def solve(maze: Maze, start: Cell, finish: Cell) -> Route:
    """The shortest route, which in a perfect maze is the only one."""
    search = depth_first if maze.is_perfect else breadth_first
    return search(maze, start, finish)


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
