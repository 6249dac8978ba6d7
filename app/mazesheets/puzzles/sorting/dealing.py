"""A board that suits the labels, and a label for each of its tiles."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice
from math import isqrt

from mazesheets.content.words.offensive import offences
from mazesheets.core.grid import Cell
from mazesheets.core.rng import Rng
from mazesheets.layout.widths import measured
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.puzzles.sorting.board import Board, Trail, trail
from mazesheets.puzzles.sorting.faces import MOST_ACROSS
from mazesheets.puzzles.sorting.options import language_of, rule_of
from mazesheets.puzzles.sorting.stock import Stock

SIDES = (5, 6, 7, 8, 9, 10, 11)  # by level
CHAIN_PERCENT = 41  # of the tiles. A longer chain leaves no room for strays.
NEAR_IN_RUN = 4
MOST_MENDS = 30  # of a board's labels, before it gets another chain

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
        columns = min([columns, *(MOST_ACROSS[type(face)] for face in stock.faces.values())])
        rows = columns if columns >= SIDES[0] else 6  # long words get wide tiles
    board = Board(grid, columns, rows | (grid == "hex"))
    return board, values if stock.is_run else max(board.rows + 2, len(board.cells) * 37 // 100)


def dealt(options: Options, stock: Stock, board: Board, length: int) -> tuple[Trail, list[str]]:
    chains, rng = stream(options, "chain"), stream(options, "labels")
    while True:
        found = trail(board, length, partial(is_winding, options, board), chains)
        labels = _labels(stock, board, found, rng)
        for _ in range(MOST_MENDS):
            if not (rude := rude_tiles(options, board, found, labels)):
                return found, labels
            again = _labels(stock, board, found, rng)
            labels = [(again if cell in rude else labels)[cell] for cell in board.cells]


@Revised
def is_winding(_options: Options, board: Board, chain: list[Cell]) -> bool:
    return board.winds(chain)


@Revised
def rude_tiles(options: Options, board: Board, trail: Trail, labels: list[str]) -> set[Cell]:
    """Those that spell an offensive word along a line, in either direction."""
    if not rule_of(options).is_lettered:
        return set()
    route, rude = "".join(labels[cell] for cell in trail.chain), set[Cell]()
    for line in board.lines:
        text = "".join(labels[cell] for cell in line)
        cells = [cell for cell in line for _ in labels[cell]]
        for way in 1, -1:
            for found in offences(language_of(options), text[::way]):
                tiles, as_printed = set(cells[::way][found]), text[::way][found][::way]
                # The middle of a word that she asked for, such as class, has to stand.
                if not (tiles <= {*trail.chain, *trail.strays} and as_printed in route):
                    rude |= tiles
    return rude


def _labels(stock: Stock, board: Board, trail: Trail, rng: Rng) -> list[str]:
    right = _endless(stock.right, rng)
    labels = dict(zip(trail.chain, stock.right if stock.is_run else right, strict=False))
    labels |= zip(trail.strays, right, strict=False)
    wrong = _endless(stock.wrong, rng)
    if stock.is_matched:
        labels |= _matched(stock.wrong, board, trail, labels, rng)
    miss = _misspelt if stock.slips else _out_of_turn
    for cell in board.cells:
        if cell not in labels:
            labels[cell] = miss(stock, board, trail, cell, rng) if stock.is_run else next(wrong)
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


def _matched(
    wrong: Sequence[str], board: Board, trail: Trail, right: dict[Cell, str], rng: Rng
) -> dict[Cell, str]:
    """Wrong labels, as varied as can be without repeats showing the way.

    Each step has a decoy beside it, which comes as often as a right label. The others come once.
    """
    free = rng.shuffled([cell for cell in board.cells if cell not in right])
    decoys: list[Cell] = []
    for step in rng.shuffled(trail.chain[:-1]):
        if set(decoys).isdisjoint(board.beside[step]):
            decoys += [cell for cell in free if cell in board.beside[step]][:1]
    labels, repeats = cycle(wrong), cycle(rng.shuffled(list(Counter(right.values()).values())))
    repeated: list[str] = []
    while len(repeated) < len(decoys):
        repeated += [next(labels)] * next(repeats)
    decoys_first = sorted(free, key=lambda cell: cell not in decoys)
    in_turn = [*rng.shuffled(repeated), *islice(labels, len(free))]
    return dict(zip(decoys_first, in_turn, strict=False))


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


def _misspelt(stock: Stock, board: Board, trail: Trail, cell: Cell, rng: Rng) -> str:
    """A slip for the letter that a pupil wants when she is next to this tile."""
    run, steps = stock.right, list(enumerate(trail.chain[:-1], 1))
    wanted = [i for i, each in steps if each in board.beside[cell]]
    barred = {run[i].lower() for i, each in steps if each in board.around[cell]}
    likeliest_first = stock.slips[rng.choice(wanted or range(len(run)))], run, stock.wrong
    free = ([each for each in some if each.lower() not in barred] for some in likeliest_first)
    return rng.choice(next(filter(None, free)))
