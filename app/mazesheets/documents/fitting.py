"""Whether a puzzle is too fine for its paper, and which changes would alter that."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mazesheets.core.grids.polar import rings_for
from mazesheets.core.maze import Maze
from mazesheets.documents.planning import Layout, Planner
from mazesheets.documents.poster import surfaces
from mazesheets.draw.labelled import LabelledFigure
from mazesheets.layout.site import Site
from mazesheets.options.advice import Change, Misfit, resetting, setting
from mazesheets.options.level import LEVEL
from mazesheets.options.look import LARGE_PRINT, STYLE, THEME, look_of
from mazesheets.options.option import Option
from mazesheets.options.pages import ANSWERS_PER_PAGE, PER_PAGE, QR, SHARES
from mazesheets.options.paper import INSTRUCTIONS, ORIENTATION, PAPER, PAPERS, TITLE
from mazesheets.options.schema import Options
from mazesheets.options.shape import GRID, LOGO, MASK, RINGS, SHAPE, TEXT, size_of, sized
from mazesheets.options.story import FRAME
from mazesheets.puzzles.common.shaping import Blueprint, TooSmall, shaped
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

Fit = Callable[[Options], float]  # makes the puzzle and lays it out; under 1, it is too small
Obstacles = dict[tuple[str, object], str]  # the reason, by an option's name and one of its choices

SPARE = 1.06  # another seed may put a door, and its arrow, on another side
_EVERYDAY_PAPERS = "a4", "letter"  # these are never withheld for a mere doubt
_OF_LAYOUT: list[Option[Any]] = [PER_PAGE, ANSWERS_PER_PAGE, ORIENTATION, LARGE_PRINT]
# The least missed first.
_TAKE_ROOM: list[Option[Any]] = [
    *(ORIENTATION, LARGE_PRINT, STYLE, QR, FRAME, INSTRUCTIONS, TITLE, THEME),
    *(GRID, LOGO, TEXT, MASK, SHAPE),
]


class TooDense(Misfit):
    """The figure is fine as an SVG, but not on this paper."""


def could_fit(options: Options, sizing: Sizing | None) -> bool:
    """What could not fit even on bare paper is never carved."""
    return not sizing or _longest_on_paper(options, sizing) >= max(Blueprint.of(options).extent())


def without_search(options: Options) -> Options:
    """Any maze of the size will do to try a layout, so none is chosen for its difficulty."""
    return options.patched(difficulty="none")


def sample_of(kind: Kind, options: Options) -> Entry:
    return kind.entry(without_search(options))


def fit_of(entry: Entry, total: int, site: Site) -> float:
    """Under 1, it would be too small in a document of `total` puzzles with its options."""
    numbered = entry._replace(number=1 if total > 1 else None)
    return Planner(entry.options, total, site).layout([numbered]).fit


def too_dense(options: Options, own: Options, sizing: Sizing | None, fit: Fit) -> TooDense:
    """For a document's `options`, where the puzzle with `own` is the one that does not fit."""
    paper = PAPERS[options[PAPER]]
    smaller = _smaller(own, sizing, fit) if sizing else ()
    fewer = [
        setting(share, count)
        for share in (ANSWERS_PER_PAGE, PER_PAGE)
        for count in reversed(SHARES)
        if count < (options[share] or 1)
    ]
    larger = [
        setting(PAPER, name, other.label)
        for name, other in sorted(PAPERS.items(), key=lambda each: each[1].height)
        if other.height > paper.height and not other.is_trim
    ]
    usual = [change for change in larger if change.parameters[PAPER.name] == PAPER.default]
    plainer = resetting(options, *_TAKE_ROOM)
    message = N_("This would be too small to use on {paper} paper.")
    refusal = TooDense(PAPER.name, message, paper=paper.label)
    if options.given & {"width", "height", "rings"}:  # what the user set is blamed first
        return refusal.mended_by(smaller, fewer, plainer, larger)
    return refusal.mended_by(fewer, plainer, usual, smaller, larger)


def _longest_on_paper(options: Options, sizing: Sizing) -> int:
    short, long = sorted(Blueprint.of(options).extent())
    sizes = (surface.true_size for surface in surfaces(options)[0])
    longest_mm = max(min(max(size), min(size) * long / short) for size in sizes)
    return int(longest_mm / sizing.smallest_cell_mm)


def _smaller(options: Options, sizing: Sizing, fit: Fit) -> Iterator[Change]:
    largest = None
    with suppress(Refusal):
        largest = _largest(options, sizing, fit)
    if not largest:
        return
    if options[RINGS]:
        yield setting(RINGS, rings_for(*size_of(largest)) - 1)
    message = N_(
        "The largest size that fits is {width}x{height}. Use that, larger paper, or fewer to a "
        "page."
    )
    size, ends = sized(size_of(largest)), dict.fromkeys(options.given & {"start", "finish"})
    yield Change(size | ends, Refusal("width", message, **size))


def _largest(options: Options, sizing: Sizing, fit: Fit) -> Options | None:
    """The largest size that fits, in the same proportions."""
    extent, least = Blueprint.of(options).extent(), sizing.least(options)
    long, shortest = max(extent), max(least)

    def resized(length: int) -> Options:
        width, height = map(max, least, (side * length // long for side in extent))
        return options.patched(width=width, height=height, start=None, finish=None, logo=None)

    length = max(min(_longest_on_paper(options, sizing), long - 1), shortest)
    while (share := fit(resized(length))) < 1:
        if length == shortest:
            return None
        length = max(shortest, int(length * max(share, 0.5)))
    while length + 1 < long and fit(resized(length + 1)) >= 1:
        length += 1
    return resized(length)


def obstacles(layout: Layout) -> Obstacles:
    """The choices that a form should disable. The largest puzzle is laid out again with each."""
    entry = max(layout.entries, key=lambda e: (max(size_of(e.options)), e.options[LEVEL] or 0))
    options, figure = entry.options, entry.puzzle.figure

    def fits(option: Option[Any], choice: object) -> bool:
        trial = entry._replace(options=options.patched(**{option.name: choice}))
        try:
            if option in (GRID, STYLE) and isinstance(figure, LabelledFigure):
                puzzle = replace(entry.puzzle, figure=_uncarved(figure, trial.options))
                trial = trial._replace(puzzle=puzzle)
        except TooSmall:
            return True  # the size will go up
        least = 1 if choice in _EVERYDAY_PAPERS else SPARE
        return fit_of(trial, layout.planner.total, layout.planner.site) >= least

    # Only labels need so much room that a grid or a style can leave too little.
    of_labels = (GRID, STYLE) if isinstance(figure, LabelledFigure) else ()
    blocked = [
        (option.name, choice)
        for option in (*_OF_LAYOUT, *of_labels)
        if option.name in options.schema.options and options.applies(option.name)
        for choice in option.values.schema().get("enum", (False, True))
        if choice != options[option] and not fits(option, choice)
    ]
    ample = [PAPERS[options[PAPER]]]  # a paper that covers one of these need not be tried
    for name, paper in sorted(PAPERS.items(), key=lambda each: each[1].height):
        if any(map(paper.covers, ample)) or fits(PAPER, name):
            ample.append(paper)
        else:
            blocked.append((PAPER.name, name))
    return dict.fromkeys(blocked, N_("Needs a smaller puzzle"))


def _uncarved(figure: LabelledFigure, options: Options) -> LabelledFigure:
    """It needs as much room as any maze on the grid and in the style of `options`."""
    grid = shaped(Blueprint.of(options)).grid
    return replace(figure, maze=Maze(grid, frozenset(), grid.corners), look=look_of(options))
