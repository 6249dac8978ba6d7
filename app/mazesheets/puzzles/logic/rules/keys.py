"""Keys and doors. A key's number and its door's mark are one bit, and the memory is those held."""

from itertools import chain, pairwise
from typing import Any

from mazesheets.core.algorithms.kruskal import kruskal
from mazesheets.core.grid import Cell, Pair
from mazesheets.core.rng import Rng
from mazesheets.draw.drawing import BLACK, WHITE, Label, Shape, circle, line
from mazesheets.draw.pen import strokes
from mazesheets.puzzles.logic.board import Board
from mazesheets.puzzles.logic.ink import LETTER, PALE, Art, goal, spot, start_dot, stops, xy
from mazesheets.puzzles.logic.rule import Aim, Example, Rule, State
from mazesheets.puzzles.logic.search import steps_from
from mazesheets.words import N_

NAMES = {1: "A", 2: "B", 4: "C", 8: "D"}
KEYS_BY_SIDE = {5: 1, 6: 2, 7: 2, 8: 3, 9: 3, 10: 4}
SHORTEST_LOOP = 7


def moves(board: Board, state: State) -> list[State]:
    (cell, held), keys = state, board.numbers
    return [
        (to, held | keys.get(to, 0)) for to, door in board.ways[cell].items() if not door & ~held
    ]


