"""From options to a grid."""

from collections.abc import Iterator, Set
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from mazesheets.core.grid import Grid, Point
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.bitmap import Bitmap
from mazesheets.core.masks.blocks import block_text
from mazesheets.core.masks.cutting import cut
from mazesheets.core.masks.islands import bridges, holes, islands
from mazesheets.core.masks.lettering import lettering
from mazesheets.core.masks.logo import stamped
from mazesheets.core.masks.outlines import outline
from mazesheets.core.masks.packing import unpack
from mazesheets.core.masks.underlined import underlined
from mazesheets.options.shape import ShapeOptions
from mazesheets.words import N_, Refusal

CACHED_CELLS = 100_000  # about 100 MB
SPECK = 3  # an island of no more cells is dropped, unless it is part of a letter
LARGEST_TRIAL = 120 * 120  # in cells, when looking for a size that works


class Shaped(NamedTuple):
    grid: Grid
    islands_joined: int = 0
    specks_dropped: int = 0
    joins: Set[Point] = frozenset()  # the centres of the cells that join the islands


class Form(NamedTuple):
    """All that decides a grid."""

    grid: str
    width: int
    height: int
    shape: str
    text: str | None
    mask: str | None
    logo: str | None = None
    is_underlined: bool = False

    @classmethod
    def of(cls, options: ShapeOptions) -> "Form":
        return cls(
            options.grid,
            options.width,
            options.height,
            options.shape,
            options.text,
            options.mask,
            options.logo,
        )

    @property
    def lean(self) -> int:
        """Letters are read from left to right, whatever their height."""
        return 100 if self.text else 1

    @property
    def logo_scale(self) -> int:
        """Cells that are not square follow a letter's pixels only roughly."""
        return 1 if GRIDS[self.grid].has_columns else 2

    def bitmap(self) -> Bitmap | None:
        if self.text:
            return (underlined if self.is_underlined else lettering)(self.text)
        if self.mask:
            return unpack(self.mask)
        return None if self.shape == "rectangle" else outline(self.shape)

    def extent(self) -> tuple[int, int]:
        """The part of its width and height that the shape takes up."""
        across, down = bitmap.size if (bitmap := self.bitmap()) else (self.width, self.height)
        return (
            min(self.width, -(-self.height * across // down)),
            min(self.height, -(-self.width * down // across)),
        )


class TooSmall(Refusal):
    """The size leaves no room for the shape or the logo."""


@cached(LRUCache(CACHED_CELLS, getsizeof=lambda shaped: len(shaped.grid) + 50), lock=Lock())
def shaped(form: Form) -> Shaped:
    if result := _attempt(form):
        return result
    size = next((trial for trial in _larger(form) if _attempt(trial)), None)
    if size and form.logo:
        message = N_(
            "There is no room for these block letters. They need a size of {width}x{height}."
        )
        raise TooSmall("logo", message, width=size.width, height=size.height)
    if size:
        message = N_("At this size too little is left of the shape. Try {width}x{height}.")
        raise TooSmall("width", message, width=size.width, height=size.height)
    if form.logo:
        raise TooSmall("logo", N_("This shape has no room for these block letters in its middle."))
    raise TooSmall("width", N_("At this size too little is left of the shape. Make it larger."))


def _attempt(form: Form) -> Shaped | None:
    plain = _cut_out(form)
    if not (plain and form.logo):
        return plain
    grid = stamped(plain.grid, block_text(form.logo), form.logo_scale, form.lean)
    return plain._replace(grid=grid) if grid else None


def _cut_out(form: Form) -> Shaped | None:
    kind, bitmap = GRIDS[form.grid], form.bitmap()
    if bitmap is None:
        return Shaped(kind.build(form.width, form.height))
    whole = (kind.cover or kind.build)(form.width, form.height)
    pieces = islands(whole, bitmap.cells_fitted(whole, form.width, form.height))
    kept = [piece for piece in pieces if form.text or len(piece) > SPECK]
    if not kept:
        return None
    joins = bridges(whole, kept)
    cells = joins.union(*kept)
    # Left white, an outline's eyes and windows would be lost among its corridors.
    solid = holes(whole, cells) if form.shape != "rectangle" else []
    counts = len(kept) - 1, len(pieces) - len(kept)
    return Shaped(cut(whole, cells, solid, form.lean), *counts, {whole.centres[c] for c in joins})


def _larger(form: Form) -> Iterator[Form]:
    """Ever larger sizes, starting with the least that leaves a cell all round the logo."""
    width, height = block_text(form.logo).size if form.logo else (1, 1)
    width, height = width * form.logo_scale + 2, height * form.logo_scale + 2
    if form.bitmap() or GRIDS[form.grid].cover:  # these grow only when both sides do
        width = height = max(width, height)
    while max(form.width, width) * max(form.height, height) <= LARGEST_TRIAL:
        if width > form.width or height > form.height:
            yield form._replace(width=max(form.width, width), height=max(form.height, height))
        width, height = width + 1 + width // 8, height + 1 + height // 8
