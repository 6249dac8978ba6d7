"""What is hidden, and how large a maze that takes."""

from dataclasses import replace
from typing import Any

from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.core.masks.underlined import underlined
from mazesheets.making.labelled import check_cell_count
from mazesheets.options.carving import ALGORITHM, BIAS, HUNT_AFTER, PICK
from mazesheets.options.level import LEVEL
from mazesheets.options.look import DISTANCES
from mazesheets.options.option import Option, Section
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import (
    CASE,
    GRID,
    HEIGHT,
    LOGO,
    MASK,
    RINGS,
    SHAPE,
    TEXT,
    WIDTH,
    Size,
    drawn_text,
    is_cut,
    sized,
)
from mazesheets.options.twists import DIFFICULTY
from mazesheets.options.values import Choice
from mazesheets.options.view import FINISH, PLACEMENT, START
from mazesheets.words import N_, Refusal

MARGIN = 2  # in cells, on every side of the picture
USUAL_SIDE, SMALLEST_SIDE = 32, 12
SIDE_AT_LEVEL = {1: 20, 2: 24, 3: 28, 4: 32, 5: 36, 6: 44, 7: 52}
WIDEST_BOLD_TEXT = 23  # in strokes; longer text, or a low level, has strokes of two cells
MOST_PICTURE_CELLS = 6400


def least_size_to_hide(options: Options) -> Size:
    text = drawn_text(options)
    return _around(text, 2) if text else (SMALLEST_SIDE, SMALLEST_SIDE)


def _around(text: str, cells_to_a_stroke: int) -> Size:
    width, height = (side * cells_to_a_stroke for side in underlined(text).size)
    return width + 2 * MARGIN, height + 2 * MARGIN


def _size_and_shape(options: Options, _earlier: ByName) -> ByName:
    side = SIDE_AT_LEVEL.get(options[LEVEL] or 0, USUAL_SIDE)
    size = side, side
    if text := drawn_text(options):
        is_short = underlined(text).width <= WIDEST_BOLD_TEXT
        size = _around(text, 4 if is_short and side >= USUAL_SIDE else 2)
    return sized(size) | ({"shape": "rectangle"} if text or options[MASK] else {})


def _check(options: Options) -> None:
    if not is_cut(options):
        raise Refusal("shape", N_("Choose an outline, letters or a picture to hide."))
    check_cell_count(options, MOST_PICTURE_CELLS)


_ABOUT_CARVING: list[Option[Any]] = [
    *(ALGORITHM, PICK, HUNT_AFTER, BIAS, DIFFICULTY, GRID, RINGS, LOGO),
    *(START, FINISH, PLACEMENT, DISTANCES),
]

PICTURE_GROUP = Group(
    defaults={WIDTH: USUAL_SIDE, HEIGHT: USUAL_SIDE, SHAPE: "heart"},
    redeclares=[
        replace(
            SHAPE,
            label=N_("Hidden picture"),
            values=Choice({name: each.label for name, each in OUTLINES.items()}, "thumbnails"),
            section=Section.MAIN,
            doc="The outline that the solution fills, unless `text` or `mask` is given.",
        ),
        replace(TEXT, section=Section.MAIN, doc="The letters that the solution fills."),
        replace(CASE, section=Section.MAIN),
        replace(MASK, section=Section.MAIN, doc="The picture, from `POST /api/v1/mask`."),
    ],
    cannot=dict.fromkeys(
        _ABOUT_CARVING, N_("A hidden picture is built around its route. Leave this out.")
    ),
    suggests=_size_and_shape,
    check=_check,
)
