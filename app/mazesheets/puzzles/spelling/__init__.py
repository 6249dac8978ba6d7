"""Spelling: the route spells a word, and wrong turns hold wrong letters."""

from dataclasses import replace
from functools import partial
from itertools import cycle

from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route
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
from mazesheets.puzzles.common.rejoining import Rejoined, rejoined
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.spelling.decency import PARTING, Lines
from mazesheets.puzzles.spelling.fitting import TO_AN_ENDING, Endings, fitted_maze
from mazesheets.puzzles.spelling.letters import lettered
from mazesheets.puzzles.spelling.options import (
    SPELLING_GROUP,
    WORD,
    letters_to_spell,
    words_to_spell,
)
from mazesheets.words import N_, Phrase

LETTER_WIDTH = 1.1  # in ems: a W
MOST_CARVINGS = 40  # for one puzzle, counting those at larger sizes


def _work(options: Options) -> int:
    tries = MOST_CARVINGS * (1 if options[DIFFICULTY] == "none" else 3)
    return labelled_work(options) + carving_work(options) * tries


@Revised
def spelt_maze(options: Options) -> Maze:
    return fitted_maze(options, TO_AN_ENDING)


@Revised
def bare_cells(options: Options, route: Route) -> int:
    """How many cells at the start of the route have no letter."""
    return 1 if Endings(options).miss(len(route)) else 0


def _rude_folds(options: Options, laid: Rejoined) -> int:
    """How often the route's own letters line up as an offensive word that she did not type."""
    cells = laid.route[bare_cells(options, laid.route) :]
    labels = dict(zip(cells, cycle(letters_to_spell(options))))
    return sum(word not in options[WORD] for word in Lines(laid.maze.grid).rude_words(labels))


def puzzle(options: Options) -> Puzzle:
    check_cell_count(options)
    carvings = USUAL_CANDIDATES[options[DIFFICULTY]] * MOST_CARVINGS
    check_search(options, carving_work(options) * carvings)
    _, letters = translator(options), letters_to_spell(options)
    laid = rejoined(options, spelt_maze, partial(_rude_folds, options))
    bare, rng = bare_cells(options, laid.route), stream(options, "labels")
    labels = lettered(options, laid.maze, laid.route, letters, bare, rng)
    box = max(LETTER_WIDTH, *map(ems, labels.values())), LETTER_HEIGHT
    words = isolated(_as_listed(options))
    instructions = _("Spell your way to the finish, over and over: {word}").format(word=words)
    made = labelled_puzzle(options, laid, labels, box, _("Spelling maze"), f"{instructions}.")
    return replace(made, essentials=_("Spell: {word}").format(word=words))


def _as_listed(options: Options) -> str:
    entries = zip(options[WORD].split(", "), words_to_spell(options), strict=True)
    listed = (f"{text} {PARTING}" if PARTING in cells else f"{text}," for text, cells in entries)
    return " ".join(listed).removesuffix(",")


KIND = Kind(
    name="spelling",
    number=2,
    groups=[*LABELLED_GROUPS, SPELLING_GROUP],
    make=puzzle,
    rises_by=(WIDTH, HEIGHT),
    most_candidates=2_400,
    work=_work,
    sizing=LABELLED_SIZING,
    label=N_("Spelling"),
    summary=N_("Only the right letters show the way."),
    starter={"word": Phrase(N_("maze"))},
    sample="size=5x4&solution=true&seed=3",
)
