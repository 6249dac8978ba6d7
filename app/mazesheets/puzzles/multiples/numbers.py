"""Numbers for a maze that is solved by following the multiples of one number."""

from collections.abc import Iterator
from itertools import count

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.puzzles.common.labelling import WrongTurn, label_all

TABLE = range(1, 13)


def in_any_order(options: Options, maze: Maze, route: Route, of: int) -> dict[Cell, str]:
    """The route goes through the whole table before it repeats a multiple."""
    rng, factors = stream(options, "labels"), list[int]()
    while len(factors) < len(route):
        again = rng.shuffled(TABLE)
        factors += sorted(again, key=lambda factor: factor in factors[-2:])

    def wrong(turn: WrongTurn) -> Iterator[str]:
        return off_route(options, turn, of * rng.choice(TABLE), of, rng)

    return label_all(maze, route, [str(of * factor) for factor in factors[: len(route)]], wrong)


def counting_up(options: Options, maze: Maze, route: Route, of: int) -> dict[Cell, str]:
    rng = stream(options, "labels")

    def wrong(turn: WrongTurn) -> Iterator[str]:
        return off_route(options, turn, of * (turn.position + 1), of, rng)

    return label_all(maze, route, [str(of * times) for times in range(1, len(route) + 1)], wrong)


@Revised
def off_route(options: Options, turn: WrongTurn, /, right: int, of: int, rng: Rng) -> Iterator[str]:
    """Past its first cell, half of a wrong way looks right.

    A number keeps its near miss, or the labels that repeat most would be the right ones.
    """
    if turn.depth > 1 and rng.below(2):
        yield str(right)
    yield from near_misses(right, of, stream(options, f"misses of {right}"))


def near_misses(right: int, of: int, rng: Rng) -> Iterator[str]:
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
