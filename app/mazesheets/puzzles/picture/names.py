"""A hidden name. The route's links between letters have dots, which say "do not colour"."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, pairwise
from typing import NamedTuple

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.islands import bridges, islands
from mazesheets.core.masks.narrow import Letter, Lines, on_one_line, on_two_lines
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.sets import Sets
from mazesheets.core.solve import Route
from mazesheets.options.shape import Size
from mazesheets.puzzles.picture.links import threaded
from mazesheets.puzzles.picture.tours import Square, combed, square_at

# What A4 holds in cells of 5 mm, lying and standing. A side with a way in or out loses `DOOR`.
LYING, STANDING, DOOR = (54, 29), (37, 46), 5
BOLDEST = 2  # in blocks to a stroke, where the maze has room
DECOYS = 2  # for each group of dots on the route
PLACES_TRIED = 20  # for each decoy
CUT_EVERY = 5  # passages of the loops around the letters
GAP_EVERY = 3  # walls of the letters' outlines

Doors = tuple[str, str]  # the sides of the way in and of the way out
_ON_ONE_LINE = [("left", "right"), ("bottom", "bottom")]
_ON_TWO_LINES = [("top", "bottom"), ("left", "left")]


class HiddenName(NamedTuple):
    maze: Maze
    picture: list[Cell]
    dots: list[Cell]


def sizes_for(text: str) -> tuple[Size, Size]:
    """The least for one line, and the least for two."""
    return _around(on_one_line(text)), _around(on_two_lines(text))


def usual_size(text: str) -> Size:
    """On one line if its cells can be 5 mm wide, and with more maze above and below if so too."""
    line, lines = sizes_for(text)
    taller = line[0], line[1] + 2
    roomy = (size for size in (taller, line) if _best_doors(size, _ON_ONE_LINE)[0] >= 1)
    best = line if _best_doors(line, _ON_ONE_LINE) >= _best_doors(lines, _ON_TWO_LINES) else lines
    return next(roomy, best)


def _best_doors(size: Size, choices: Sequence[Doors]) -> tuple[Fraction, Doors]:
    """The widest that its cells can be on A4, as a share of 5 mm, and the doors for that."""

    def share(doors: Doors) -> Fraction:
        beside = len({*doors} & {"left", "right"})
        lost = DOOR * beside, DOOR * (len({*doors}) - beside)
        return max(
            min(Fraction(width - lost[0], size[0]), Fraction(height - lost[1], size[1]))
            for width, height in (LYING, STANDING)
        )

    return max((share(doors), doors) for doors in choices)


def _around(lines: Lines) -> Size:
    """Two cells to a square, and a cell all round."""
    return 2 * lines.width + 2, 2 * lines.height + 2


def hidden_name(grid: Grid, text: str, rng: Rng) -> HiddenName:
    """The grid must be as large as one of `sizes_for(text)`."""
    rows = grid.rows()
    across, down = grid.columns // 2 - 1, len(rows) // 2 - 1
    lines = on_one_line(text)
    if lines.width > across or lines.height > down:
        lines = on_two_lines(text)
    scale = min(BOLDEST, across // lines.width, down // lines.height)
    left, top = grid.columns // 2 - scale * lines.width, len(rows) // 2 - scale * lines.height

    def blocks(letter: Letter) -> list[Square]:
        return [
            square_at(grid, rows[top + 2 * (scale * y + dy)][left + 2 * (scale * x + dx)])
            for x, y in letter
            for dy in range(scale)
            for dx in range(scale)
        ]

    # A second line is filled from its end, which is where the first leaves off.
    first, *second = lines.letters
    letters = [*first, *reversed([*chain(*second)])]
    columns = list(zip(*rows, strict=True))
    sides = {"top": rows[0], "bottom": rows[-1], "left": columns[0], "right": columns[-1]}
    _, doors = _best_doors((len(columns), len(rows)), _ON_TWO_LINES if second else _ON_ONE_LINE)
    whole = [blocks(_in_one_piece(letter, lines)) for letter in letters]
    route = threaded(grid, whole, sides[doors[0]], sides[doors[1]], rng)
    picture = sorted(cell for letter in letters for block in blocks(letter) for cell in block)
    maze = _grown_around(grid, route, (left % 2, top % 2), rng)
    return HiddenName(maze, picture, _dots(grid, route, picture, rng))


def _in_one_piece(letter: Letter, lines: Lines) -> Letter:
    """With bridges to its accents."""
    grid = GRIDS["square"].build(lines.width, lines.height)
    joins = bridges(grid, islands(grid, [y * grid.columns + x for x, y in letter]))
    return [*letter, *((cell % grid.columns, cell // grid.columns) for cell in sorted(joins))]


def _grown_around(grid: Grid, route: Route, offset: tuple[int, int], rng: Rng) -> Maze:
    """Around the letters the corridors run in pairs, as they do in strokes, and many lead off."""
    on_route, rows = set(route), grid.rows()
    corners = (cell for row in rows[offset[1] : -1 : 2] for cell in row[offset[0] : -1 : 2])
    others = [block for cell in corners if on_route.isdisjoint(block := square_at(grid, cell))]
    around = [passage for passage in sorted(combed(grid, others, rng)) if rng.below(CUT_EVERY)]
    outline = [wall for wall in grid.pairs() if len(on_route.intersection(wall)) == 1]
    gaps = [wall for wall in rng.shuffled(outline) if not rng.below(GAP_EVERY)]
    sets = Sets(len(grid))
    offered = chain(pairwise(route), gaps, rng.shuffled(around), rng.shuffled(grid.pairs()))
    maze = Maze.of(grid, (each for each in offered if sets.join(*each)))
    return maze.between(route[0], route[-1])


def _dots(grid: Grid, route: Route, picture: list[Cell], rng: Rng) -> list[Cell]:
    """On the links, and in copies of them off the route, so that no dot shows the way."""
    links = set(route[1:-1]).difference(picture)
    spare = set(grid.cells).difference(route)
    dots = set(links)
    for group in DECOYS * islands(grid, links):
        for _ in range(PLACES_TRIED):
            shift = rng.below(len(grid)) - group[0]
            copy = [cell + shift for cell in group]
            if spare.issuperset(copy) and len(islands(grid, copy)) == 1:
                dots.update(copy)
                spare.difference_update(copy, *(grid.neighbours[cell] for cell in copy))
                break
    return sorted(dots)
