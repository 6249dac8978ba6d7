"""Spelling: the route spells a word, and wrong turns hold wrong letters."""

from dataclasses import replace

from mazesheets.core.maze import Maze
from mazesheets.core.measure import decisions
from mazesheets.core.rng import short_seed
from mazesheets.core.solve import solve, spread
from mazesheets.layout.entry import Puzzle
from mazesheets.layout.typeset import ems, isolated
from mazesheets.making.carving import carve, with_ends
from mazesheets.making.labelled import (
    LABELLED_GROUPS,
    LABELLED_SIZING,
    LETTER_HEIGHT,
    check_cell_count,
    check_search,
    labelled_puzzle,
    labelled_work,
)
from mazesheets.making.puzzle_kind import PuzzleKind
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.twists import DIFFICULTY, USUAL_CANDIDATES, carving_work
from mazesheets.puzzles.spelling.letters import spelling
from mazesheets.puzzles.spelling.options import SPELLING_GROUP, WORD, letters_to_spell
from mazesheets.words import N_, Phrase, Refusal

CANDIDATES = 40
NEAR_THE_CORNER = 5  # cells of the border, any of which will do as the finish
LETTER_WIDTH = 1.1  # in ems: a W


def _work(options: Options) -> int:
    tries = CANDIDATES * (1 if options[DIFFICULTY] == "none" else 3)
    return labelled_work(options) + carving_work(options) * tries


def puzzle(options: Options) -> Puzzle:
    check_cell_count(options)
    check_search(carving_work(options) * USUAL_CANDIDATES[options[DIFFICULTY]] * CANDIDATES)
    _, letters = translator(options), letters_to_spell(options)
    maze = with_ends(_carved_for(options, len(letters)), options)
    assert maze.ends
    route = solve(maze, *maze.ends)
    if len(route) < len(letters):
        message = N_("The route has room for {room} letters. Use fewer, or a larger maze.")
        raise Refusal("word", message, room=len(route))
    labels = spelling(maze, route, letters, stream(options, "labels"))
    instructions = _("Spell your way to the finish, over and over: {word}")
    box = max(LETTER_WIDTH, *map(ems, labels.values())), LETTER_HEIGHT
    words = _("Spelling maze"), instructions.format(word=isolated(options[WORD]))
    return labelled_puzzle(options, maze, labels, box, *words)


def _carved_for(options: Options, length: int) -> Maze:
    """A maze with forks whose usual finish is on the last letter; failing that, the nearest."""
    tried: list[tuple[tuple[bool, bool, int], Maze]] = []
    for attempt in range(CANDIDATES):
        seed = short_seed(seed_number(options), "spelling", attempt)
        maze = carve(options.patched(seed=seed))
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


KIND = PuzzleKind(
    name="spelling",
    number=2,
    groups=[*LABELLED_GROUPS, SPELLING_GROUP],
    make=puzzle,
    work=_work,
    sizing=LABELLED_SIZING,
    label=N_("Spelling"),
    summary=N_("Only the right letters lead out."),
    starter={"word": Phrase(N_("maze"))},
    sample="size=5x4&solution=true&seed=3",
)
