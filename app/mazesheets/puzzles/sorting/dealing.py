"""A board that suits the labels, and a label for each of its tiles."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from math import isqrt

from mazesheets.core.grid import Cell
from mazesheets.core.rng import Rng
from mazesheets.layout.widths import measured
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.puzzles.sorting.board import Board, Trail
from mazesheets.puzzles.sorting.rules import Stock

SIDES = (5, 6, 7, 8, 9, 10, 11)  # by level
CHAIN_PERCENT = 41  # of the tiles. A longer chain leaves no room for strays.
NEAR_IN_RUN = 4

# In hundredths of an em. These decide the board, so they must never follow an installed font.
PAGE_WIDTH = 3200  # what the labels of one row can fill at 11 points
_DIGIT, _NOT_MEASURED, _SLACK = 62, 105, 2
_LATEX_MARKUP = re.compile(r"\\[()]|(?<=\\)[a-z]+|[{}^_]")  # a command counts as one sign


@Revised
def width_of(_options: Options, text: str) -> int:
    glyphs = map(measured().get, text)
    return sum(glyph.bold_width // 10 + _SLACK if glyph else _NOT_MEASURED for glyph in glyphs)


def room_for(options: Options, label: str) -> int:
    """The width of tile that it needs. Words wrap and fractions stack, but a sum stays whole."""
    label, width = _LATEX_MARKUP.sub("", label), partial(width_of, options)
    if not any(character > "9" and character != "\u2044" for character in label):
        return max(_DIGIT, *map(width, label.split("\u2044")))
    return max(*map(width, label.split()), isqrt(350 * width(label)) * (" " in label))


def board_for(stock: Stock, level: int, grid: str, label_width: int) -> tuple[Board, int]:
    """The board, and the length of its chain."""
    values = len(stock.right)
    if stock.is_run:
        columns = rows = next(n for n in count(4) if n * n * CHAIN_PERCENT >= 100 * values)
    else:
        # A few values would repeat too often on a large board, but one alone is a hunt.
        side = min(SIDES[level - 1], 4 + values // 2) if values > 1 else SIDES[level - 1]
        columns = max(3, min(side, PAGE_WIDTH // label_width))
        rows = columns if columns >= SIDES[0] else 6  # long words get wide tiles
    board = Board(grid, columns, rows | (grid == "hex"))
    return board, values if stock.is_run else max(board.rows + 2, len(board.cells) * 37 // 100)


def labels_for(stock: Stock, board: Board, trail: Trail, rng: Rng) -> list[str]:
    right = _endless(stock.right, rng)
    labels = dict(zip(trail.chain, stock.right if stock.is_run else right, strict=False))
    labels |= zip(trail.strays, right, strict=False)
    wrong = _endless(stock.wrong, rng)
    for cell in board.cells:
        if cell not in labels:
            labels[cell] = (
                _out_of_turn(stock, board, trail, cell, rng) if stock.is_run else next(wrong)
            )
    return [labels[cell] for cell in board.cells]


def _endless(labels: Sequence[str], rng: Rng) -> Iterator[str]:
    """All of them before any comes again, and if there is a choice none twice running."""
    last = None
    while True:
        again = rng.shuffled(labels)
        if again[0] == last:
            again.reverse()
        yield from again
        last = again[-1]


def _out_of_turn(stock: Stock, board: Board, trail: Trail, cell: Cell, rng: Rng) -> str:
    """Close to what a pupil expects here, but never what comes next."""
    run = stock.right
    near = [i for i, each in enumerate(trail.chain) if each in board.around[cell]]
    if not near:
        return rng.choice(stock.wrong or run)
    expected = min(rng.choice(near) + 1, len(run) - 1)
    if stock.wrong:
        misses = sorted(stock.wrong, key=lambda text: abs(int(text) - int(run[expected])))
    else:
        # Where every label is in the run, a wrong one is one that comes too soon or too late.
        free = [i for i in range(len(run)) if i - 1 not in near]
        unlike = [i for i in free if i not in near] or free
        misses = [run[i] for i in sorted(unlike, key=lambda i: abs(i - expected))]
    return rng.choice(misses[:NEAR_IN_RUN])
