"""A quiz was a perfect maze, whose wrong ways held decoys and led nowhere."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice

from mazesheets.content.question import Question
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng, derived
from mazesheets.links.editions.first.quiz.digging import decoy, fleshed_out, forked, least_length
from mazesheets.links.editions.first.quiz.mending import Mender, Skeleton
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import cell_count
from mazesheets.puzzles.common.carving import Recipe
from mazesheets.puzzles.common.shaping import Blueprint, shaped
from mazesheets.puzzles.quiz import Asked, in_cells, with_letters
from mazesheets.puzzles.quiz.drafting import no_room
from mazesheets.puzzles.quiz.forks import Fork, Forked
from mazesheets.puzzles.quiz.spine import TOLLS, ends_to_try, route_through

MOST_DRAFTS, FEWEST_DRAFTS = 300, 20
DRAFTED_CELLS = 60_000  # a large maze gets fewer drafts
MENDED_ROUTES = 6  # the first two join the usual corners
TIGHTEST = 8  # cells for each question, with which mending has a chance


def with_forks(options: Options, wrong_ways: Sequence[int]) -> Forked:
    """From a draft as it is, if any of many will do; else from a mended one."""
    seed, recipe = seed_number(options), Recipe.of(options)
    drafts = min(max(DRAFTED_CELLS // cell_count(options), FEWEST_DRAFTS), MOST_DRAFTS)
    mazes = (recipe.carve(derived(seed, "draft", number)) for number in range(drafts))
    if found := forked(mazes, wrong_ways, Rng(derived(seed, "forks"))):
        return found
    needs = len(wrong_ways), min(wrong_ways)
    if not (spare := _spare(recipe.blueprint, *needs)):
        raise no_room(options, *needs)
    draft, rng = recipe.carve(derived(seed, "draft", 0)), Rng(derived(seed, "mending"))
    route, branches, _ = _skeleton(draft, *needs, rng) or spare
    return fleshed_out(draft, route, branches, wrong_ways, rng)


@lru_cache(maxsize=1024)
def _spare(blueprint: Blueprint, forks: int, wrong_ways: int) -> Skeleton | None:
    """One that any seed can fall back on, so that the shape alone decides whether there is room."""
    grid, rng = shaped(blueprint).grid, Rng(0)
    if len(grid) < TIGHTEST * forks:
        return None
    draft = Maze.of(grid, ALGORITHMS["kruskal"].carve(grid, rng))
    return _skeleton(draft, forks, wrong_ways, rng)


def _skeleton(draft: Maze, forks: int, wrong_ways: int, rng: Rng) -> Skeleton | None:
    mender, tries = Mender(draft.grid, forks, wrong_ways, rng), ends_to_try(draft.grid, rng)
    routes = (
        route_through(draft, ends, tolls, least_length(forks))
        for ends, tolls in zip(tries, cycle(TOLLS))
    )
    return next(filter(None, map(mender.mended, islice(routes, MENDED_ROUTES))), None)


def has_room(options: Options, forks: int, wrong_ways: int) -> bool:
    return bool(_spare(Blueprint.of(options), forks, wrong_ways))


def by_letter(_options: Options, placed: Sequence[tuple[Question, Fork]], rng: Rng) -> list[Asked]:
    """Each fork drew its letters alone, so one letter could be right at all of them."""
    asked = []
    for question, fork in placed:
        plain = in_cells(question, fork, rng)
        asked.append(with_letters(plain, fork, rng.shuffled(list(plain.ways))))
    return asked


def circles(
    _options: Options, forked: Forked, asked: Sequence[Asked], rng: Rng
) -> list[tuple[int, Asked]]:
    return [*enumerate(asked, 1), *_decoys(*forked, asked, rng)]


def _decoys(
    maze: Maze, forks: Sequence[Fork], asked: Sequence[Asked], rng: Rng
) -> Iterator[tuple[int, Asked]]:
    """Wrong ways lead to the next number too, or a pupil could just go from circle to circle."""
    for number, (fork, following) in enumerate(zip(forks, asked[1:], strict=False), 2):
        *wrong, right = sorted(following.ways, key=lambda cell: cell == forks[number - 1].right)
        for way in fork.wrong:
            if found := decoy(maze, fork.cell, way, len(following.ways)):
                cell, onward = found
                texts = map(following.ways.__getitem__, (right, *wrong))
                ways = dict(zip(rng.shuffled(onward), texts, strict=False))
                yield number, following._replace(cell=cell, ways=ways)
