"""From options to a maze with a fork for each question, or to the size that would hold them."""

from collections.abc import Iterator, Sequence

from mazesheets.core.rng import Rng, derived
from mazesheets.making.carving import Recipe
from mazesheets.making.shaping import TooSmall
from mazesheets.options.shape import SIDE
from mazesheets.options.twists import MazeOptions
from mazesheets.puzzles.quiz.forks import Forked, forked
from mazesheets.words import N_

MOST_DRAFTS, FEWEST_DRAFTS = 300, 20
DRAFTED_CELLS = 60_000  # a large maze gets fewer drafts
SURE_DRAFTS = 8  # a size that needs no more for one seed is likely to suit any
LARGEST_SUGGESTION = 3000  # in cells


def with_forks(options: MazeOptions, wrong_ways: Sequence[int]) -> Forked:
    def attempt(trial: MazeOptions, drafts: int) -> Forked | None:
        seed, carve = options.seed_number, Recipe.of(trial).carve
        mazes = (carve(derived(seed, "draft", number)) for number in range(drafts))
        return forked(mazes, wrong_ways, Rng(derived(seed, "forks")))

    drafts = min(max(DRAFTED_CELLS // options.cell_count, FEWEST_DRAFTS), MOST_DRAFTS)
    if found := attempt(options, drafts):
        return found
    size = next((trial for trial in _larger(options) if attempt(trial, SURE_DRAFTS)), None)
    if size is None:
        message = N_(
            "This shape does not suit so many or so few questions. Try another outline or grid."
        )
        raise TooSmall("width", message)
    if options.rings:
        message = N_("There is no room for these questions. Ask fewer, or use {rings} rings.")
        raise TooSmall("rings", message, rings=size.rings)
    message = N_(
        "There is no room for these questions. Ask fewer, or use a size of {width}x{height}."
    )
    raise TooSmall("width", message, width=size.width, height=size.height)


def _larger(options: MazeOptions) -> Iterator[MazeOptions]:
    while True:
        if options.rings:
            options = options.but(rings=options.rings + 1)
            options = options.but(**{s: options.implied()[s] for s in ("width", "height")})
        else:
            width, height = (
                min(s + 1 + s // 12, SIDE.most) for s in (options.width, options.height)
            )
            options = options.but(width=width, height=height)
        if options.width * options.height > LARGEST_SUGGESTION:
            return
        yield options
