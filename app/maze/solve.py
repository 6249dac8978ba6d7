"""Routes through a maze."""

from app.maze.grid import Cell
from app.maze.maze import Maze

Route = list[Cell]


def solve(maze: Maze, start: Cell, finish: Cell) -> Route:
    """The shortest route, which in a perfect maze is the only one."""
    search = depth_first if maze.is_perfect else breadth_first
    return search(maze, start, finish)


def depth_first(maze: Maze, start: Cell, finish: Cell) -> Route:
    """Go on while there is a new cell to go to, else step back. The stack ends as the route."""
    ways, stack, seen = maze.ways, [start], {start}
    while stack[-1] != finish:
        for cell in ways[stack[-1]]:
            if cell not in seen:
                seen.add(cell)
                stack.append(cell)
                break
        else:
            stack.pop()
    return stack


def breadth_first(maze: Maze, start: Cell, finish: Cell) -> Route:
    """Spread out from the start, nearest cells first, then trace the way back from the finish."""
    came_from = spread(maze, start)
    route = [finish]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    return route[::-1]


def spread(maze: Maze, start: Cell) -> dict[Cell, Cell]:
    """Every cell, nearest to `start` first, with the cell that it is reached from."""
    ways, queue, came_from = maze.ways, [start], {start: start}
    for current in queue:
        for cell in ways[current]:
            if cell not in came_from:
                came_from[cell] = current
                queue.append(cell)
    return came_from


def farthest(maze: Maze, start: Cell) -> Cell:
    return next(reversed(spread(maze, start)))
