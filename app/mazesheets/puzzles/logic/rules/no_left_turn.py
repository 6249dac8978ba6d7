"""Streets with no left turn and no U-turn. The memory is the last move, as a change of cell."""

from itertools import pairwise

from mazesheets.core.rng import Rng
from mazesheets.draw.drawing import BLACK, WHITE, Shape, rectangle
from mazesheets.draw.pictures import picture
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import PALE, Art, discs, goal, outline, roads, spot, stops
from mazesheets.puzzles.logic.rule import Aim, Example, Rule, State
from mazesheets.words import N_

STREET, CLEARING = 0.42, 0.37
_TREES = "tree", "fir-tree"
_ARROW = 0.27, 0.22j, 0.09j, -0.23 + 0.09j, -0.23 - 0.09j, -0.09j, -0.22j


def moves(board: Board, state: State) -> list[State]:
    cell, ahead = state
    right = ahead * board.width if ahead in (1, -1) else -ahead // board.width
    return [(cell + step, step) for step in (ahead, right) if cell + step in board.ways[cell]]


def edit(board: Board, rng: Rng) -> Board:
    return board.with_a_road_changed([None, 0, 0], rng)


def draft(side: int, rng: Rng) -> Board:
    """It starts at the bottom, so that the driver's right is the pupil's at first."""
    board = Board.open(side, side)._replace(start=side * (side - 1))
    for _ in range(side * side // 3):
        board = edit(board, rng)
    return board


def blemishes(board: Board) -> int:
    """A street up the whole left edge, or along the top, would be a ring road past the puzzle."""
    edges = board.cells[:: board.width], board.cells[: board.width]
    return sum(all(b in board.ways[a] for a, b in pairwise(edge)) for edge in edges)


def art(board: Board, pen: float) -> Art:
    streets, edge = roads(board, board.marks), 1.5 * pen
    below = [
        Shape("ground", rectangle(board.bounds), fill=PALE),
        Shape("edges", streets, stroke=BLACK, width=STREET + 2 * edge),
        Shape("rims", discs(board, board.ends, CLEARING + edge), fill=BLACK),
        Shape("roads", streets, stroke=WHITE, width=STREET),
        Shape("clearings", discs(board, board.ends, CLEARING), fill=WHITE),
        stops(board),
    ]
    for x in range(board.width - 1):
        for y in range(2 * x % 5, board.height - 1, 5):
            below += picture(_TREES[y % 2], (x + 0.5, y + 0.5), 0.34, 0.7 * pen, role="scenery")
    start = Shape("start", outline(_ARROW, spot(board, board.start), -1j), fill=BLACK)
    return Art(below, [start, *goal(board, "house", 0.52, pen)])


_EXAMPLE = Board.of(3, 2, dict.fromkeys([(0, 1), (1, 2), (0, 3), (2, 5)], 0))

RULE = Rule(
    title=N_("No left turn"),
    sentence=N_(
        "Drive from the arrow to the house: never turn back or to the driver’s left, even at a "
        "bend. You may cross your own path."
    ),
    reason=N_("That is a left turn. Go straight on or turn right."),
    aims={
        2: Aim(5, 9, 2),
        3: Aim(5, 14, 4),
        4: Aim(6, 20, 6),
        5: Aim(7, 27, 8),
        6: Aim(8, 34, 11),
        7: Aim(9, 42, 14),
    },
    moves=moves,
    memories=lambda board: (-board.width, 1, board.width, -1),
    first_memory=lambda board: -board.width,
    draft=draft,
    edit=edit,
    blemishes=blemishes,
    data=lambda board: {"passages": list(board.marks), "heading": "up"},
    art=art,
    right=Example(_EXAMPLE._replace(start=3), [3, 0, 1, 2]),
    wrong=Example(_EXAMPLE._replace(start=5), [5, 2, 1]),
)
