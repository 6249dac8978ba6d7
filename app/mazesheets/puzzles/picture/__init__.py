"""Hidden picture: an ordinary-looking maze whose solution, coloured in, shows a shape or a word."""

from mazesheets.core.masks.packing import pack, unpack
from mazesheets.layout.entry import Puzzle
from mazesheets.making.density import Sizing
from mazesheets.making.labelled import ONE_ROUTE_GROUP
from mazesheets.making.puzzle_kind import PuzzleKind, maze_groups
from mazesheets.making.shaping import Blueprint, TooSmall, shaped
from mazesheets.making.walled import walled_puzzle
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.options.shape import (
    HEIGHT,
    MASK,
    SHAPE,
    TEXT,
    WIDTH,
    cell_count,
    drawn_text,
    size_of,
)
from mazesheets.puzzles.picture.figure import ShadedFigure
from mazesheets.puzzles.picture.hiding import hiding
from mazesheets.puzzles.picture.options import MARGIN, PICTURE_GROUP, least_size_to_hide
from mazesheets.puzzles.picture.tours import square_at
from mazesheets.words import N_

LEAST_SHARE = 80  # of the route that lies in the picture, in percent
TOURING_WORK = 12  # for each cell, a tour takes as long as carving so many


def _work(options: Options) -> int:
    cells = cell_count(options)
    # Through a broad picture, the route's end can take long to find its way out.
    return cells * (TOURING_WORK + (0 if options[TEXT] else cells // 200))


def _picture_blueprint(options: Options) -> Blueprint:
    """The picture, with a cell for each block of two by two."""
    width, height = (side // 2 - MARGIN for side in size_of(options))
    mask = pack(bitmap.cropped()) if (bitmap := unpack(options[MASK] or "")) else None
    shape, text = options[SHAPE], drawn_text(options)
    return Blueprint("square", width, height, shape, text, mask, is_underlined=True)


def puzzle(options: Options) -> Puzzle:
    _ = translator(options)
    grid = shaped(
        Blueprint("square", options[WIDTH], options[HEIGHT], "rectangle", None, None)
    ).grid
    try:
        half = shaped(_picture_blueprint(options))
    except TooSmall:
        raise _too_small() from None
    corners = {
        (x, y): int((MARGIN + 2 * y) * options[WIDTH] + MARGIN + 2 * x)
        for x, y in half.grid.centres
    }
    maze = hiding(grid, corners.values(), stream(options, "hiding"))
    blocks = (square_at(grid, corner) for at, corner in corners.items() if at not in half.joins)
    picture = sorted(cell for block in blocks for cell in block)
    figure = ShadedFigure(maze, look_of(options))
    if 100 * len(picture) < LEAST_SHARE * len(figure.route or ()):
        raise _too_small()
    words = _("Hidden picture"), _("Find the way through, then colour in every cell on it.")
    return walled_puzzle(options, figure, *words, half, algorithm=None, picture=picture)


def _too_small() -> TooSmall:
    message = N_(
        "Too little of the route would lie in this picture. Use a larger maze in the picture’s "
        "proportions, or a bolder picture."
    )
    return TooSmall("width", message)


KIND = PuzzleKind(
    name="picture",
    number=4,
    groups=[*maze_groups(least_size_to_hide), ONE_ROUTE_GROUP, PICTURE_GROUP],
    make=puzzle,
    work=_work,
    hides_text=True,
    sizing=Sizing(_picture_blueprint, least_size_to_hide),
    label=N_("Hidden picture"),
    summary=N_("Colour in the route, and a picture appears."),
    sample="size=24&solution=true&seed=3",
)
