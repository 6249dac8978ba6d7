"""Posters. A sheet is laid out at an everyday size and then enlarged, words, walls and all."""

from collections.abc import Iterable
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing
from mazesheets.i18n import MM_PER_INCH
from mazesheets.layout.page import Fact, Page, margin_mm, moved
from mazesheets.layout.press import for_the_press
from mazesheets.layout.tiling import HOW_TO_JOIN, HOW_TO_PRINT, Tiling
from mazesheets.options.look import LARGE_POINTS, LARGE_PRINT
from mazesheets.options.paper import PAPER, PAPERS, is_trim, paper_sizes
from mazesheets.options.schema import Options
from mazesheets.options.tiles import TILES
from mazesheets.puzzles.puzzle import Drawable, Entry
from mazesheets.words import N_, Translate

# A poster looks like an enlarged A4. If that leaves its puzzle too little room, like an A3.
LOOKS_LIKE = PAPERS["a4"], PAPERS["a3"]


class Surface(NamedTuple):
    """What a sheet is laid out on: one page, or the tiles of a poster."""

    paper: tuple[float, float]
    zoom: float = 1  # mm on the paper for each mm of the layout
    tiling: Tiling | None = None

    @property
    def true_size(self) -> tuple[float, float]:
        return self.tiling.size if self.tiling else self.paper

    @property
    def size(self) -> tuple[float, float]:
        """In the layout's mm."""
        width, height = self.true_size
        return width / self.zoom, height / self.zoom

    @property
    def area(self) -> Box:
        """Margins grow more slowly than the paper, and tiles have their own."""
        margin = 1 if self.tiling else margin_mm(self.paper) / sqrt(self.zoom)
        return Box(0, 0, *self.size).grown(-margin)

    def holding(self, entry: Entry) -> Entry:
        """`entry` with a figure that knows how much it will be enlarged."""
        if self.zoom == 1:
            return entry
        puzzle = replace(entry.puzzle, figure=_Enlarged(entry.puzzle.figure, self.zoom))
        if refit := puzzle.refit:
            puzzle = replace(puzzle, refit=lambda *room: _Enlarged(refit(*room), self.zoom))
        if puzzle.explained:
            puzzle = replace(puzzle, explained=self.holding(entry.explained).puzzle)
        return entry._replace(puzzle=puzzle)

    def printed(self, pages: Iterable[Page], _: Translate) -> list[Page]:
        """What comes out of the printer for these pages of the layout."""
        sides = [Page(moved(page.blocks, 0, 0, self.zoom)) for page in pages]
        if self.tiling:
            sides = [tile for poster in sides for tile in self.tiling.pages(poster, _)]
        return for_the_press(sides) if is_trim(self.paper) else sides

    def facts(self, lang: str) -> list[Fact]:
        mm, unit = (MM_PER_INCH, "in") if lang == "en-US" else (10, "cm")
        width, height = (round(side / mm) for side in self.true_size)
        return [Fact(N_("Poster"), f"{width} × {height} {unit}")] if self.tiling else []

    def notes(self, _: Translate) -> list[str]:
        return [f"{_(HOW_TO_PRINT)} {_(HOW_TO_JOIN)}"] if self.tiling else []


def surfaces(options: Options) -> list[list[Surface]]:
    """For each size of words, the largest first, a surface for each way that the paper may lie."""
    tiles, papers = options[TILES], paper_sizes(options)
    if not (tiles or PAPERS[options[PAPER]].is_poster):
        return [list(map(Surface, papers))]

    def surface(paper: tuple[float, float], everyday_width: float) -> Surface:
        plain = Surface(paper, tiling=Tiling(paper, tiles) if tiles else None)
        return plain._replace(zoom=max(min(plain.size) / everyday_width, 1))

    return [[surface(paper, model.width) for paper in papers] for model in LOOKS_LIKE]


def handout_surfaces(options: Options, size: tuple[float, float] | None) -> list[Surface]:
    """`size` is that of a booklet's page. A lesson's large print is its whole page, enlarged."""
    zoom = LARGE_POINTS / 12 if options[LARGE_PRINT] else 1
    ways = [Surface(size)] if size else surfaces(options)[-1]
    return [way._replace(zoom=max(way.zoom, zoom)) for way in ways]


class _Enlarged(NamedTuple):
    figure: Drawable
    zoom: float

    @property
    def frame(self) -> Box:
        return self.figure.frame

    @property
    def corridor(self) -> float:
        return self.figure.corridor

    def least_unit_mm(self, solved: bool) -> float:
        return self.figure.least_unit_mm(solved) / self.zoom

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        """Lines grow with the poster, unless they would then choke a fine maze."""
        ample = 2 * max(self.figure.least_unit_mm(solved), self.figure.least_unit_mm(solved=False))
        return self.figure.draw(min(max(unit_mm, ample), unit_mm * self.zoom), solved)
