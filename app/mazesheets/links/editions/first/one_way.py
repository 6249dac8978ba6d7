"""A maze with labels was perfect, so its walls alone gave the route."""

from collections.abc import Callable

from mazesheets.core.maze import Maze
from mazesheets.core.solve import solve
from mazesheets.options.schema import Options
from mazesheets.puzzles.common.rejoining import Rejoined


def as_carved(options: Options, carve: Callable[[Options], Maze], _flaws: object) -> Rejoined:
    maze = carve(options)
    assert maze.ends
    return Rejoined(maze, maze, solve(maze, *maze.ends))
