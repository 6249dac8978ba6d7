"""From options to a maze."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from app.maze.algorithms import ALGORITHMS
from app.maze.difficulty import Effort, aimed_at, targets
from app.maze.grid import Cell, Grid
from app.maze.grids.square import square
from app.maze.maze import Maze
from app.maze.placement import PLACEMENTS
from app.maze.rng import Rng
from app.options.maze import MazeOptions
from app.options.values import XY
from app.options.view import ViewOptions
from app.words import N_, Refusal

CACHED_CELLS = 100_000  # about 60 MB


class Recipe(NamedTuple):
    """All that shapes a maze but its seed and difficulty."""

    width: int
    height: int
    algorithm: str
    tuning: tuple[tuple[str, object], ...]

    @classmethod
    def of(cls, options: MazeOptions) -> "Recipe":
        takes = ALGORITHMS[options.algorithm].takes
        tuning = tuple((name, getattr(options, name)) for name in takes)
        return cls(options.width, options.height, options.algorithm, tuning)

    def carve(self, seed: int) -> Maze:
        grid = _grid(self.width, self.height)
        return Maze.of(grid, ALGORITHMS[self.algorithm].carve(grid, Rng(seed), **dict(self.tuning)))


@cached(LRUCache(CACHED_CELLS, getsizeof=len), lock=Lock())
def _grid(width: int, height: int) -> Grid:
    return square(width, height)


@lru_cache(maxsize=256)
def _targets(recipe: Recipe) -> dict[str, Effort]:
    return targets(recipe.carve)


def target(options: MazeOptions) -> Effort | None:
    if options.difficulty == "none":
        return None
    return _targets(Recipe.of(options))[options.difficulty]


def carve(options: MazeOptions) -> Maze:
    recipe, aim, seed = Recipe.of(options), target(options), options.seed_number
    return aimed_at(aim, recipe.carve, seed) if aim else recipe.carve(seed)


def with_ends(maze: Maze, view: ViewOptions) -> Maze:
    """`maze` with the start and finish that `view` asks for, if any."""
    if not view.endpoints:
        return maze
    start, finish = _cell(maze.grid, "start", view.start), _cell(maze.grid, "finish", view.finish)
    if start is not None and start == finish:
        raise Refusal("finish", N_("Start and finish must be different cells."))
    return maze.between(*PLACEMENTS[view.placement].suggest(maze, start, finish))


def _cell(grid: Grid, name: str, place: int | XY | None) -> Cell | None:
    if isinstance(place, XY):
        if place not in grid.centres:
            message = N_("The maze has no cell at {place}. The top left is 0,0.")
            raise Refusal(name, message, place=str(place))
        return grid.centres.index(place)
    if place is not None and place >= len(grid):
        message = N_("The maze has no cell {place}. Its cells are numbered 0 to {last}.")
        raise Refusal(name, message, place=place, last=len(grid) - 1)
    return place
