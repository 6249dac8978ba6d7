"""The options that decide which cells there are."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from math import isqrt
from typing import Any

from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.lettering import STROKE, lettering
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.core.masks.packing import unpack
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.scene import SCENE, WITHOUT_SCENE
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape_values import BlockLetters, Letters, Packed
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

SIDE = Whole(2, 500)
MOST_LETTERS, FEWEST_RINGS = 12, 2
MOST_TILES = 100_000  # on any grid but the square one, whose cells are far cheaper
THINNEST_STROKE, USUAL_STROKE = 2, 3  # of a letter, in cells
WIDEST_USUAL_TEXT = 120  # in cells
_DECIDE_SIZE = ("level", "rings", "text", "mask")


Size = tuple[int, int]

WIDTH = Option(
    "width",
    SIDE,
    default=20,
    code=0,
    label=N_("Width"),
    section=Section.SIZE,
    doc="Cells across.",
    follows=_DECIDE_SIZE,
)
HEIGHT = Option(
    "height",
    SIDE,
    default=20,
    code=1,
    label=N_("Height"),
    section=Section.SIZE,
    doc="Cells down.",
    follows=_DECIDE_SIZE,
)
GRID = Option(
    "grid",
    Choice({name: grid.label for name, grid in GRIDS.items()}, widget="thumbnails"),
    default="square",
    code=10,
    label=N_("Cells"),
    section=Section.SHAPE,
    doc="The cells' shape. A size gives about the same proportions and cells on each.",
)
RINGS = Option[int | None](
    "rings",
    Whole(FEWEST_RINGS, 170),
    default=None,
    code=Uncoded.OWN_FIELD,
    label=N_("Rings"),
    section=Section.SHAPE,
    doc="The polar grid's size, in place of `width` and `height`.",
    blank=N_("Automatic"),
    only_with={"grid": ["polar"]},
    follows=("width", "height"),
)
SHAPE = Option(
    "shape",
    Choice(
        {"rectangle": N_("Rectangle")} | {key: each.label for key, each in OUTLINES.items()},
        widget="thumbnails",
    ),
    default="rectangle",
    code=11,
    label=N_("Outline"),
    section=Section.SHAPE,
    doc="The maze's outline, as large as fits `width` by `height`.",
    follows=("scene", "text", "mask"),
)
TEXT = Option[str | None](
    "text",
    Letters(MOST_LETTERS),
    default=None,
    code=12,
    label=N_("Or a name or number"),
    section=Section.SHAPE,
    doc="The maze takes the shape of these letters. The size follows them unless given.",
    follows=("scene", "shape", "mask"),
)
CASE = Option(
    "letters",
    Choice({"as-typed": N_("As typed"), "capitals": N_("All capitals")}),
    default="as-typed",
    code=28,
    label=N_("Letters"),
    section=Section.SHAPE,
    doc="The case of `text`, and of a class set's initials and first names.",
    matters=lambda options: any(map(options.values.get, ("text", "initials", "first_names"))),
    kept=True,
)
MASK = Option[str | None](
    "mask",
    Packed(),
    default=None,
    code=13,
    label=N_("Or your own picture"),
    section=Section.SHAPE,
    doc="The shape of a picture, from `POST /api/v1/mask`. The size follows it unless given.",
    follows=("scene", "shape", "text"),
)
LOGO = Option[str | None](
    "logo",
    BlockLetters(MOST_LETTERS),
    default=None,
    code=14,
    label=N_("Block letters in the middle"),
    section=Section.TWISTS,
    doc="Short text as closed cells in the middle.",
    only_with=WITHOUT_SCENE,
)


def drawn_text(options: Options) -> str | None:
    text = options[TEXT]
    return text.upper() if text and options[CASE] == "capitals" else text


def with_text(given: ByName, text: str) -> ByName:
    """`given`, with letters in place of any other shape."""
    return given | {"text": text, "shape": "rectangle", "mask": None, "scene": None}


def as_drawn(options: Options) -> Options:
    """With the same letters, said in one way only, so that one puzzle has one code."""
    if CASE.name not in options.values:
        return options
    text = drawn_text(options)
    case = "as-typed" if text and text != text.upper() else options.schema.usual(options)[CASE.name]
    return options.patched(text=text, letters=case)


def cell_count(options: Options) -> int:
    """About how many cells are built, before any are cut away."""
    width, height = size_of(options)
    return (
        width**2 + height**2 if is_cut(options) and GRIDS[options[GRID]].cover else width * height
    )


def size_of(options: Options) -> Size:
    return options[WIDTH], options[HEIGHT]


def sized(size: Iterable[int]) -> ByName:
    return dict(zip(("width", "height"), size, strict=True))


def has_usual_size(options: Options) -> bool:
    """Whether it is the size that the level and the shape suggest. A code cannot say who set it."""
    unsized = Options(options.schema, options.values | {RINGS.name: None}, frozenset())
    return sized(size_of(options)).items() <= options.schema.usual(unsized).items()


def is_cut(options: Options) -> bool:
    return bool(_figures(options))


def _figures(options: Options) -> list[str]:
    """The options that are set to cut the grid to a shape."""
    return [each.name for each in (SCENE, SHAPE, TEXT, MASK) if options[each] != each.default]


def is_rectangle(options: Options) -> bool:
    return GRIDS[options[GRID]].has_columns and not (is_cut(options) or options[LOGO])


def least_size(options: Options) -> Size:
    if not (text := drawn_text(options)):
        return SIDE.least, SIDE.least
    width, height = lettering(text).size
    return width * THINNEST_STROKE // STROKE, height * THINNEST_STROKE // STROKE


def side_for_rings(rings: int) -> int:
    """That of the square with the disc's area."""
    return (rings * 17725 + 5000) // 10000


