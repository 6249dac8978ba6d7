"""Spelling: the route spells a word, and wrong turns hold wrong letters."""

from dataclasses import replace

from mazesheets.core.maze import Maze
from mazesheets.core.solve import solve
from mazesheets.layout.typeset import isolated
from mazesheets.layout.widths import ems
from mazesheets.options.edition import Revised
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.options.shape import HEIGHT, WIDTH
from mazesheets.options.twists import DIFFICULTY, USUAL_CANDIDATES, carving_work
from mazesheets.puzzles.common.labelled import (
    LABELLED_GROUPS,
    LABELLED_SIZING,
    LETTER_HEIGHT,
    check_cell_count,
    check_search,
    labelled_puzzle,
    labelled_work,
)
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.spelling.fitting import TO_AN_ENDING, Endings, fitted_maze
from mazesheets.puzzles.spelling.letters import spelling
from mazesheets.puzzles.spelling.options import SPELLING_GROUP, WORD, letters_to_spell
from mazesheets.words import N_, Phrase

LETTER_WIDTH = 1.1  # in ems: a W
MOST_CARVINGS = 40  # for one puzzle, counting those at larger sizes


def _work(options: Options) -> int:
    tries = MOST_CARVINGS * (1 if options[DIFFICULTY] == "none" else 3)
    return labelled_work(options) + carving_work(options) * tries


@Revised
def spelt_maze(options: Options) -> tuple[Maze, int]:
    """The maze, and how many cells at the start of its route have no letter."""
    maze = fitted_maze(options, TO_AN_ENDING)
    assert maze.ends
    return maze, 1 if Endings(options).miss(len(solve(maze, *maze.ends))) else 0


def puzzle(options: Options) -> Puzzle:
    check_cell_count(options)
    check_search(carving_work(options) * USUAL_CANDIDATES[options[DIFFICULTY]] * MOST_CARVINGS)
    _, letters = translator(options), letters_to_spell(options)
    maze, bare_cells = spelt_maze(options)
    assert maze.ends
    route = solve(maze, *maze.ends)
    labels = spelling(maze, route, letters, bare_cells, stream(options, "labels"))
    box = max(LETTER_WIDTH, *map(ems, labels.values())), LETTER_HEIGHT
    words = isolated(options[WORD])
    instructions = _("Spell your way to the finish, over and over: {word}").format(word=words)
    made = labelled_puzzle(options, maze, labels, box, _("Spelling maze"), instructions)
    return replace(made, essentials=_("Spell: {word}").format(word=words))


KIND = Kind(
    name="spelling",
    number=2,
    groups=[*LABELLED_GROUPS, SPELLING_GROUP],
    make=puzzle,
    rises_by=(WIDTH, HEIGHT),
    work=_work,
    sizing=LABELLED_SIZING,
    label=N_("Spelling"),
    summary=N_("Only the right letters lead out."),
    starter={"word": Phrase(N_("maze"))},
    sample="size=5x4&solution=true&seed=3",
)
