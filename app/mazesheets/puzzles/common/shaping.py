"""From options to a grid."""

from collections.abc import Callable, Iterator, Set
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
from mazesheets.core.silhouette.clipping import Clipped, Silhouette, clipped
from mazesheets.options.advice import Misfit
from mazesheets.options.scene import silhouette_of
from mazesheets.options.schema import Options
from mazesheets.options.shape import GRID, HEIGHT, LOGO, MASK, SHAPE, WIDTH, drawn_text
from mazesheets.puzzles.common.sizing import larger_sizes
from mazesheets.words import N_

CACHED_CELLS = 100_000  # about 100 MB
SPECK = 3  # an island of no more cells is dropped, unless it is part of a letter
LARGEST_TRIAL = 120 * 120  # in cells, when looking for a size that works
TOO_LITTLE_LEFT = N_("At this size too little is left of the shape.")


class Shaped(NamedTuple):
    grid: Grid
    islands_joined: int = 0
    specks_dropped: int = 0
    joins: Set[Point] = frozenset()  # the centres of the cells that join the islands
    clipped: Clipped | None = None  # for a scene


class Blueprint(NamedTuple):
    """All that decides a grid."""

    grid: str
    width: int
    height: int
    shape: str
    text: str | None
    mask: str | None
    logo: str | None = None
    letters: Callable[[str], Bitmap] = lettering
    scene: Silhouette | None = None

    @classmethod
    def of(cls, options: Options) -> "Blueprint":
        return cls(
            options[GRID],
            options[WIDTH],
            options[HEIGHT],
            options[SHAPE],
            drawn_text(options),
            options[MASK],
            options[LOGO],
            scene=silhouette_of(options),
        )

    @property
    def x_weight(self) -> int:
        """In a word, start and finish are its leftmost and rightmost cells, however high or low."""
        return 100 if self.text else 1

    @property
    def logo_scale(self) -> int:
        """Cells that are not square follow a letter's pixels only roughly."""
        return 1 if GRIDS[self.grid].has_columns else 2

    def bitmap(self) -> Bitmap | None:
        if self.text:
            return self.letters(self.text)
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


class TooSmall(Misfit):
    """The size leaves no room. If it was not given, the puzzle takes the remedy's instead."""

    note = N_("The size went up to {width} × {height}, to make room.")  # once it is remedied


@cached(LRUCache(CACHED_CELLS, getsizeof=lambda shaped: len(shaped.grid) + 50), lock=Lock())
def shaped(blueprint: Blueprint) -> Shaped:
    if result := _attempt(blueprint):
        return result
    refusal = TooSmall("width", TOO_LITTLE_LEFT)
    if blueprint.logo:
        refusal = TooSmall("logo", N_("There is no room for these block letters."))
    if size := next((trial for trial in _roomier(blueprint) if _attempt(trial)), None):
        raise refusal.remedied_by(width=size.width, height=size.height)
    raise refusal


def _attempt(blueprint: Blueprint) -> Shaped | None:
    if blueprint.scene:
        return _clipped_to(blueprint.scene, blueprint)
    plain = _cut_out(blueprint)
    if not (plain and blueprint.logo):
        return plain
    grid = stamped(plain.grid, block_text(blueprint.logo), blueprint.logo_scale, blueprint.x_weight)
    return plain._replace(grid=grid) if grid else None


def _clipped_to(scene: Silhouette, blueprint: Blueprint) -> Shaped | None:
    found = clipped(GRIDS[blueprint.grid].build, scene, blueprint.width * blueprint.height)
    return Shaped(found.grid, clipped=found) if found else None


def _cut_out(blueprint: Blueprint) -> Shaped | None:
    kind, bitmap = GRIDS[blueprint.grid], blueprint.bitmap()
    if bitmap is None:
        return Shaped(kind.build(blueprint.width, blueprint.height))
    whole = (kind.cover or kind.build)(blueprint.width, blueprint.height)
    pieces = islands(whole, bitmap.cells_fitted(whole, blueprint.width, blueprint.height))
    kept = [piece for piece in pieces if blueprint.text or len(piece) > SPECK]
    if not kept:
        return None
    joins = bridges(whole, kept)
    cells = joins.union(*kept)
    # Left white, an outline's eyes and windows would be lost among its corridors.
    solid = holes(whole, cells) if blueprint.shape != "rectangle" else []
    counts = len(kept) - 1, len(pieces) - len(kept)
    return Shaped(
        cut(whole, cells, solid, blueprint.x_weight), *counts, {whole.centres[c] for c in joins}
    )


def _roomier(blueprint: Blueprint) -> Iterator[Blueprint]:
    """Ever larger sizes, starting with the least that leaves a cell all round the logo."""
    width, height = block_text(blueprint.logo).size if blueprint.logo else (1, 1)
    width, height = width * blueprint.logo_scale + 2, height * blueprint.logo_scale + 2
    if blueprint.bitmap() or GRIDS[blueprint.grid].cover:  # these grow only when both sides do
        width = height = max(width, height)
    for across, down in [(width, height), *larger_sizes((width, height))]:
        trial = blueprint._replace(
            width=max(blueprint.width, across), height=max(blueprint.height, down)
        )
        if trial != blueprint and trial.width * trial.height <= LARGEST_TRIAL:
            yield trial
