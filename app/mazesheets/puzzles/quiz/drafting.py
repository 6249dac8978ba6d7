"""From options to a maze with a fork for each question, or to the size that would hold them."""

from collections.abc import Iterator, Sequence

from mazesheets.core.rng import Rng, derived
from mazesheets.making.carving import Recipe
from mazesheets.making.shaping import TooSmall, needs_size
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import (
    HEIGHT,
    RINGS,
    SIDE,
    WIDTH,
    cell_count,
    side_for_rings,
    size_of,
    sized,
)
from mazesheets.puzzles.quiz.forks import Forked, forked
from mazesheets.words import N_

MOST_DRAFTS, FEWEST_DRAFTS = 300, 20
DRAFTED_CELLS = 60_000  # a large maze gets fewer drafts
SURE_DRAFTS = 8  # a size that needs no more for one seed is likely to suit any
LARGEST_SUGGESTION = 3000  # in cells


def with_forks(options: Options, wrong_ways: Sequence[int]) -> Forked:
    def attempt(trial: Options, drafts: int) -> Forked | None:
        seed, carve = seed_number(options), Recipe.of(trial).carve
        mazes = (carve(derived(seed, "draft", number)) for number in range(drafts))
        return forked(mazes, wrong_ways, Rng(derived(seed, "forks")))

    drafts = min(max(DRAFTED_CELLS // cell_count(options), FEWEST_DRAFTS), MOST_DRAFTS)
    if found := attempt(options, drafts):
        return found
    size = next((trial for trial in _larger(options) if attempt(trial, SURE_DRAFTS)), None)
    if size is None:
        message = N_(
            "This shape does not suit so many or so few questions. Try another outline or grid."
        )
        raise TooSmall("width", message)
    if options[RINGS]:
        message = N_("There is no room for these questions. Ask fewer, or use {rings} rings.")
        raise TooSmall("rings", message, rings=size[RINGS]).remedied_by(rings=size[RINGS])
    message = N_(
        "There is no room for these questions. Ask fewer, or use a size of {width}x{height}."
    )
    raise needs_size("width", message, size_of(size))


def _larger(options: Options) -> Iterator[Options]:
    while True:
        if rings := options[RINGS]:
            side = side_for_rings(rings + 1)
            options = options.patched(rings=rings + 1, width=side, height=side)
        else:
            grown = (min(side + 1 + side // 12, SIDE.most) for side in size_of(options))
            options = options.patched(**sized(grown))
        if options[WIDTH] * options[HEIGHT] > LARGEST_SUGGESTION:
            return
        yield options
