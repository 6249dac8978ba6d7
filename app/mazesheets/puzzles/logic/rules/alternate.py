"""White and striped roads in turn. The memory is the last road's mark."""

from functools import partial

from mazesheets.core.rng import Rng
from mazesheets.draw.drawing import BLACK, WHITE, Shape, joined
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import (
    Art,
    arcs,
    discs,
    goal,
    lanes,
    oblong,
    outline,
    roads,
    spot,
    start_dot,
)
from mazesheets.puzzles.logic.rule import Aim, Example, Rule, State
from mazesheets.words import N_

PLAIN, STRIPED, EITHER = 0, 1, 2
ROAD, JUNCTION, CLEARING = 0.24, 0.21, 0.3
_STRIPES = 0.3, 0.4, 0.5, 0.6, 0.7  # along a road


def moves(board: Board, state: State) -> list[State]:
    cell, last = state
    return [onward for onward in board.ways[cell].items() if onward[1] != last]


def draft(side: int, rng: Rng) -> Board:
    passages = Board.open(side, side).marks
    return Board.of(side, side, {passage: rng.choice([PLAIN, STRIPED]) for passage in passages})


def art(board: Board, pen: float) -> Art:
    every = roads(board, board.marks)
    stripes = joined(
        outline(oblong(0.045, ROAD + pen), spot(board, a) + way * share, way)
        for (a, b), mark in board.marks.items()
        if mark == STRIPED
        for way in [spot(board, b) - spot(board, a)]
        for share in _STRIPES
    )
    below = [
        Shape("edges", every, stroke=BLACK, width=ROAD + 2 * pen),
        Shape("roads", every, stroke=WHITE, width=ROAD),
        Shape("stripes", stripes, fill=BLACK),
        Shape("junctions", discs(board, board.joined, JUNCTION), WHITE, BLACK, 1.5 * pen),
        Shape("clearings", discs(board, board.ends, CLEARING), WHITE, BLACK, 1.5 * pen),
    ]
    return Art(below, [start_dot(board), *goal(board, "star", 0.46, pen)])


_EXAMPLE = Board.of(3, 2, {(0, 1): PLAIN, (1, 2): STRIPED, (2, 5): PLAIN, (1, 4): PLAIN})

RULE = Rule(
    title=N_("White and striped"),
    sentence=N_(
        "Get from the dot to the star on roads that go white, striped, white, striped. "
        "Start with either."
    ),
    reason=N_("Your last road was like that one. Take the other kind."),
    aims={
        2: Aim(4, 7, 2),
        3: Aim(5, 11, 3),
        4: Aim(6, 16, 5),
        5: Aim(7, 21, 7),
        6: Aim(8, 27, 9),
        7: Aim(9, 34, 12),
    },
    moves=moves,
    memories=lambda board: (PLAIN, STRIPED),
    first_memory=lambda board: EITHER,
    draft=draft,
    edit=lambda board, rng: board.with_a_road_changed([None, *2 * [PLAIN, STRIPED]], rng),
    data=lambda board: {"passages": list(board.marks), "marks": list(board.marks.values())},
    art=art,
    trace=partial(lanes, width=ROAD / 2),  # a fine line would be lost among the stripes
    sketch=arcs,
    right=Example(_EXAMPLE, [0, 1, 2, 5]),
    wrong=Example(_EXAMPLE, [0, 1, 4]),
)
