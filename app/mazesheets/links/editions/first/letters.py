"""Off the route, a spelling maze had consonants, and a vowel only where nothing followed it."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.options.schema import Options
from mazesheets.puzzles.common.labelling import WrongTurn, label_all
from mazesheets.puzzles.spelling.letters import consonants_for, is_vowel, mistaken_for


def with_filler(
    _options: Options, maze: Maze, route: Route, letters: Sequence[str], bare_cells: int, rng: Rng
) -> dict[Cell, str]:
    """The spelling begins after so many `bare_cells` of the route."""
    fillers = consonants_for(letters)
    in_capitals = "".join(letters).isupper()

    def wrong(turn: WrongTurn) -> Iterator[str]:
        right = letters[(turn.position - bare_cells) % len(letters)]
        likely = mistaken_for(right.lower()) if turn.depth == 1 else []
        # A vowel only where no filler follows it, so that no run of wrong letters is a word.
        is_alone = len(maze.ways[turn.cell]) == 1
        likely = [letter for letter in likely if is_alone or not is_vowel(letter)]
        for letter in chain(rng.shuffled(likely), rng.shuffled(fillers)):
            if letter != right.lower():
                yield (
                    letter.upper()
                    if in_capitals or (right.isupper() and turn.depth == 1)
                    else letter
                )

    along = list(islice(chain([""] * bare_cells, cycle(letters)), len(route)))
    return {cell: text for cell, text in label_all(maze, route, along, wrong).items() if text}
