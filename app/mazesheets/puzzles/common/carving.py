"""From options to a maze."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.bias import biased
from mazesheets.core.braid import braided
from mazesheets.core.difficulty import Aim, Effort, aimed_at, sampled, targets
from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.maze import Maze
from mazesheets.core.measure import crossing_time
from mazesheets.core.placement import PLACEMENTS
from mazesheets.core.progress import CARVING, counting
from mazesheets.core.rng import Rng, derived
from mazesheets.core.watch import Watch, unwatched
from mazesheets.core.weave import woven
from mazesheets.options.carving import ALGORITHM, BIAS, HUNT_AFTER, PICK
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVELS, Level
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import MASK, TEXT, has_usual_size
from mazesheets.options.twists import BRAID, DIFFICULTY, WEAVE, carving_work
from mazesheets.options.values import XY
from mazesheets.options.view import ENDPOINTS, FINISH, PLACEMENT, START
from mazesheets.puzzles.common.shaping import Blueprint, shaped
from mazesheets.words import N_, Refusal

MOST_STEPS_PER_WORK = 20  # for a random walk to cross a shape; a square takes about 10
STEPS_ALWAYS_ALLOWED = 50_000
FEWEST_HITS = 2  # in the sample, for an aim to be worth searching for


class Recipe(NamedTuple):
    """All that shapes a maze but its seed and difficulty."""

    blueprint: Blueprint
    algorithm: str
    tuning: tuple[tuple[str, object], ...]
    bias: str
    weave: int
    braid: int

    @classmethod
    def of(cls, options: Options) -> "Recipe":
        takes = ALGORITHMS[options[ALGORITHM]].takes
        tuning = tuple(
            (each.name, options[each]) for each in (PICK, HUNT_AFTER) if each.name in takes
        )
        _check_wandering(options)
        twists = options[BIAS], options[WEAVE], options[BRAID]
        return cls(Blueprint.of(options), options[ALGORITHM], tuning, *twists)

    @classmethod
    def plain(cls, level: Level) -> "Recipe":
        blueprint = Blueprint("square", level.width, level.height, "rectangle", None, None)
        return cls(blueprint, level.algorithm, ((HUNT_AFTER.name, None),), "none", 0, 0)

    def passages(self, grid: Grid, seed: int, watch: Watch = unwatched) -> Iterator[Pair]:
        """What the algorithm itself carves, before any crossings or loops."""
        weighted = grid if self.bias == "none" else biased(grid, self.bias)
        return ALGORITHMS[self.algorithm].carve(
            weighted, Rng(seed), watch=watch, **dict(self.tuning)
        )

    def carve(self, seed: int) -> Maze:
        grid = shaped(self.blueprint).grid
        with counting(CARVING, len(grid) - 1) as carved:
            maze = Maze.of(grid, carved.each(self.passages(grid, seed)))
        if self.weave:
            maze = woven(maze, self.weave, Rng(derived(seed, "weave")))
        if self.braid:
            maze = braided(maze, self.braid, Rng(derived(seed, "braid")))
        return maze


def _check_wandering(options: Options) -> None:
    """The limits on work assume a compact shape, and an uploaded one can be a long thread."""
    if options[MASK] and (wanders := ALGORITHMS[options[ALGORITHM]].wanders):
        allowed = max(MOST_STEPS_PER_WORK * carving_work(options), STEPS_ALWAYS_ALLOWED)
        if wanders * _crossing_time(Blueprint.of(options)) > allowed:
            message = N_(
                "This picture is too long and thin for a random walk. Choose another algorithm."
            )
            raise Refusal("algorithm", message)


@lru_cache(maxsize=256)
def _crossing_time(blueprint: Blueprint) -> int:
    return crossing_time(shaped(blueprint).grid)


@lru_cache(maxsize=256)
def _sample(recipe: Recipe) -> list[Effort]:
    return sampled(recipe.carve)


def _sample_for(options: Options) -> list[Effort]:
    # A scene is as hard as the plain maze of its size, so that a level means the same in each.
    return _sample(Recipe.of(options.patched(scene=None)))


def aim_within_size(options: Options) -> Aim | None:
    """Easy, medium or hard among the mazes of this size, grid and algorithm."""
    if options[DIFFICULTY] == "none":
        return None
    return Aim(targets(_sample_for(options))[options[DIFFICULTY]])


@Revised
def aim_of(options: Options) -> Aim | None:
    """A maze that its level has sized is as hard as that level's plain maze, if it can be."""
    own, level = aim_within_size(options), LEVELS.get(options[LEVEL] or 0)
    if not (own and level) or options[TEXT] or not has_usual_size(options):
        return own
    target = targets(_sample(Recipe.plain(level)))[options[DIFFICULTY]]
    hits = sum(
        effort.decisions > 0 and effort.miss_in_hardness(target) <= 1
        for effort in _sample_for(options)
    )
    is_within_reach = hits >= FEWEST_HITS
    return Aim(target, Effort.miss_in_hardness) if target != own.target and is_within_reach else own


def carve(options: Options) -> Maze:
    carver, aim, seed = Recipe.of(options).carve, aim_of(options), seed_number(options)
    return aimed_at(aim, carver, seed) if aim else carver(seed)


def with_ends(maze: Maze, options: Options) -> Maze:
    """`maze` with the start and finish that `options` ask for, if any."""
    if not options[ENDPOINTS]:
        return maze
    start, finish = (
        _cell(maze.grid, "start", options[START]),
        _cell(maze.grid, "finish", options[FINISH]),
    )
    if start is not None and start == finish:
        raise Refusal("finish", N_("Start and finish must be different cells."))
    return maze.between(*PLACEMENTS[options[PLACEMENT]].suggest(maze, start, finish))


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
