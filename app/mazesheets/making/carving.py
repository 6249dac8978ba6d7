"""From options to a maze."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.bias import biased
from mazesheets.core.braid import braided
from mazesheets.core.difficulty import Effort, aimed_at, targets
from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.maze import Maze
from mazesheets.core.measure import crossing_time
from mazesheets.core.placement import PLACEMENTS
from mazesheets.core.rng import Rng, derived
from mazesheets.core.watch import Watch, unwatched
from mazesheets.core.weave import woven
from mazesheets.making.shaping import Form, shaped
from mazesheets.options.twists import MazeOptions
from mazesheets.options.values import XY
from mazesheets.options.view import ViewOptions
from mazesheets.words import N_, Refusal

PLUMP_CROSSING = 20  # times its size squared; a square's is about 10
HARMLESS_CROSSING = 50_000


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
        _check_wandering(options)
        twists = options.bias, options.weave, options.braid
        return cls(Form.of(options), options.algorithm, tuning, *twists)

    def passages(self, grid: Grid, seed: int, watch: Watch = unwatched) -> Iterator[Pair]:
        """What the algorithm itself carves, before any crossings or loops."""
        leaning = grid if self.bias == "none" else biased(grid, self.bias)
        return ALGORITHMS[self.algorithm].carve(
            leaning, Rng(seed), watch=watch, **dict(self.tuning)
        )

    def carve(self, seed: int) -> Maze:
        grid = shaped(self.form).grid
        maze = Maze.of(grid, self.passages(grid, seed))
        if self.weave:
            maze = woven(maze, self.weave, Rng(derived(seed, "weave")))
        if self.braid:
            maze = braided(maze, self.braid, Rng(derived(seed, "braid")))
        return maze


def _check_wandering(options: MazeOptions) -> None:
    """The limits on work assume a plump shape, and an uploaded one can be a long thread."""
    if options.mask and (wanders := ALGORITHMS[options.algorithm].wanders):
        allowed = max(PLUMP_CROSSING * options.carving_work, HARMLESS_CROSSING)
        if wanders * _crossing_time(Form.of(options)) > allowed:
            message = N_(
                "This picture is too long and thin for a random walk. Choose another algorithm."
            )
            raise Refusal("algorithm", message)


@lru_cache(maxsize=256)
def _crossing_time(form: Form) -> int:
    return crossing_time(shaped(form).grid)


@lru_cache(maxsize=256)
def _targets(recipe: Recipe) -> dict[str, Effort]:
    return targets(recipe.carve)


def target(options: MazeOptions) -> Effort | None:
    if options.difficulty == "none":
        return None
    return _targets(Recipe.of(options))[options.difficulty]


def carve(options: MazeOptions) -> Maze:
    carver, aim, seed = Recipe.of(options).carve, target(options), options.seed_number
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
