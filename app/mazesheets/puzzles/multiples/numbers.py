"""Numbers for a maze that is solved by following the multiples of one number."""

from collections.abc import Iterator
from itertools import count

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.puzzles.common.labelling import WrongTurn, label_all

TABLE = range(1, 13)


def in_any_order(maze: Maze, route: Route, of: int, rng: Rng) -> dict[Cell, str]:
    """The route goes through the whole table before it repeats a multiple."""
    factors: list[int] = []
    while len(factors) < len(route):
        again = rng.shuffled(TABLE)
        factors += sorted(again, key=lambda factor: factor in factors[-2:])

    def wrong(_turn: WrongTurn) -> Iterator[str]:
        return _near_misses(of * rng.choice(TABLE), of, rng)

    return label_all(maze, route, [str(of * factor) for factor in factors[: len(route)]], wrong)


def counting_up(maze: Maze, route: Route, of: int, rng: Rng) -> dict[Cell, str]:
    def wrong(turn: WrongTurn) -> Iterator[str]:
        return _near_misses(of * (turn.position + 1), of, rng)

    return label_all(maze, route, [str(of * times) for times in range(1, len(route) + 1)], wrong)


def _near_misses(right: int, of: int, rng: Rng) -> Iterator[str]:
    """A little off, or with a digit slipped; never a multiple, unless every number is one."""
    slips = [right + offset for offset in (-2, -1, 1, 2)]
    if right > 20:
        slips += right - 10, right + 10
    if 10 < right < 100 and right % 10:
        slips.append(int(str(right)[::-1]))
    farther = (right + sign * offset for offset in count(3) for sign in (-1, 1))
    for numbers in (rng.shuffled(slips), farther):
        for number in numbers:
            if number > 0 and number != right and (of == 1 or number % of):
                yield str(number)
