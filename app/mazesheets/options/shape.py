"""The options that decide which cells there are."""

from math import isqrt
from typing import Annotated, Any, Self

from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.blocks import BLOCKS
from mazesheets.core.masks.lettering import LETTERS, STROKE, lettering
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.core.masks.packing import unpack
from mazesheets.options.schema import Group, Option
from mazesheets.options.shape_values import Letters, Packed
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

SIDE = Whole(2, 500)
MOST_LETTERS = 12
MOST_TILES = 100_000  # on any grid but the square one, whose cells are far cheaper
THINNEST_STROKE, USUAL_STROKE = 2, 3  # of a letter, in cells
WIDEST_USUAL_TEXT = 120  # in cells
_FIGURES = ("shape", "text", "mask")
_SIZERS = ("level", "rings", "text", "mask")


class ShapeOptions(Group):
    width: Annotated[int, Option(N_("Width"), SIDE, "size", "Cells across.", follows=_SIZERS)] = 20
    height: Annotated[int, Option(N_("Height"), SIDE, "size", "Cells down.", follows=_SIZERS)] = 20
    grid: Annotated[
        str,
        Option(
            N_("Cells"),
            Choice({name: grid.label for name, grid in GRIDS.items()}, widget="thumbnails"),
            "shape",
            "The cells' shape. A size gives about the same proportions and cells on each.",
        ),
    ] = "square"
    rings: Annotated[
        int | None,
        Option(
            N_("Rings"),
            Whole(2, 170),
            "shape",
            "The polar grid's size, in place of `width` and `height`.",
            blank=N_("Automatic"),
            only_with={"grid": ["polar"]},
            follows=("width", "height"),
        ),
    ] = None
    shape: Annotated[
        str,
        Option(
            N_("Outline"),
            Choice(
                {"rectangle": N_("Rectangle")}
                | {key: each.label for key, each in OUTLINES.items()},
                widget="thumbnails",
            ),
            "shape",
            "The maze's outline, as large as fits `width` by `height`.",
            follows=("text", "mask"),
        ),
    ] = "rectangle"
    text: Annotated[
        str | None,
        Option(
            N_("Or a name or number"),
            Letters(MOST_LETTERS, LETTERS),
            "shape",
            "The maze takes the shape of these letters. The size follows them unless given.",
            follows=("shape", "mask"),
        ),
    ] = None
    mask: Annotated[
        str | None,
        Option(
            N_("Or your own picture"),
            Packed(),
            "shape",
            "The shape of a picture, from `POST /api/v1/mask`. The size follows it unless given.",
            follows=("shape", "text"),
        ),
    ] = None
    logo: Annotated[
        str | None,
        Option(
            N_("Block letters in the middle"),
            Letters(MOST_LETTERS, BLOCKS),
            "twists",
            "Short text as closed cells in the middle.",
        ),
    ] = None

    @property
    def cell_count(self) -> int:
        """About how many cells are built, before any are cut away."""
        if self.is_cut and GRIDS[self.grid].cover:
            return self.width**2 + self.height**2
        return self.width * self.height

    @property
    def is_cut(self) -> bool:
        return bool(self.shape != "rectangle" or self.text or self.mask)

    @property
    def is_rectangle(self) -> bool:
        return GRIDS[self.grid].has_columns and not (self.is_cut or self.logo)

    @property
    def least_size(self) -> tuple[int, int]:
        if not self.text:
            return SIDE.least, SIDE.least
        width, height = lettering(self.text).size
        return width * THINNEST_STROKE // STROKE, height * THINNEST_STROKE // STROKE

    def implied(self) -> dict[str, Any]:
        preset = super().implied()
        cells = preset["width"] * preset["height"] if "width" in preset else None
        if self.rings:
            side = (self.rings * 17725 + 5000) // 10000  # the square as large as the disc
            size = side, side
        elif self.text:
            size = self._size_for(bitmap := lettering(self.text), _text_scale(bitmap, cells))
        elif self.mask and (picture := unpack(self.mask)):
            size = self._size_for(picture, _scale_to(cells, picture) if cells else 1000)
        else:
            return preset
        width, height = (min(max(side, SIDE.least), SIDE.most) for side in size)
        return preset | {"width": width, "height": height}

    def _size_for(self, bitmap: Bitmap, scale: int) -> tuple[int, int]:
        """At `scale` thousandths of a cell to a pixel, or in proportion to the one given side."""
        pixels, cells = 1000, scale
        if "width" in self.model_fields_set:
            pixels, cells = bitmap.width, self.width
        elif "height" in self.model_fields_set:
            pixels, cells = bitmap.height, self.height
        return -(-bitmap.width * cells // pixels), -(-bitmap.height * cells // pixels)

    def settled(self) -> Self:
        if len(figures := [n for n in _FIGURES if getattr(self, n) not in (None, "rectangle")]) > 1:
            raise Refusal(figures[-1], N_("Choose just one: an outline, letters or a picture."))
        if self.rings and (self.width, self.height) != (self.implied()["width"],) * 2:
            raise Refusal("rings", N_("Give either rings, or width and height."))
        if not GRIDS[self.grid].has_columns and self.cell_count > MOST_TILES:
            message = N_("This grid goes up to {most} cells. Make the maze smaller.")
            raise Refusal("width", message, most=MOST_TILES)
        width, height = self.least_size
        if self.width < width or self.height < height:
            message = N_("This needs a size of at least {width}x{height}.")
            at_fault = self.width < width and "width" in self.model_fields_set
            raise Refusal("width" if at_fault else "height", message, width=width, height=height)
        return super().settled()


def _scale_to(cells: int, bitmap: Bitmap) -> int:
    """The thousandths of a cell to a pixel at which `bitmap` covers so many `cells`."""
    return isqrt(1000**2 * cells // bitmap.area)


def _text_scale(letters: Bitmap, cells: int | None) -> int:
    """Strokes are a whole number of cells thick, so that all come out alike."""
    if cells:
        thickness = (_scale_to(cells, letters) * STROKE + 500) // 1000
    else:
        thickness = min(USUAL_STROKE, WIDEST_USUAL_TEXT * STROKE // letters.width)
    return 1000 * max(thickness, THINNEST_STROKE) // STROKE
