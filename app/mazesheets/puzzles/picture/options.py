"""What is hidden, and how large a maze that takes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.options.carving import ALGORITHM, BIAS, HUNT_AFTER, PICK
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.look import DISTANCES
from mazesheets.options.option import Option, Section
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import stream
from mazesheets.options.shape import (
    CASE,
    GRID,
    HEIGHT,
    LOGO,
    MASK,
    RINGS,
    SHAPE,
    SIDE,
    TEXT,
    WIDTH,
    Size,
    cell_count,
    drawn_text,
    is_cut,
    sized,
)
from mazesheets.options.twists import DIFFICULTY
from mazesheets.options.values import Choice
from mazesheets.options.view import FINISH, PLACEMENT, START
from mazesheets.puzzles.picture.names import sizes_for, usual_size
from mazesheets.words import N_, Refusal

MARGIN = 2  # in cells, on every side of the picture
USUAL_SIDE, SMALLEST_SIDE = 32, 12
SIDE_AT_LEVEL = {1: 20, 2: 24, 3: 28, 4: 32, 5: 36, 6: 44, 7: 52}
MOST_PICTURE_CELLS = 6400
# What a pack hides. Links depend on the list.
IN_A_PACK = (
    *("heart", "star", "tree", "pumpkin", "fish", "house", "butterfly", "apple", "snowman"),
    *("shamrock", "rocket", "cat", "swan", "bird", "bell", "t-shirt"),
)


class NameSizes(NamedTuple):
    least: Size
    usual: Size


@Revised
def name_sizes(options: Options, name: str) -> NameSizes:
    """A short name gets more maze around it than it needs, up to the cells of its level."""
    side = side_at_level(options) if options[LEVEL] else SMALLEST_SIDE
    width, height = usual_size(name)
    if width * height < side * side:
        # Square or else clearly wide, since a shape in between fits neither way of the paper.
        width = side if width <= side else max(width, side * 5 // 4)
        height = max(height, side * side // width)
    return NameSizes(
        least_for_name(options, name), (max(width, SMALLEST_SIDE), max(height, SMALLEST_SIDE))
    )


@Revised
def with_fresh_shape(options: Options, earlier: Sequence[Options], /) -> Options:
    """If no shape was chosen, each later maze of a pack hides one that has been used least."""
    if not earlier or SHAPE.name in options.given or options[SHAPE] not in OUTLINES:
        return options
    used = [each[SHAPE] for each in earlier]
    return options.patched(shape=min(stream(options, "shape").shuffled(IN_A_PACK), key=used.count))


def least_for_name(options: Options, name: str) -> Size:
    """That for one line if the maze holds it, and else that for two."""
    return next((size for size in sizes_for(name) if _holds(options, size)), usual_size(name))


def side_at_level(options: Options) -> int:
    return SIDE_AT_LEVEL.get(options[LEVEL] or 0, USUAL_SIDE)


def least_size_to_hide(options: Options) -> Size:
    name = drawn_text(options)
    return name_sizes(options, name).least if name else (SMALLEST_SIDE, SMALLEST_SIDE)


def _holds(options: Options, size: Size) -> bool:
    return options[WIDTH] >= size[0] and options[HEIGHT] >= size[1]


def _size_and_shape(options: Options, _earlier: ByName) -> ByName:
    name, side = drawn_text(options), side_at_level(options)
    size = name_sizes(options, name).usual if name else (side, side)
    return sized(size) | ({"shape": "rectangle"} if options[TEXT] or options[MASK] else {})


def _check(options: Options) -> None:
    if not is_cut(options):
        message = N_("Choose an outline, letters or a picture to hide.")
        raise Refusal("shape", message).remedied_by(shape="heart")
    least = least_size_to_hide(options)
    if cell_count(options) > MOST_PICTURE_CELLS:
        message = N_("A hidden picture goes up to {most} cells. Leave the size empty.")
        refusal = Refusal("width", message, most=MOST_PICTURE_CELLS)
        raise refusal.remedied_by(width=None, height=None)
    if not _holds(options, least):
        message = N_("This needs a size of at least {width}x{height}.")
        if options[TEXT]:  # in a class, the next name may need more than this one
            message = N_(
                "These letters need a size of at least {width}x{height}. Leave the size empty, "
                "and each maze fits its letters."
            )
        side = "width" if options[WIDTH] < least[0] and "width" in options.given else "height"
        remedy = {"width": None, "height": None} if options[TEXT] else sized(least)
        raise Refusal(side, message, **sized(least)).remedied_by(**remedy)


_ABOUT_CARVING: list[Option[Any]] = [
    *(ALGORITHM, PICK, HUNT_AFTER, BIAS, DIFFICULTY, GRID, RINGS, LOGO),
    *(START, FINISH, PLACEMENT, DISTANCES),
]

PICTURE_GROUP = Group(
    defaults={WIDTH: USUAL_SIDE, HEIGHT: USUAL_SIDE, SHAPE: "heart"},
    redeclares=[
        replace(LEVEL, doc="A preset of size and look, which other parameters override."),
        replace(WIDTH, doc=f"Cells across. The maze has at most {MOST_PICTURE_CELLS:,}."),
        replace(
            SHAPE,
            label=N_("Hidden picture"),
            values=Choice({name: each.label for name, each in OUTLINES.items()}, "thumbnails"),
            section=Section.MAIN,
            doc="The outline that the solution fills, unless `text` or `mask` is given. "
            "Without it, each later maze of a pack hides another.",
            kept=True,
            tells_answer=True,
        ),
        replace(
            TEXT,
            section=Section.MAIN,
            doc="The letters that the solution fills.",
            tells_answer=True,
        ),
        replace(CASE, section=Section.MAIN),
        replace(MASK, section=Section.MAIN, doc="The picture, from `POST /api/v1/mask`."),
    ],
    bounds=dict.fromkeys(("width", "height"), range(SMALLEST_SIDE, SIDE.most + 1)),
    cannot=dict.fromkeys(
        _ABOUT_CARVING, N_("A hidden picture is built around its route. Leave this out.")
    ),
    suggests=_size_and_shape,
    check=_check,
)
