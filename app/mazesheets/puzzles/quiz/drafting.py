"""From options to a maze with a fork for each question, or to what must give way for one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, cycle, islice, takewhile

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng, derived
from mazesheets.options.advice import Change, Misfit
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import (
    HEIGHT,
    RINGS,
    SIDE,
    WIDTH,
    side_for_rings,
    size_of,
    sized,
)
from mazesheets.puzzles.common.carving import Recipe
from mazesheets.puzzles.common.questions import ROWS
from mazesheets.puzzles.common.shaping import Blueprint, TooSmall, shaped
from mazesheets.puzzles.common.sizing import larger_sizes
from mazesheets.puzzles.quiz.chain import Chain, chain_near, least_spine
from mazesheets.puzzles.quiz.forks import Forked, fleshed_out
from mazesheets.puzzles.quiz.spine import TOLLS, ends_to_try, route_through
from mazesheets.words import N_, Refusal

SPINES = 6  # tried for one maze; the first two join the usual corners
TIGHTEST = 8  # cells for each question, with which a search has a chance
ROOMY = 13  # cells for each of her own questions, so that fewer wrong answers are left out
PRINTABLE = 14 * 18  # in cells; a size past this grows no more than it must
LARGEST_SUGGESTION = 3000  # in cells


class TooManyQuestions(TooSmall):
    """If their number was not given, the quiz asks fewer instead of being refused."""

    note = N_("The number of questions went down to {questions}, as no more are possible here.")


@Revised
def with_forks(options: Options, wrong_ways: Sequence[int]) -> Forked:
    """Each fork has from one to its number of `wrong_ways`."""
    seed, recipe = seed_number(options), Recipe.of(options)
    if not (spare := _spare(recipe.blueprint, len(wrong_ways))):
        raise no_room(options, len(wrong_ways), min(wrong_ways))
    draft, rng = recipe.carve(derived(seed, "draft")), Rng(derived(seed, "forks"))
    return fleshed_out(draft, _chain(draft, wrong_ways, rng) or spare, rng)


@Revised
def has_room(options: Options, forks: int, _wrong_ways: int, /) -> bool:
    return bool(_spare(Blueprint.of(options), forks))


@lru_cache(maxsize=1024)
def _spare(blueprint: Blueprint, forks: int) -> Chain | None:
    """One that any seed can fall back on, so that the shape alone decides whether there is room."""
    grid, rng = shaped(blueprint).grid, Rng(0)
    if len(grid) < TIGHTEST * forks:
        return None
    return _chain(Maze.of(grid, ALGORITHMS["kruskal"].carve(grid, rng)), [1] * forks, rng)


def _chain(draft: Maze, wrong_ways: Sequence[int], rng: Rng) -> Chain | None:
    tries = islice(zip(ends_to_try(draft.grid, rng), cycle(TOLLS)), SPINES)
    spines = (route_through(draft, *each, least_spine(len(wrong_ways))) for each in tries)
    return next(filter(None, (chain_near(draft.grid, s, wrong_ways, rng) for s in spines)), None)


def no_room(options: Options, forks: int, wrong_ways: int) -> Refusal:
    """What she did not set gives way: first the size, and then the number of questions."""
    message = N_("There is no room for these questions.")

    def holds(trial: Options, count: int, cells_each: int = 0) -> bool:
        try:
            cells = len(shaped(Blueprint.of(trial)).grid)
            return cells >= cells_each * count and has_room(trial, count, wrong_ways)
        except TooSmall:
            return False

    def fewer() -> Iterator[Misfit]:
        counts = () if options[ROWS] else range(forks - 1, 0, -1)
        for count in (count for count in counts if holds(options, count)):
            yield TooManyQuestions("questions", message).remedied_by(questions=count)

    def larger() -> Iterator[Misfit]:
        for trial in _roomier(options):
            is_generous = options[ROWS] and trial[WIDTH] * trial[HEIGHT] < PRINTABLE
            if holds(trial, forks, ROOMY if is_generous else 0):
                size = {"rings": trial[RINGS]} if trial[RINGS] else sized(size_of(trial))
                yield TooSmall(next(iter(size)), message).remedied_by(**size)

    is_fixed = options.given & {"width", "height", "rings"} and "questions" not in options.given
    first, second = (fewer, larger) if is_fixed else (larger, fewer)
    unsuited = Misfit("grid", N_("This shape does not suit so many or so few questions."))
    refusal = next(chain(first(), second()), unsuited)
    return refusal.mended_by(Change(other.remedy) for other in islice(second(), 1))


def _roomier(options: Options) -> Iterator[Options]:
    trials = (options.patched(**sized(size)) for size in larger_sizes(size_of(options), steps=12))
    if rings := options[RINGS]:
        more = range(rings + 1, SIDE.most)
        trials = (options.patched(rings=n, **sized([side_for_rings(n)] * 2)) for n in more)
    return takewhile(lambda trial: trial[WIDTH] * trial[HEIGHT] <= LARGEST_SUGGESTION, trials)
