"""Keeps offensive words out of a spelling maze's rows, columns and route."""

from collections.abc import Iterator, Mapping, Sequence

from mazesheets.content.words.offensive import offences
from mazesheets.core.grid import Cell, Grid
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options

PARTING = "/"
REACH = 7  # cells before and after one, which the longest offensive word could span


def _rude_runs(letters: Sequence[str]) -> Iterator[range]:
    """In any language, as `lang` never changes a puzzle."""
    places, text = [n for n, letter in enumerate(letters) for _ in letter], "".join(letters)
    for found in offences(None, text):
        if run := places[found]:
            yield range(run[0], run[-1] + 1)


@Revised
def parted(_options: Options, words: Sequence[list[str]]) -> list[list[str]]:
    """With a slash after each word that would run into an offensive one with those that follow."""
    letters = [letter for word in words for letter in word] * REACH
    joints = {place for run in _rude_runs(letters) for place in run[1:]}
    result, end = [], 0
    for word in words:
        end += len(word)
        result.append([*word, PARTING] if end in joints else word)
    return result


class Lines:
    """A grid's rows and columns, as they are read: rightwards and downwards."""

    def __init__(self, grid: Grid) -> None:
        self._all = [*_lines(grid, 0), *_lines(grid, 1)]
        self._through: dict[Cell, list[list[Cell]]] = {}
        for line in self._all:
            for place, cell in enumerate(line):
                near = line[max(place - REACH, 0) : place + REACH + 1]
                self._through.setdefault(cell, []).append(near)

    def allow(self, labels: Mapping[Cell, str], cell: Cell, letter: str) -> bool:
        return not any(
            line.index(cell) in run
            for line in self._through.get(cell, ())
            for run in _rude_runs([letter if c == cell else labels.get(c) or " " for c in line])
        )

    def rude_words(self, labels: Mapping[Cell, str]) -> Iterator[str]:
        for line in self._all:
            letters = [labels.get(cell) or " " for cell in line]
            yield from ("".join(letters[n] for n in run) for run in _rude_runs(letters))


def _lines(grid: Grid, axis: int) -> Iterator[list[Cell]]:
    """Each cell leads to the neighbour that is most in line, if one is within about 35 degrees."""
    spots, following = grid.spots, {}
    for cell, (along, across) in enumerate((each[axis], each[1 - axis]) for each in spots):
        slopes = (
            (100 * abs(spots[other][1 - axis] - across) // ahead, other)
            for other in grid.neighbours[cell]
            if (ahead := spots[other][axis] - along) > 0
        )
        slope, other = min(slopes, default=(100, cell))
        if slope <= 70:
            following[cell] = other
    for first in sorted(following.keys() - following.values()):
        line = [first]
        while line[-1] in following:
            line.append(following[line[-1]])
        yield line