def rings_within(side: int) -> range:
    """The numbers of rings whose size is at most `side` each way."""
    return range(FEWEST_RINGS, next(n for n in count() if side_for_rings(n) > side))


def _size_to_suit(options: Options, earlier: ByName) -> ByName:
    """Rings, letters and pictures set the size. A level then says how many cells to aim for."""
    cells = earlier["width"] * earlier["height"] if "width" in earlier else None
    if rings := options[RINGS]:
        size = side_for_rings(rings), side_for_rings(rings)
    elif text := drawn_text(options):
        size = size_for(options, bitmap := lettering(text), _text_scale(bitmap, cells))
    elif picture := unpack(options[MASK] or ""):
        size = size_for(options, picture, scale_to(cells, picture) if cells else 1000)
    else:
        return {}
    return sized(size)


def size_for(options: Options, bitmap: Bitmap, scale: int) -> Size:
    """At `scale` thousandths of a cell to a pixel, or in proportion to the one given side."""
    pixels, cells = 1000, scale
    if "width" in options.given:
        pixels, cells = bitmap.width, options[WIDTH]
    elif "height" in options.given:
        pixels, cells = bitmap.height, options[HEIGHT]
    width, height = (
        min(max(-(-side * cells // pixels), SIDE.least), SIDE.most) for side in bitmap.size
    )
    return width, height


def scale_to(cells: int, bitmap: Bitmap) -> int:
    """The thousandths of a cell to a pixel at which `bitmap` covers so many `cells`."""
    return isqrt(1000**2 * cells // bitmap.area)


def _text_scale(letters: Bitmap, cells: int | None) -> int:
    """Strokes are a whole number of cells thick, so that all come out alike."""
    if cells:
        thickness = (scale_to(cells, letters) * STROKE + 500) // 1000
    else:
        thickness = min(USUAL_STROKE, WIDEST_USUAL_TEXT * STROKE // letters.width)
    return 1000 * max(thickness, THINNEST_STROKE) // STROKE


def _check(options: Options, least: Callable[[Options], Size]) -> None:
    if len(figures := _figures(options)) > 1:
        raise Refusal(
            figures[-1], N_("Choose just one: an outline, letters or a picture.")
        ).remedied_by(**{figures[-1]: None})
    if (rings := options[RINGS]) and size_of(options) != (side_for_rings(rings),) * 2:
        raise Refusal("rings", N_("Give either rings, or width and height.")).remedied_by(
            rings=None
        )
    if not GRIDS[options[GRID]].has_columns and cell_count(options) > MOST_TILES:
        message = N_("This grid goes up to {most} cells. Make the maze smaller.")
        raise Refusal("width", message, most=MOST_TILES)
    width, height = least(options)
    if options[WIDTH] < width or options[HEIGHT] < height:
        message = N_("This needs a size of at least {width}x{height}.")
        at_fault = options[WIDTH] < width and "width" in options.given
        refusal = Refusal("width" if at_fault else "height", message, width=width, height=height)
        raise refusal.remedied_by(**sized(map(max, size_of(options), (width, height))))


def shape_group(least: Callable[[Options], Size] = least_size) -> Group:
    members: list[Option[Any]] = [WIDTH, HEIGHT, GRID, RINGS, SHAPE, TEXT, CASE, MASK, LOGO]
    return Group(members, suggests=_size_to_suit, check=partial(_check, least=least))
