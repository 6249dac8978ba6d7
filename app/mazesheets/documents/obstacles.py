"""Which choices would make a sheet too small to use, so that its form can disable them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazesheets.core.maze import Maze
from mazesheets.documents.document import fit_of, sample_of
from mazesheets.draw.labelled import LabelledFigure
from mazesheets.layout.site import Site
from mazesheets.options.look import LARGE_PRINT, STYLE, look_of
from mazesheets.options.option import Option
from mazesheets.options.pages import ANSWERS_PER_PAGE, PER_PAGE
from mazesheets.options.paper import ORIENTATION, PAPER, PAPERS
from mazesheets.options.schema import Options
from mazesheets.options.shape import GRID
from mazesheets.puzzles.common.shaping import Blueprint, TooSmall, shaped
from mazesheets.puzzles.kind import PuzzleKind
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_

Obstacles = dict[tuple[str, object], str]  # the reason, by an option's name and one of its choices

TOO_SMALL = N_("Too small to use at this size")
SPARE = 1.06  # another seed may put a door, and its arrow, on another side
_EVERYDAY_PAPERS = "a4", "letter"  # these are never withheld for a mere doubt
_OF_LAYOUT: list[Option[Any]] = [PER_PAGE, ANSWERS_PER_PAGE, ORIENTATION, LARGE_PRINT]


def obstacles(kind: PuzzleKind, options: Options, count: int, site: Site) -> Obstacles:
    """For `count` puzzles like that of `options`. One is made, and laid out in every way."""
    sample = sample_of(kind, options)
    # Only labels need so much room that a grid or a style can leave too little.
    has_labels = isinstance(sample.puzzle.figure, LabelledFigure)
    return {(PAPER.name, name): TOO_SMALL for name in _small_papers(sample, count, site)} | {
        (option.name, choice): TOO_SMALL
        for option in (*_OF_LAYOUT, *((GRID, STYLE) if has_labels else ()))
        if option.name in options.schema.options and options.applies(option.name)
        for choice in option.values.schema().get("enum", (False, True))
        if choice != options[option] and not _fits(sample, option, choice, count, site)
    }


def _small_papers(sample: Entry, count: int, site: Site) -> Iterator[str]:
    """From the smallest up: one that covers a paper that will do need not be tried."""
    ample = [PAPERS[sample.options[PAPER]]]
    for name, paper in sorted(PAPERS.items(), key=lambda each: each[1].height):
        if any(map(paper.covers, ample)):
            continue
        if _fits(sample, PAPER, name, count, site):
            ample.append(paper)
        else:
            yield name


def _fits(sample: Entry, option: Option[Any], choice: object, count: int, site: Site) -> bool:
    trial, figure = sample.options.patched(**{option.name: choice}), sample.puzzle.figure
    try:
        if option in (GRID, STYLE) and isinstance(figure, LabelledFigure):
            sample = sample._replace(puzzle=replace(sample.puzzle, figure=_uncarved(figure, trial)))
        return fit_of(sample._replace(options=trial), count, site) >= (
            1 if choice in _EVERYDAY_PAPERS else SPARE
        )
    except TooSmall:
        return True  # the size will go up


def _uncarved(figure: LabelledFigure, options: Options) -> LabelledFigure:
    """It needs as much room as any maze on the grid and in the style of `options`."""
    grid = shaped(Blueprint.of(options)).grid
    return replace(figure, maze=Maze(grid, frozenset(), grid.corners), look=look_of(options))
