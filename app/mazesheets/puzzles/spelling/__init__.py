"""Spelling: the route spells a word, and wrong turns hold wrong letters."""

from dataclasses import replace
from typing import Any, ClassVar

from mazesheets.collections.pack import puzzle_kind
from mazesheets.core.maze import Maze
from mazesheets.core.measure import decisions
from mazesheets.core.rng import Rng, derived, short_seed
from mazesheets.core.solve import solve, spread
from mazesheets.layout.typeset import ems, isolated
from mazesheets.making.carving import carve, with_ends
from mazesheets.making.labelled import (
    LETTER_HEIGHT,
    LabelledOptions,
    check_cell_count,
    check_search,
    labelled_puzzle,
)
from mazesheets.making.walled import Puzzle
from mazesheets.options.twists import USUAL_CANDIDATES
from mazesheets.puzzles.spelling.letters import spelling
from mazesheets.puzzles.spelling.options import MOST_LETTERS, SpellingRule, letters_of
from mazesheets.words import N_, Phrase, Refusal

CANDIDATES = 40
# The least size for so many letters: its usual route is that long.
SIZE_FOR_LETTERS = {12: (5, 6), 21: (7, 9), 36: (10, 13), MOST_LETTERS: (14, 18)}
NEAR_THE_CORNER = 5  # cells of the border, any of which will do as the finish
LETTER_WIDTH = 1.1  # in ems: a W


class SpellingOptions(SpellingRule, LabelledOptions):
    kind: ClassVar[str] = "spelling"

    @property
    def letters(self) -> list[str]:
        return letters_of(self.word.replace(", ", ""))

    @property
    def work(self) -> int:
        return super().work + self.carving_work * CANDIDATES * (
            1 if self.difficulty == "none" else 3
        )

    def implied(self) -> dict[str, Any]:
        usual = self.defaults() | (preset := super().implied())
        least = next(size for most, size in SIZE_FOR_LETTERS.items() if len(self.letters) <= most)
        if self.text or self.mask or self.rings or usual["width"] >= least[0]:
            return preset
        return preset | {"width": least[0], "height": least[1]}


def puzzle(options: SpellingOptions) -> Puzzle:
    check_cell_count(options)
    check_search(options.carving_work * USUAL_CANDIDATES[options.difficulty] * CANDIDATES)
    _, letters = options.translate, options.letters
    maze = with_ends(_carved_for(options, len(letters)), options)
    assert maze.ends
    route = solve(maze, *maze.ends)
    if len(route) < len(letters):
        message = N_("The route has room for {room} letters. Use fewer, or a larger maze.")
        raise Refusal("word", message, room=len(route))
    labels = spelling(maze, route, letters, Rng(derived(options.seed_number, "labels")))
    instructions = _("Spell your way to the finish, over and over: {word}")
    box = max(LETTER_WIDTH, *map(ems, labels.values())), LETTER_HEIGHT
    words = _("Spelling maze"), instructions.format(word=isolated(options.word))
    return labelled_puzzle(options, maze, labels, box, *words)


def _carved_for(options: SpellingOptions, length: int) -> Maze:
    """A maze with forks whose usual finish is on the last letter; failing that, the nearest."""
    tried: list[tuple[tuple[bool, bool, int], Maze]] = []
    for attempt in range(CANDIDATES):
        seed = short_seed(options.seed_number, "spelling", attempt)
        maze = carve(options.but(seed=seed))
        grid, (start, corner) = maze.grid, maze.grid.corners
        open_grid = Maze.of(grid, grid.pairs())
        on_border = [cell for cell in spread(open_grid, corner) if cell in grid.border]
        for finish in on_border[:NEAR_THE_CORNER] if corner in grid.border else [corner]:
            if finish == start:
                continue
            route = solve(maze, start, finish)
            fitted = replace(maze, grid=replace(grid, corners=(start, finish)))
            is_whole, forks = len(route) % length == 0, decisions(maze, route)
            if is_whole and forks >= 2:
                return fitted
            tried.append(((is_whole, len(route) >= length, len(route)), fitted))
    return max(tried, key=lambda each: each[0])[1]


SPELLING = puzzle_kind(
    SpellingOptions,
    puzzle,
    label=N_("Spelling"),
    summary=N_("Only the right letters lead out."),
    starter={"word": Phrase(N_("maze"))},
    sample="size=5x4&solution=true&seed=3",
)
