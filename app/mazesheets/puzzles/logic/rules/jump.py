"""Each cell's number is the length of the jump from it."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from mazesheets.core.grid import Cell
from mazesheets.core.rng import Rng
from mazesheets.draw.colours import mixed
from mazesheets.draw.drawing import BLACK, WHITE, Label, Shape, joined, rectangle
from mazesheets.draw.pen import strokes
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import (
    Art,
    arcs,
    arrowhead,
    discs,
    goal,
    oblong,
    outline,
    spot,
    xy,
)
from mazesheets.puzzles.logic.rule import Aim, Example, Rule, State
from mazesheets.words import N_


@cache
def _landings(width: int, height: int, cell: Cell, length: int) -> list[State]:
    y, x = divmod(cell, width)
    spots = (x, y - length), (x + length, y), (x, y + length), (x - length, y)
    return [(y * width + x, 0) for x, y in spots if 0 <= x < width and 0 <= y < height]


def moves(board: Board, state: State) -> list[State]:
    return _landings(board.width, board.height, state[0], board.numbers[state[0]])


@cache
def _lengths(side: int, cell: Cell) -> list[int]:
    """Those that stay on the board in some direction."""
    return [n for n in range(1, side) if _landings(side, side, cell, n)]


def draft(side: int, rng: Rng) -> Board:
    board = Board.open(side, side)
    return board._replace(numbers={cell: rng.choice(_lengths(side, cell)) for cell in board.cells})


def edit(board: Board, rng: Rng) -> Board:
    cell = rng.choice(board.cells)
    length = rng.choice([n for n in _lengths(board.width, cell) if n != board.numbers[cell]])
    return board._replace(numbers={**board.numbers, cell: length})


def _texts(board: Board) -> dict[Cell, str]:
    return {cell: str(length) for cell, length in board.numbers.items() if cell != board.finish}


def art(board: Board, pen: float) -> Art:
    shapes = [
        Shape("squares", strokes(board.grid.walls), stroke=BLACK, width=pen),
        Shape("border", rectangle(board.bounds), stroke=BLACK, width=2.5 * pen),
        Shape("start", discs(board, [board.start], 0.33), stroke=BLACK, width=2 * pen),
        *goal(board, "star", 0.7, 1.5 * pen),
    ]
    labels = [Label(board.at(cell), text, 0.5) for cell, text in _texts(board).items()]
    return Art([], shapes, labels)


def trace(board: Board, cells: Sequence[Cell], colour: str) -> Art:
    """Lines would lie on each other, so each landing has its turn and an arrow to the next."""
    spots = [spot(board, cell) for cell in cells]
    squares = joined(outline(oblong(1, 1), at, 1) for at in spots)
    arrows = joined(
        arrowhead(a + (b - a) / abs(b - a) * 0.36, b - a, 0.2) for a, b in pairwise(spots)
    )
    turns = [Label(xy(at - 0.3 - 0.33j), str(n), 0.27) for n, at in enumerate(spots) if n]
    shaded = Shape("solution", squares, fill=mixed(colour, WHITE, 0.6))
    return Art([shaded], [Shape("arrows", arrows, fill=BLACK)], turns)


_EXAMPLE = Board.open(3, 2)._replace(numbers={0: 2, 2: 1})

RULE = Rule(
    title=N_("Number jumps"),
    sentence=N_(
        "Get from the circle to the star: jump left, right, up or down as many squares as the "
        "number you are on."
    ),
    reason=N_("From here, jump exactly {number} in a straight line, and stay on the board."),
    aims={
        2: Aim(4, 5, 2),
        3: Aim(5, 8, 5),
        4: Aim(6, 11, 8),
        5: Aim(7, 14, 11),
        6: Aim(8, 17, 14),
        7: Aim(9, 22, 21),
    },
    moves=moves,
    hops=True,
    draft=draft,
    edit=edit,
    data=lambda board: {
        "labels": [{"cell": cell, "text": text} for cell, text in _texts(board).items()]
    },
    labels=lambda board, _: _texts(board),
    art=art,
    trace=trace,
    sketch=arcs,
    right=Example(_EXAMPLE, [0, 2, 5]),
    wrong=Example(_EXAMPLE, [0, 1]),
)
