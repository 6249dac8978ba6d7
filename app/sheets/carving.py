"""From options to a maze."""

from functools import lru_cache
from typing import NamedTuple

from app.maze.algorithms import ALGORITHMS
from app.maze.bias import biased
from app.maze.braid import braided
from app.maze.difficulty import Carver, Effort, aimed_at, targets
from app.maze.grid import Cell, Grid
from app.maze.maze import Maze
from app.maze.placement import PLACEMENTS
from app.maze.rng import Rng, derived
from app.maze.weave import woven
from app.options.maze import MazeOptions
from app.options.values import XY
from app.options.view import ViewOptions
from app.sheets.shaping import Form, shaped
from app.words import N_, Refusal


class Recipe(NamedTuple):
    """All that shapes a maze but its seed and difficulty."""

    form: Form
    algorithm: str
    tuning: tuple[tuple[str, object], ...]
    bias: str
    weave: int
    braid: int

    @classmethod
    def of(cls, options: MazeOptions) -> "Recipe":
        tuning = tuple(
            (name, getattr(options, name)) for name in ALGORITHMS[options.algorithm].takes
        )
        twists = options.bias, options.weave, options.braid
        return cls(Form.of(options), options.algorithm, tuning, *twists)

    def carver(self) -> Carver:
        grid, algorithm = shaped(self.form).grid, ALGORITHMS[self.algorithm]
        leaning = grid if self.bias == "none" else biased(grid, self.bias)

        def carve(seed: int) -> Maze:
            maze = Maze.of(grid, algorithm.carve(leaning, Rng(seed), **dict(self.tuning)))
            if self.weave:
                maze = woven(maze, self.weave, Rng(derived(seed, "weave")))
            if self.braid:
                maze = braided(maze, self.braid, Rng(derived(seed, "braid")))
            return maze

        return carve


@lru_cache(maxsize=256)
def _targets(recipe: Recipe) -> dict[str, Effort]:
    return targets(recipe.carver())


def target(options: MazeOptions) -> Effort | None:
    if options.difficulty == "none":
        return None
    return _targets(Recipe.of(options))[options.difficulty]


def carve(options: MazeOptions) -> Maze:
    carver, aim, seed = Recipe.of(options).carver(), target(options), options.seed_number
    return aimed_at(aim, carver, seed) if aim else carver(seed)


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
        if not all(isinstance(value, int) for value in grid.centres[0]):
            raise Refusal(name, N_("This grid has no columns and rows. Give a cell's number."))
        if place not in grid.centres:
            message = N_(
                "{place} is outside the maze. Count columns and rows from 0,0 at the top left."
            )
            raise Refusal(name, message, place=str(place))
        return grid.centres.index(place)
    if place is not None and place >= len(grid):
        message = N_("The maze has no cell {place}. Its cells are numbered 0 to {last}.")
        raise Refusal(name, message, place=place, last=len(grid) - 1)
    return place
