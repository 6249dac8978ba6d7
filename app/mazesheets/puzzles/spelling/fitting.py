"""A maze whose route suits the words."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from mazesheets.core.maze import Maze
from mazesheets.core.measure import decisions
from mazesheets.core.rng import short_seed
from mazesheets.core.solve import solve, spread
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.shape import RINGS, cell_count, size_of, sized
from mazesheets.options.view import FINISH, START
from mazesheets.puzzles.common.carving import carve, with_ends
from mazesheets.puzzles.common.labelled import MOST_CELLS
from mazesheets.puzzles.common.shaping import TooSmall
from mazesheets.puzzles.common.sizing import larger_sizes
from mazesheets.puzzles.spelling.options import words_to_spell
from mazesheets.puzzles.spelling.rerouting import rerouted
from mazesheets.words import N_, Refusal

CANDIDATES = 4
NEAR_THE_CORNER = 5  # cells of the border, any of which will do as the finish
LEAST_FORKS = 2
CELLS_TO_A_LETTER = 2  # a longer route would leave too few cells for wrong turns


class Endings:
    """The lengths of route that spell the whole list, and stop at the end of a word."""

    def __init__(self, options: Options) -> None:
        self._ends = [0, *accumulate(map(len, words_to_spell(options)))]
        self.least = self._ends[-1]

    def miss(self, length: int) -> int:
        if length < self.least:
            return self.least - length
        rest = length % self.least
        after = bisect_left(self._ends, rest, lo=1)
        return min(rest - self._ends[after - 1], self._ends[after] - rest)

    def miss_with_any_start(self, length: int) -> int:
        """Among squares, all routes between two cells are odd or all even. A bare start helps."""
        return min(self.miss(length), self.miss(length - 1))


class Routing(NamedTuple):
    """Each step gives None if the maze has no room for the words."""

    usual: Callable[[Options], Maze | None]
    with_chosen_ends: Callable[[Maze, Options], Maze | None]


def fitted_maze(options: Options, routing: Routing) -> Maze:
    """Its size is settled first, so that moving an end never changes the grid."""
    usual = routing.usual(options)
    maze = routing.with_chosen_ends(usual, options) if usual else None
    if maze:
        return maze
    moved = [end.name for end in (FINISH, START) if options[end] is not None]
    if usual and moved:
        message = N_("Start and finish are too close for these words. Move one of them.")
        raise Refusal(moved[0], message).remedied_by(**dict.fromkeys(moved))
    raise _too_small(options, routing)


def _too_small(options: Options, routing: Routing) -> Refusal:
    refusal = TooSmall("word", N_("There is no room for these words."))
    for size in larger_sizes(size_of(options)):
        larger = options.patched(start=None, finish=None, **sized(size))
        if cell_count(larger) > MOST_CELLS:
            break
        if (usual := routing.usual(larger)) and routing.with_chosen_ends(usual, larger):
            return refusal.remedied_by(**{"rings": None} if options[RINGS] else {}, **sized(size))
    return refusal


def _rerouted_between_ends(usual: Maze, options: Options) -> Maze | None:
    miss = Endings(options).miss_with_any_start
    return rerouted(with_ends(usual, options), miss, stream(options, "moved ends"))


def _rerouted_to_an_ending(options: Options) -> Maze | None:
    """The first with forks; failing that, the first at all."""
    endings, rng, first = Endings(options), stream(options, "rerouting"), None
    for candidate in with_each_finish(carvings(options, CANDIDATES)):
        if len(candidate.grid) < CELLS_TO_A_LETTER * endings.least:
            break
        if maze := rerouted(candidate, endings.miss, rng):
            if decisions(maze, solve(maze, *maze.grid.corners)) >= LEAST_FORKS:
                return maze
            first = first or maze
    return first


def carvings(options: Options, count: int) -> Iterator[Maze]:
    for attempt in range(count):
        yield carve(options.patched(seed=short_seed(seed_number(options), "spelling", attempt)))


def with_each_finish(mazes: Iterable[Maze]) -> Iterator[Maze]:
    """Each maze with every finish that will do as its usual one."""
    for maze in mazes:
        grid, (start, corner) = maze.grid, maze.grid.corners
        nearest_first = spread(Maze.of(grid, grid.pairs()), corner)
        finishes = [c for c in nearest_first if c in grid.border or corner not in grid.border]
        for finish in finishes[:NEAR_THE_CORNER]:
            if finish != start:
                ends = start, finish
                yield replace(maze, grid=replace(grid, corners=ends), ends=ends)


TO_AN_ENDING = Routing(_rerouted_to_an_ending, _rerouted_between_ends)
