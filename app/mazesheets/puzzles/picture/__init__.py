"""Hidden picture: an ordinary-looking maze whose solution, coloured in, shows a shape or a word."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self

from mazesheets.collections.pack import puzzle_kind
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.core.masks.packing import pack, unpack
from mazesheets.core.masks.underlined import underlined
from mazesheets.core.rng import Rng, derived
from mazesheets.making.labelled import OneRouteOptions, check_cell_count
from mazesheets.making.shaping import Form, TooSmall, shaped
from mazesheets.making.walled import Puzzle
from mazesheets.options.schema import Option
from mazesheets.options.values import Choice
from mazesheets.puzzles.picture.figure import ShadedFigure
from mazesheets.puzzles.picture.hiding import hiding
from mazesheets.puzzles.picture.tours import square_at
from mazesheets.words import N_, Refusal

MARGIN = 2  # in cells, on every side of the picture
SIDE, SMALLEST_SIDE = 32, 12
SIDE_AT_LEVEL = {1: 20, 2: 24, 3: 28, 4: 32, 5: 36, 6: 44, 7: 52}
WIDEST_BOLD_TEXT = 23  # in strokes; longer text, or a low level, has strokes of two cells
LEAST_SHARE = 80  # of the route that lies in the picture, in percent
TOURING_WORK = 12  # for each cell, a tour takes as long as carving so many
_FIXED = (
    *("algorithm", "pick", "hunt_after", "bias", "difficulty", "grid", "rings", "logo"),
    *("start", "finish", "placement", "distances"),
)
_SHAPE = replace(
    OneRouteOptions.declared()["shape"],
    label=N_("Hidden picture"),
    values=Choice({name: each.label for name, each in OUTLINES.items()}, widget="thumbnails"),
    section="main",
    doc="The outline that the solution fills, unless `text` or `mask` is given.",
)


def _in_front(name: str, doc: str) -> Option:
    return replace(OneRouteOptions.declared()[name], section="main", doc=doc)


class PictureOptions(OneRouteOptions):
    kind: ClassVar[str] = "picture"
    most_cells: ClassVar[int] = 6400

    width: Annotated[int, OneRouteOptions.declared()["width"]] = SIDE
    height: Annotated[int, OneRouteOptions.declared()["height"]] = SIDE
    shape: Annotated[str, _SHAPE] = "heart"
    text: Annotated[str | None, _in_front("text", "The letters that the solution fills.")] = None
    mask: Annotated[str | None, _in_front("mask", "The picture, from `POST /api/v1/mask`.")] = None

    @property
    def work(self) -> int:
        # Through a broad picture, the route's end can take long to find its way out.
        return self.cell_count * (TOURING_WORK + (0 if self.text else self.cell_count // 200))

    @property
    def least_size(self) -> tuple[int, int]:
        return _around(self.text, 2) if self.text else (SMALLEST_SIDE, SMALLEST_SIDE)

    @property
    def form(self) -> Form:
        """The picture, with a cell for each block of two by two."""
        width, height = (side // 2 - MARGIN for side in (self.width, self.height))
        mask = pack(bitmap.cropped()) if (bitmap := unpack(self.mask or "")) else None
        return Form("square", width, height, self.shape, self.text, mask, is_underlined=True)

    def applies(self, name: str) -> bool:
        return name not in _FIXED and super().applies(name)

    def implied(self) -> dict[str, Any]:
        side = SIDE_AT_LEVEL[self.level] if self.level else SIDE
        size = side, side
        if self.text:
            is_short = underlined(self.text).width <= WIDEST_BOLD_TEXT
            size = _around(self.text, 4 if is_short and side >= SIDE else 2)
        fixed = {name: self.defaults()[name] for name in ("algorithm", "difficulty")}
        hidden = {"shape": "rectangle"} if self.text or self.mask else {}
        return super().implied() | fixed | hidden | {"width": size[0], "height": size[1]}

    def settled(self) -> Self:
        for name in _FIXED:
            if getattr(self, name) != self.defaults()[name]:
                message = N_("A hidden picture is built around its route. Leave this out.")
                raise Refusal(name, message)
        if not self.is_cut:
            raise Refusal("shape", N_("Choose an outline, letters or a picture to hide."))
        check_cell_count(self)
        return super().settled()


def _around(text: str, cells_to_a_stroke: int) -> tuple[int, int]:
    width, height = (side * cells_to_a_stroke for side in underlined(text).size)
    return width + 2 * MARGIN, height + 2 * MARGIN


def puzzle(options: PictureOptions) -> Puzzle:
    _ = options.translate
    grid = shaped(Form("square", options.width, options.height, "rectangle", None, None)).grid
    try:
        half = shaped(options.form)
    except TooSmall:
        raise _too_small() from None
    corners = {
        (x, y): int((MARGIN + 2 * y) * options.width + MARGIN + 2 * x) for x, y in half.grid.centres
    }
    maze = hiding(grid, corners.values(), Rng(derived(options.seed_number, "hiding")))
    blocks = (square_at(grid, corner) for at, corner in corners.items() if at not in half.joins)
    picture = sorted(cell for block in blocks for cell in block)
    made = Puzzle(
        options,
        ShadedFigure(maze, options.look),
        options.title or _("Hidden picture"),
        options.instructions or _("Find the way through, then colour in every cell on it."),
        more_data={"algorithm": None, "picture": picture},
    )
    if 100 * len(picture) < LEAST_SHARE * len(made.route or ()):
        raise _too_small()
    return made


def _too_small() -> TooSmall:
    message = N_(
        "Too little of the route would lie in this picture. Use a larger maze in the picture’s "
        "proportions, or a bolder picture."
    )
    return TooSmall("width", message)


PICTURE = puzzle_kind(
    PictureOptions,
    puzzle,
    label=N_("Hidden picture"),
    summary=N_("Colour in the route, and a picture appears."),
    starter={},
    sample="size=24&solution=true&seed=3",
)
