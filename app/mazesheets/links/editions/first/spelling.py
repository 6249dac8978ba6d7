"""Without `spell`, a spelling maze's route could stop in the middle of a word."""

from collections.abc import Iterator

import regex

from mazesheets.core.maze import Maze
from mazesheets.core.measure import decisions
from mazesheets.core.solve import Route, solve
from mazesheets.options.schema import Options
from mazesheets.options.text import CLUSTER, letters_of
from mazesheets.puzzles.common.carving import with_ends
from mazesheets.puzzles.common.spelt import DIGRAPH
from mazesheets.puzzles.spelling import bare_cells, spelt_maze
from mazesheets.puzzles.spelling.fitting import (
    LEAST_FORKS,
    Routing,
    carvings,
    fitted_maze,
    with_each_finish,
)
from mazesheets.puzzles.spelling.options import SPELL, letters_to_spell

CANDIDATES = 40


def cells(options: Options, word: str) -> list[str]:
    """Every lj, nj and dž counted as one Croatian letter."""
    if options[SPELL] == "croatian":
        return list(regex.findall(f"{DIGRAPH}|{CLUSTER}", word))
    return letters_of(word)


def maze(options: Options) -> Maze:
    if options[SPELL]:
        return spelt_maze.newest(options)
    return fitted_maze(options, Routing(_nearest_to_an_ending, _if_long_enough))


def bare(options: Options, route: Route) -> int:
    return bare_cells.newest(options, route) if options[SPELL] else 0


def _nearest_to_an_ending(options: Options) -> Maze:
    """One with forks that ends with the list; else the nearest."""
    length = len(letters_to_spell(options))
    tried: list[tuple[tuple[bool, bool, int], Maze]] = []
    for maze in _candidates(options):
        route = solve(maze, *maze.grid.corners)
        is_whole = len(route) % length == 0
        if is_whole and decisions(maze, route) >= LEAST_FORKS:
            return maze
        tried.append(((is_whole, len(route) >= length, len(route)), maze))
    return max(tried, key=lambda each: each[0])[1]


def _candidates(options: Options) -> Iterator[Maze]:
    """A finish inside the maze, as on the polar grid, was never moved."""
    for carved in carvings(options, CANDIDATES):
        _, corner = carved.grid.corners
        for each in with_each_finish([carved]):
            if corner in carved.grid.border or each.grid.corners[1] == corner:
                yield each


def _if_long_enough(usual: Maze, options: Options) -> Maze | None:
    moved = with_ends(usual, options)
    assert moved.ends
    return moved if len(solve(moved, *moved.ends)) >= len(letters_to_spell(options)) else None
