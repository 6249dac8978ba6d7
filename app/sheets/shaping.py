"""From options to a grid."""

from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from app.maze.grid import Grid
from app.maze.grids import GRIDS
from app.maze.masks.bitmap import Bitmap
from app.maze.masks.blocks import block_text
from app.maze.masks.cutting import cut
from app.maze.masks.islands import bridges, islands
from app.maze.masks.lettering import lettering
from app.maze.masks.logo import stamped
from app.maze.masks.outlines import outline
from app.maze.masks.packing import unpack
from app.options.shape import ShapeOptions
from app.words import N_, Refusal

CACHED_CELLS = 100_000  # about 100 MB
SPECK = 3  # an island of no more cells is dropped, unless it is part of a letter
LARGEST_LOGO_SEARCH = 150


class Shaped(NamedTuple):
    grid: Grid
    islands_joined: int = 0
    specks_dropped: int = 0


class Form(NamedTuple):
    """All that decides a grid."""

    grid: str
    width: int
    height: int
    shape: str
    text: str | None
    mask: str | None
    logo: str | None

    @classmethod
    def of(cls, options: ShapeOptions) -> "Form":
        return cls(*(getattr(options, name) for name in cls._fields))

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
            return lettering(self.text)
        if self.mask:
            return unpack(self.mask)
        return None if self.shape == "rectangle" else outline(self.shape)


class TooSmall(Refusal):
    """The size leaves no room for the shape or the logo."""


@cached(LRUCache(CACHED_CELLS, getsizeof=lambda shaped: len(shaped.grid) + 50), lock=Lock())
def shaped(form: Form) -> Shaped:
    if result := _with_logo(form):
        return result
    width, height = _size_for_logo(form)
    message = N_("There is no room for these block letters. They need a size of {width}x{height}.")
    raise TooSmall("logo", message, width=width, height=height)


def _cut_out(form: Form) -> Shaped:
    kind, bitmap = GRIDS[form.grid], form.bitmap()
    if bitmap is None:
        return Shaped(kind.build(form.width, form.height))
    whole = (kind.cover or kind.build)(form.width, form.height)
    pieces = islands(whole, bitmap.cells_fitted(whole, form.width, form.height))
    kept = [piece for piece in pieces if form.text or len(piece) > SPECK]
    if not kept:
        raise TooSmall("width", N_("At this size too little is left of the shape. Make it larger."))
    cells = bridges(whole, kept).union(*kept)
    grid = cut(whole, cells, lean=form.lean)
    return Shaped(grid, len(kept) - 1, len(pieces) - len(kept))


def _with_logo(form: Form) -> Shaped | None:
    plain = _cut_out(form)
    if not form.logo:
        return plain
    grid = stamped(plain.grid, block_text(form.logo), form.logo_scale, form.lean)
    return plain._replace(grid=grid) if grid else None


def _size_for_logo(form: Form) -> tuple[int, int]:
    """A size that is tried and works: the present one, grown where it is too small."""
    width, height = (side * form.logo_scale + 2 for side in block_text(form.logo or "").size)
    while max(width, height) <= LARGEST_LOGO_SEARCH:
        trial = form._replace(width=max(form.width, width), height=max(form.height, height))
        with suppress(TooSmall):
            if trial != form and _with_logo(trial):
                return trial.width, trial.height
        width, height = width + 1 + width // 6, height + 1 + height // 6
        if form.bitmap() or GRIDS[form.grid].cover:  # a shape grows only with its shorter side
            width = height = max(width, height)
    raise Refusal("logo", N_("This shape has no room for these block letters in its middle."))
