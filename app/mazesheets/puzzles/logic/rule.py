"""How a rule is declared. Making, measuring, printing and playing all follow from that."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mazesheets.core.grid import Cell
from mazesheets.core.rng import Rng
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import Art, lanes
from mazesheets.words import Translate

# A cell, and the memory that decides the next move: a heading, the last mark or the keys held.
State = tuple[Cell, int]


class Aim(NamedTuple):
    """What a level asks of a puzzle. Links and codes depend on every one."""

    side: int
    moves: int
    false_leads: int  # at least


class Example(NamedTuple):
    """A walk on a board of 3 by 2 cells."""

    board: Board
    cells: Sequence[Cell]


@dataclass(frozen=True, kw_only=True)
class Rule:
    title: str
    sentence: str
    reason: str  # why a move is refused; it may name the cell's {number}
    aims: Mapping[int, Aim]  # by level

    moves: Callable[[Board, State], list[State]]
    memories: Callable[[Board], Iterable[int]] = lambda board: [0]
    first_memory: Callable[[Board], int] = lambda board: 0
    # How many of the board's parts a route that ends in this state has left unused.
    unused: Callable[[Board, State], int] = lambda board, state: 0
    hops: bool = False  # a move passes over cells, and follows no passage

    draft: Callable[[int, Rng], Board]  # a random board, given its side
    edit: Callable[[Board, Rng], Board]  # one small random change
    blemishes: Callable[[Board], int] = lambda board: 0  # how much of it is dull under this rule
    patience: int = 200  # edits in a row that may gain nothing, before a new draft is better

    data: Callable[[Board], dict[str, Any]]
    labels: Callable[[Board, Translate], Mapping[Cell, str]] = lambda board, _: {}  # to be read out
    art: Callable[[Board, float], Art]  # given the width of a line
    trace: Callable[[Board, Sequence[Cell], str], Art] = lanes  # a solution, given its colour
    sketch: Callable[[Board, Sequence[Cell], str], Art] = lanes  # an example's walk
    right: Example
    wrong: Example

    def first_state(self, board: Board) -> State:
        return board.start, self.first_memory(board)
