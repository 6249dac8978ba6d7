"""Tiles, and one chain through them from the top row to the bottom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby, pairwise
from typing import NamedTuple

from mazesheets.core.grid import Cell, Pair, Point
from mazesheets.core.rng import Rng

HEX_ROW = 866  # thousandths of a tile from one row of hexagons to the next
STEPS_PER_TRY = 200  # a walk that has trapped itself is quicker begun again
DRIFT = 3  # in rows, from an even pace down the page
ZIGZAG = 4  # so many steps to and fro look like a line


@dataclass(frozen=True)
class Board:
    grid: str
    columns: int
    rows: int  # odd for hexagons, whose every second row is a tile shorter

    @cached_property
    def places(self) -> list[tuple[int, int]]:
        """For each tile: how many half tiles across it is, and its row."""
        indent = int(self.grid == "hex")
        last = 2 * self.columns - 1
        return [(x, y) for y in range(self.rows) for x in range(y % 2 * indent, last, 2)]

    @property
    def centres(self) -> list[Point]:
        """In tiles across, as a maze's cells are given."""
        if self.grid == "hex":
            return [(x / 2, y * HEX_ROW / 1000) for x, y in self.places]
        return [(x // 2, y) for x, y in self.places]

    @property
    def cells(self) -> range:
        return range(len(self.places))

    @cached_property
    def beside(self) -> list[list[Cell]]:
        """The tiles that share a side with each."""
        return self._within(1 if self.grid == "hex" else 0)

    @cached_property
    def around(self) -> list[list[Cell]]:
        """Those that share even a corner, which a child may take for a step."""
        return self._within(2)

    def pairs(self) -> list[Pair]:
        return [(a, b) for a in self.cells for b in self.beside[a] if a < b]

    @cached_property
    def lines(self) -> list[list[Cell]]:
        """Its rows and its columns, which slant both ways if the tiles are hexagons."""
        slants = (-1, 1) if self.grid == "hex" else (0,)
        lines: dict[tuple[int | None, int], list[Cell]] = {}
        for cell, (x, y) in enumerate(self.places):
            for line in (None, y), *((slant, x - slant * y) for slant in slants):
                lines.setdefault(line, []).append(cell)
        return list(lines.values())

    def winds(self, chain: Sequence[Cell]) -> bool:
        """Whether it is more than two straight stretches, and has no long one."""
        places = [self.places[cell] for cell in chain]
        steps = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in pairwise(places)]

        def is_straight(stretch: list[tuple[int, int]]) -> bool:
            period = 2 if len(stretch) >= ZIGZAG else 1
            return stretch[period:] == stretch[:-period]

        longest = max(len(list(same)) for _, same in groupby(steps))
        if longest > max(ZIGZAG - 1, len(steps) // 4):
            return False
        return not any(is_straight(steps[:i]) and is_straight(steps[i:]) for i in range(len(steps)))

    def _within(self, slant: int) -> list[list[Cell]]:
        across = range(-slant, slant + 1)
        steps = [*((dx, -1) for dx in across), (-2, 0), (2, 0), *((dx, 1) for dx in across)]
        at = {place: cell for cell, place in enumerate(self.places)}
        return [[at[p] for dx, dy in steps if (p := (x + dx, y + dy)) in at] for x, y in at]


class Trail(NamedTuple):
    """The right tiles."""

    chain: list[Cell]
    strays: list[Cell]


def trail(board: Board, length: int, will_do: Callable[[list[Cell]], bool], rng: Rng) -> Trail:
    while True:
        chain = _walk(board, length, rng)
        if not chain or any(set(board.beside[cell]) <= set(chain) for cell in chain):
            continue  # every step needs a wrong tile to turn down
        touched = {other for cell in chain for other in board.around[cell]}
        apart = [cell for cell in board.cells if cell not in touched]
        if len(apart) >= len(board.cells) // 10 and will_do(chain):
            return Trail(chain, rng.shuffled(apart)[: (len(apart) + 1) // 2])


def _walk(board: Board, length: int, rng: Rng) -> list[Cell] | None:
    """From the left of the top row to the right of the bottom one, never touching itself."""
    middle, bottom, steps = board.columns - 1, board.rows - 1, count()

    def onward(chain: list[Cell]) -> list[Cell] | None:
        (x, y), left = board.places[chain[-1]], length - len(chain)
        is_off_pace = abs(y - bottom * len(chain) // length) > DRIFT
        if is_off_pace or bottom - y > left or next(steps) > STEPS_PER_TRY:
            return None
        if not left:
            return chain if x >= middle else None
        for cell in rng.shuffled(board.beside[chain[-1]]):
            is_new = cell not in chain and set(board.beside[cell]).isdisjoint(chain[:-1])
            is_clear = is_new and set(board.around[cell]).isdisjoint(chain[:-2])
            if is_clear and (found := onward([*chain, cell])):
                return found
        return None

    return onward([rng.below(board.columns // 2)])