def draft(side: int, rng: Rng) -> Board:
    """From the end: lock the way to the far corner, then the way to that key, and so on."""
    rooms = Board.of(side, side, dict.fromkeys(kruskal(Board.open(side, side).grid, rng), 0))
    dead_ends, target = _dead_ends(rooms), rooms.cells[-1]
    doors: dict[Pair, int] = {}  # `rooms` has walls in their place
    keys: dict[Cell, int] = {}
    for key in rng.shuffled(list(NAMES)[: KEYS_BY_SIDE[side]]):
        taken = {rooms.start, *keys, *chain(*doors)}
        way = _way(rooms, target)
        if not (sites := [two for two in pairwise(way[len(way) // 2 :]) if taken.isdisjoint(two)]):
            break
        locked = rooms.with_passage(*(door := rng.choice(sites)), None)
        steps = steps_from(locked, rooms.start)
        free = steps.keys() - taken - set(door)
        if not (hideouts := [cell for cell in dead_ends if cell in free]):
            break
        rooms, target = locked, max((rng.choice(hideouts) for _ in range(3)), key=steps.__getitem__)
        doors[door] = keys[target] = key
    rooms = _with_loops(rooms, len(keys) - 1, rng)
    return Board.of(side, side, rooms.marks | doors)._replace(numbers=keys)


def edit(board: Board, rng: Rng) -> Board:
    """A key moves to another dead end, where nobody picks it up in passing."""
    taken = {board.finish, *board.numbers, *chain(*_doors(board))}
    free = [cell for cell in _dead_ends(board) if cell not in taken]
    if not (free and board.numbers):
        return board
    keys = dict(board.numbers)
    keys[rng.choice(free)] = keys.pop(rng.choice(sorted(keys)))
    return board._replace(numbers=keys)


def _doors(board: Board) -> dict[Pair, int]:
    ways = enumerate(board.ways)
    return {(a, b): key for a, near in ways for b, key in near.items() if key and a < b}


def _dead_ends(board: Board) -> list[Cell]:
    return [cell for cell in board.cells if len(board.ways[cell]) == 1 and cell != board.start]


def _way(tree: Board, target: Cell) -> list[Cell]:
    steps, way = steps_from(tree, target), [tree.start]
    while way[-1] != target:
        way.append(min(tree.ways[way[-1]], key=steps.__getitem__))
    return way


def _with_loops(rooms: Board, count: int, rng: Rng) -> Board:
    """Each stays within a room, so it gives a choice of ways and passes no door."""
    for a, b in rng.shuffled(rooms.grid.pairs()):
        if count > 0 and b not in rooms.ways[a] and steps_from(rooms, a).get(b, 0) >= SHORTEST_LOOP:
            rooms, count = rooms.with_passage(a, b, 0), count - 1
    return rooms


def blemishes(board: Board) -> int:
    """Keys that lie in sight of their own doors."""
    doors = {key: door for door, key in _doors(board).items()}
    gaps = (
        min(board.apart(cell, end) for end in doors[key]) for cell, key in board.numbers.items()
    )
    return sum(gap < min(board.width // 2, 3) for gap in gaps)


def unused(board: Board, state: State) -> int:
    """A finish on a key or beside a door would be drawn over it."""
    cell, held = state
    is_taken = cell in board.numbers or any(board.ways[cell].values())
    return KEYS_BY_SIDE[board.width] - held.bit_count() + is_taken


def data(board: Board) -> dict[str, Any]:
    keys = sorted(board.numbers.items())
    return {
        "passages": list(board.marks),
        "keys": [{"cell": cell, "name": NAMES[key]} for cell, key in keys],
        "doors": [{"passage": door, "name": NAMES[key]} for door, key in _doors(board).items()],
    }


def art(board: Board, pen: float) -> Art:
    walls = Shape("walls", strokes(board.grid.walls, board.marks), stroke=BLACK, width=2.5 * pen)
    parts = [_key(board, cell, key, pen) for cell, key in sorted(board.numbers.items())]
    parts += [_door(board, door, key, pen) for door, key in _doors(board).items()]
    above = [shape for shapes, _ in parts for shape in shapes]
    above += start_dot(board), *goal(board, "star", 0.62, 1.5 * pen)
    return Art([stops(board), walls], above, [label for _, label in parts])


def _key(board: Board, cell: Cell, key: int, pen: float) -> tuple[list[Shape], Label]:
    bow, down = spot(board, cell) - 0.14 - 0.14j, (1 + 1j) / abs(1 + 1j)
    parts = (0, 0.66), (0.64, 0.64 + 0.14j), (0.48, 0.48 + 0.14j)
    blade = [step for part in parts for step in line([xy(bow + down * end) for end in part])]
    shapes = [
        Shape("key", blade, stroke=BLACK, width=0.075),
        Shape("key", circle(xy(bow), 0.25), WHITE, BLACK, 0.045),
    ]
    return shapes, Label(xy(bow), NAMES[key], LETTER)


def _door(board: Board, door: Pair, key: int, pen: float) -> tuple[list[Shape], Label]:
    """A bar from wall to wall, with a padlock."""
    a, b = (spot(board, cell) for cell in door)
    middle, across = (a + b) / 2, (b - a) * 0.42j
    bar, body = line([xy(middle - across), xy(middle + across)]), middle + 0.06j
    corners = -0.24 - 0.22j, 0.24 - 0.22j, 0.24 + 0.22j, -0.24 + 0.22j, -0.24 - 0.22j
    shapes = [
        Shape("door", bar, stroke=BLACK, width=0.13 + 2 * pen),
        Shape("door", bar, stroke=PALE, width=0.13),
        Shape("lock", circle(xy(body - 0.25j), 0.15), WHITE, BLACK, 0.055),
        Shape("lock", line([xy(body + corner) for corner in corners]), WHITE, BLACK, 0.045),
    ]
    return shapes, Label(xy(body), NAMES[key], LETTER)


_EXAMPLE = Board.of(3, 2, {(0, 3): 0, (0, 1): 0, (1, 2): 1, (2, 5): 0, (4, 5): 0})._replace(
    numbers={3: 1}
)

RULE = Rule(
    title=N_("Keys and doors"),
    sentence=N_(
        "Go dot by dot from the big dot to the star: fetch each key before the door with its "
        "letter, and go back when you need to."
    ),
    reason=N_("That door is locked. Fetch its key first."),
    aims={
        2: Aim(5, 14, 2),
        3: Aim(6, 24, 5),
        4: Aim(7, 34, 8),
        5: Aim(8, 44, 12),
        6: Aim(9, 56, 16),
        7: Aim(10, 70, 21),
    },
    moves=moves,
    memories=lambda board: range(2 ** len(board.numbers)),
    unused=unused,
    patience=30,
    draft=draft,
    edit=edit,
    blemishes=blemishes,
    data=data,
    labels=lambda board, _: {
        cell: _("Key {name}").format(name=NAMES[key]) for cell, key in board.numbers.items()
    },
    art=art,
    right=Example(_EXAMPLE, [0, 3, 0, 1, 2, 5]),
    wrong=Example(_EXAMPLE, [0, 1, 2, 5]),
)
