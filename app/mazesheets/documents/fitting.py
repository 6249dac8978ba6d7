"""Whether a puzzle is too fine for its paper, and which changes would alter that."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from mazesheets.core.maze import Maze
from mazesheets.documents.batch import Batch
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
from mazesheets.options.schema import ByName, Options
from mazesheets.options.shape import FEWEST_RINGS, GRID, HEIGHT, RINGS, WIDTH, size_of, sized
from mazesheets.options.story import FRAME
from mazesheets.puzzles.common.shaping import Blueprint, TooSmall, shaped
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

Fit = Callable[[Options], float]  # makes the puzzle and lays it out; under 1, it is too small
Obstacles = dict[tuple[str, object], str]  # the reason, by an option's name and one of its choices

SPARE = 1.06  # another seed may put a door, and its arrow, on another side
GUESSES = 4  # at a size, before halving: a fit that the other side decides tells nothing
_EVERYDAY_PAPERS = "a4", "letter"  # these are never withheld for a mere doubt
_OF_LAYOUT: list[Option[Any]] = [PER_PAGE, ANSWERS_PER_PAGE, ORIENTATION, LARGE_PRINT]
# The least missed first.
_TAKE_ROOM: list[Option[Any]] = [
    *(ORIENTATION, LARGE_PRINT, STYLE, QR, FRAME, INSTRUCTIONS, TITLE, THEME, GRID),
]
_AMERICAN_PAPERS = "letter", "legal", "tabloid"


class TooDense(Misfit):
    """The figure is fine as an SVG, but not on this paper."""


def could_fit(options: Options, sizing: Sizing | None) -> bool:
    """What could not fit even on bare paper is never carved."""
    return not sizing or _room_on_paper(options, sizing) >= 1


def without_search(options: Options) -> Options:
    """Any maze of the size will do to try a layout, so none is chosen for its difficulty."""
    return options.patched(difficulty="none")


def sample_of(kind: Kind, options: Options) -> Entry:
    return kind.entry(without_search(options))


def samples(batch: Batch) -> Batch:
    """One puzzle of each level and size."""
    firsts = batch.only(batch.firsts())
    each = list(map(without_search, firsts.each))
    return replace(firsts, each=each, options=batch.options.patched(to_level=None))


def fit_of(entry: Entry, total: int, site: Site) -> float:
    """Under 1, it would be too small in a document of `total` puzzles with its options."""
    numbered = entry._replace(number=1 if total > 1 and not entry.name else None)
    return Planner(entry.options, total, site).layout([numbered]).fit


def too_dense(options: Options, own: Options, sizing: Sizing | None, fit: Fit) -> TooDense:
    """For a document's `options`, where the puzzle with `own` is the one that does not fit."""
    paper = PAPERS[options[PAPER]]
    is_sized = bool(options.given & {"width", "height", "rings"})
    smaller = _smaller(options, own, sizing, fit) if sizing else ()
    fewer = [
        setting(share, many)
        for share in (ANSWERS_PER_PAGE, PER_PAGE)
        for many in reversed(SHARES)
        if many < (options[share] or 1)
    ]
    larger = [
        Change({PAPER.name: name}, is_last_resort=name != PAPER.default)  # few schools have them
        for name, other in sorted(PAPERS.items(), key=lambda each: each[1].height)
        if other.height > paper.height and not other.is_trim
        if name not in _AMERICAN_PAPERS or options[PAPER] in _AMERICAN_PAPERS
    ]
    plainer = resetting(options, *_TAKE_ROOM)
    message = N_("This would be too small to use on {paper} paper.")
    refusal = TooDense(PAPER.name, message, paper=paper.label)
    if is_sized:  # what the user set is blamed first
        return refusal.mended_by(smaller, fewer, plainer, larger)
    return refusal.mended_by(fewer, plainer, larger, smaller)


def _room_on_paper(options: Options, sizing: Sizing) -> float:
    """The most that its `fit` could be."""
    short, long = sorted(Blueprint.of(options).extent())
    sizes = (surface.true_size for surface in surfaces(options)[0])
    scale = max(min(max(size) / long, min(size) / short) for size in sizes)
    return scale / sizing.smallest_cell_mm


def _smaller(options: Options, own: Options, sizing: Sizing, fit: Fit) -> Iterator[Change]:
    """The largest size that fits. Moved ends go, as they may lie outside it."""
    asked, least = size_of(own), sizing.least(own)
    ends = {name: None for name in ("start", "finish") if own.values.get(name) is not None}

    def fit_with(changes: ByName) -> float:
        trial = own.as_if_given(**changes, **ends)
        return room if (room := _room_on_paper(trial, sizing)) < 1 else fit(trial)

    def cut_to(length: int) -> ByName:
        return sized(max(low, min(side, length)) for low, side in zip(least, asked, strict=True))

    if rings := own[RINGS]:
        if fewer := _most(lambda n: fit_with({"rings": n}), FEWEST_RINGS, rings - 1):
            yield Change({"rings": fewer} | ends)
        return
    longest = max(Blueprint.of(own).extent())
    if not (length := _most(lambda n: fit_with(cut_to(n)), max(least), longest - 1)):
        return
    size = cut_to(length)
    if not options.given & size.keys():  # the fault is shown at the field that decided the size
        cause = next((name for name in ("text", "mask") if name in options.given), "width")
        yield Change(size | ends, Refusal(cause, N_("Make the size {width}x{height}."), **size))
        return

    def grown(side: str) -> int:
        most = _most(lambda n: fit_with(size | {side: n}), size[side] + 1, own.values[side])
        return most or size[side]

    for side in ("width", "height") if own[WIDTH] > own[HEIGHT] else ("height", "width"):
        size[side] = grown(side)
    blamed, message = "width", N_("The largest size that fits is {width}x{height}.")
    if size["height"] == own[HEIGHT]:
        message = N_("At this height, the largest size that fits is {width}x{height}.")
    elif size["width"] == own[WIDTH]:
        message = N_("At this width, the largest size that fits is {width}x{height}.")
        blamed = "height"
    yield Change(size | ends, Refusal(blamed, message, **size))


def _most(fit_at: Callable[[int], float], least: int, most: int) -> int | None:
    """The greatest length that fits. Each fit tells about how far off its length is."""
    found, length, tries = None, most, count(1)
    with suppress(Refusal):  # at some size, there is no room for its words or its shape
        while least <= most:
            if (share := fit_at(length)) >= 1:
                found, least = length, length + 1
            else:
                most = length - 1
            guess = int(length * share) if next(tries) <= GUESSES else (least + most) // 2
            length = min(max(guess, least), most)
    return found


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
