"""Hidden picture: an ordinary-looking maze whose solution, coloured in, shows a shape or a word."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import isqrt

from mazesheets.core.grid import Grid
from mazesheets.core.masks.packing import pack, unpack
from mazesheets.i18n import length_in
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVEL_AGES, with_levels
from mazesheets.options.look import look_of
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.options.shape import (
    HEIGHT,
    MASK,
    SHAPE,
    TEXT,
    WIDTH,
    Size,
    cell_count,
    drawn_text,
    size_of,
    with_text,
)
from mazesheets.puzzles.common.labelled import ONE_ROUTE_GROUP
from mazesheets.puzzles.common.levelling import at_level, maze_levels
from mazesheets.puzzles.common.shaping import TOO_LITTLE_LEFT, Blueprint, Shaped, TooSmall, shaped
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.puzzles.common.walled import course_through, walled_puzzle
from mazesheets.puzzles.course import Course
from mazesheets.puzzles.kind import Kind, maze_groups
from mazesheets.puzzles.picture.figure import ShadedFigure
from mazesheets.puzzles.picture.hiding import hiding
from mazesheets.puzzles.picture.names import hidden_name
from mazesheets.puzzles.picture.options import (
    MARGIN,
    MOST_PICTURE_CELLS,
    PICTURE_GROUP,
    SIDE_AT_LEVEL,
    least_size_to_hide,
    with_fresh_shape,
)
from mazesheets.puzzles.picture.tours import square_at
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_, Refusal

LEAST_SHARE = 80  # of the route that lies in the picture, in percent; less gets a note
FINEST_MM_AT_LEVEL = {1: 8, 2: 6, 3: 5, 4: 4, 5: 3, 6: 2, 7: 2}  # corridors that can be coloured
SQUARE = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
TOURING_WORK = 4  # for each cell, a tour takes as long as carving so many


def _work(options: Options) -> int:
    cells = cell_count(options)
    # Through a broad picture, the route's end can take long to find its way out.
    return cells * (TOURING_WORK + (0 if options[TEXT] else cells // 600))


def puzzle(options: Options) -> Puzzle:
    grid = shaped(Blueprint("square", *size_of(options), "rectangle", None, None)).grid
    if name := drawn_text(options):
        made = with_name(options, grid, name)
    else:
        mask = pack(bitmap.cropped()) if (bitmap := unpack(options[MASK] or "")) else None
        made = with_picture(options, grid, Blueprint("square", 0, 0, options[SHAPE], None, mask))
    made = at_level(made, options, _level_by_size(options))
    return replace(made, cautions=partial(_too_fine, options, made.figure.corridor))


def _level_by_size(options: Options) -> int:
    """The route fills the picture, so the cells say how much there is to do."""
    side = isqrt(cell_count(options))
    return min(SIDE_AT_LEVEL, key=lambda level: abs(SIDE_AT_LEVEL[level] - side))


@Revised
def with_name(options: Options, grid: Grid, name: str) -> Puzzle:
    _ = translator(options)
    maze, picture, dots = hidden_name(grid, name, stream(options, "hiding"))
    figure = ShadedFigure(maze, look_of(options), dots)
    instructions = _("Find the way through, then colour in every cell on it that has no dot.")
    data = {"algorithm": None, "picture": picture, "dots": dots}
    made = walled_puzzle(options, figure, _("Hidden picture"), instructions, **data)
    return replace(made, course=partial(_to_colour, figure))


def with_picture(options: Options, grid: Grid, shape: Blueprint) -> Puzzle:
    """`shape` is fitted to the maze, whatever its own size."""
    _, half = translator(options), _halved(shape, size_of(options))
    corners = {
        (x, y): int((MARGIN + 2 * y) * options[WIDTH] + MARGIN + 2 * x)
        for x, y in half.grid.centres
    }
    maze = hiding(grid, corners.values(), stream(options, "hiding"))
    blocks = (square_at(grid, corner) for at, corner in corners.items() if at not in half.joins)
    picture = sorted(cell for block in blocks for cell in block)
    figure = ShadedFigure(maze, look_of(options))
    words = _("Hidden picture"), _("Find the way through, then colour in every cell on it.")
    made = walled_puzzle(options, figure, *words, half, algorithm=None, picture=picture)
    made = replace(made, course=partial(_to_colour, figure))
    if 100 * len(picture) >= LEAST_SHARE * len(figure.route or ()):
        return made
    note = _(
        "Much of the route lies outside the picture, which may be hard to make out. A bolder "
        "picture, or a maze in its proportions, shows it better."
    )
    return replace(made, notes=[note])


def _to_colour(figure: ShadedFigure) -> Course:
    cells = (cell for cell in figure.maze.grid.cells if cell not in figure.blank)
    return replace(course_through(figure), tiles=dict.fromkeys(cells, SQUARE), is_picture=True)


def _halved(shape: Blueprint, size: Size) -> Shaped:
    """The picture, with a cell for each block of two by two. Too few left asks for more room."""

    def within(width: int, height: int) -> Shaped:
        return shaped(shape._replace(width=width // 2 - MARGIN, height=height // 2 - MARGIN))

    with suppress(TooSmall):
        return within(*size)
    for side in range(min(size) // 2 * 2 + 2, isqrt(MOST_PICTURE_CELLS) + 1, 2):
        with suppress(TooSmall):
            within(side, side)
            break
    else:
        message = N_("This picture is too thin to hide. Choose a bolder one, or an outline.")
        raise Refusal("mask", message).remedied_by(mask=None)
    raise TooSmall("width", TOO_LITTLE_LEFT).remedied_by(width=side, height=side)


def _too_fine(options: Options, corridor: float, unit_mm: float) -> list[str]:
    _, level = translator(options), options[LEVEL]
    if not level or corridor * unit_mm >= FINEST_MM_AT_LEVEL[level]:
        return []
    note = _(
        "Cells under {least} wide are hard to colour at this level ({ages}). Larger paper, "
        "fewer to a page or a smaller maze, such as a shorter name’s, makes them wider."
    )
    least = length_in(options[LANG], FINEST_MM_AT_LEVEL[level], "0.#")
    return [note.format(least=least, ages=_(LEVEL_AGES[level]))]


KIND = Kind(
    name="picture",
    number=4,
    groups=[
        *maze_groups(least_size_to_hide),
        ONE_ROUTE_GROUP,
        PICTURE_GROUP,
        with_levels(maze_levels),
    ],
    make=puzzle,
    varied=with_fresh_shape,
    rises_by=(WIDTH, HEIGHT),
    work=_work,
    for_name=with_text,
    sizing=Sizing(least=least_size_to_hide),
    label=N_("Hidden picture"),
    summary=N_("Colour in the route, and a picture appears."),
    sample="size=24&solution=true&seed=3",
)
