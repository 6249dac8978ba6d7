"""A hidden name stood on a line, unless its link asked for `lettering=dotted`."""

from math import prod

from mazesheets.core.grid import Grid
from mazesheets.links.editions.first.underlined import underlined
from mazesheets.links.editions.retired import LETTERING
from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.shape import Size
from mazesheets.puzzles.common.shaping import Blueprint
from mazesheets.puzzles.picture import with_name, with_picture
from mazesheets.puzzles.picture.names import usual_size
from mazesheets.puzzles.picture.options import (
    MARGIN,
    MOST_PICTURE_CELLS,
    SMALLEST_SIDE,
    USUAL_SIDE,
    NameSizes,
    least_for_name,
    side_at_level,
)
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_, Refusal

FIRST_PADDED_LEVEL = 6  # from here on, a dotted name has more maze around it than it needs
WIDEST_BOLD_TEXT = 23  # in strokes; longer text, or a low level, has strokes of two cells


def sizes(options: Options, name: str) -> NameSizes:
    if options[LETTERING] == "dotted":
        is_padded = (options[LEVEL] or 0) >= FIRST_PADDED_LEVEL
        side = side_at_level(options) if is_padded else SMALLEST_SIDE
        width, height = usual_size(name)
        return NameSizes(least_for_name(options, name), (max(width, side), max(height, side)))
    if prod(least := _around(name, 2)) > MOST_PICTURE_CELLS:
        message = N_("On a line, these letters need too large a maze. Use lettering=dotted.")
        raise Refusal("text", message).remedied_by(lettering="dotted", width=None, height=None)
    is_bold = underlined(name).width <= WIDEST_BOLD_TEXT and side_at_level(options) >= USUAL_SIDE
    return NameSizes(least, _around(name, 4 if is_bold else 2))


def _around(name: str, cells_to_a_stroke: int) -> Size:
    width, height = (side * cells_to_a_stroke for side in underlined(name).size)
    return width + 2 * MARGIN, height + 2 * MARGIN


def puzzle(options: Options, grid: Grid, name: str) -> Puzzle:
    if options[LETTERING] == "dotted":
        return with_name.newest(options, grid, name)
    shape = Blueprint("square", 0, 0, "rectangle", name, None, letters=underlined)
    return with_picture(options, grid, shape)
