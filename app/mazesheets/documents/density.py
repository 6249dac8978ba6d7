"""Refusing a puzzle that is too fine for its paper, with the one change that would make it fit."""

from collections.abc import Callable, Iterator
from typing import Any

from mazesheets.core.grids.polar import rings_for
from mazesheets.documents.poster import surfaces
from mazesheets.options.look import LARGE_PRINT, STYLE, THEME
from mazesheets.options.option import Option
from mazesheets.options.pages import ANSWERS_PER_PAGE, PER_PAGE, QR, SHARES
from mazesheets.options.paper import INSTRUCTIONS, ORIENTATION, PAPER, PAPERS, TITLE
from mazesheets.options.schema import Options
from mazesheets.options.shape import (
    GRID,
    LOGO,
    MASK,
    RINGS,
    SHAPE,
    TEXT,
    size_of,
    sized,
)
from mazesheets.puzzles.common.shaping import Blueprint
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.words import N_, Refusal

Fit = Callable[[Options], float]  # makes the puzzle and lays it out; under 1, it is too small


class TooDense(Refusal):
    """The figure is fine as an SVG, but not on this paper."""


# Those that take room from a figure, the least missed first.
_TAKE_ROOM: list[Option[Any]] = [
    *(ORIENTATION, LARGE_PRINT, STYLE, QR, INSTRUCTIONS, TITLE, THEME),
    *(GRID, LOGO, TEXT, MASK, SHAPE),
]


def check_density(options: Options, sizing: Sizing | None, fit: Fit) -> None:
    """Refuse `options` if the puzzle is too fine to print. The advice has been tried."""
    if could_fit(options, sizing) and fit(options) >= 1:
        return

    def works(refusal: Refusal) -> bool:
        try:
            trial = options.as_if_given(**refusal.remedy)
            return could_fit(trial, sizing) and fit(trial) >= 1
        except Refusal:
            return False

    message = N_("That would be too small to use. Choose larger paper, or fewer to a page.")
    raise next(filter(works, _remedies(options, sizing, fit)), TooDense("paper", message))


def _remedies(options: Options, sizing: Sizing | None, fit: Fit) -> Iterator[TooDense]:
    """What she set herself comes first."""
    has_size = bool(options.given & {"width", "height", "rings"})
    if sizing and has_size:
        yield from _smaller(options, sizing, fit)
    for share in ANSWERS_PER_PAGE, PER_PAGE:
        for fewer in (count for count in SHARES[::-1] if count < (options[share] or 1)):
            message = N_("So many to a page would be too small to use. Choose {count}.")
            yield TooDense(share.name, message, count=fewer).remedied_by(**{share.name: fewer})
    chosen = options.parameters()
    for name in (option.name for option in _TAKE_ROOM if option.name in chosen):
        message = N_(
            "With this the puzzle would be too small to use on {paper} paper. Leave it out."
        )
        if name in (TEXT.name, LOGO.name):
            message = N_("These would be too fine on {paper} paper. Use fewer letters, or none.")
        refusal = TooDense(name, message, paper=PAPERS[options[PAPER]].label)
        yield refusal.remedied_by(**{name: None})
    larger = _larger_paper(options)
    yield from (each for each in larger if each.remedy["paper"] == PAPER.default)
    if sizing and not has_size:
        yield from _smaller(options, sizing, fit)
    yield from larger


def _larger_paper(options: Options) -> list[TooDense]:
    message = N_("The puzzle would be too small to use on this paper. Choose {paper}.")
    return [
        TooDense("paper", message, paper=paper.label).remedied_by(paper=name)
        for name, paper in sorted(PAPERS.items(), key=lambda each: each[1].height)
        if paper.height > PAPERS[options[PAPER]].height and not paper.is_trim
    ]


def could_fit(options: Options, sizing: Sizing | None) -> bool:
    """What could not fit even on bare paper is never carved."""
    return not sizing or _longest_on_paper(options, sizing) >= max(Blueprint.of(options).extent())


def _longest_on_paper(options: Options, sizing: Sizing) -> int:
    short, long = sorted(Blueprint.of(options).extent())
    sizes = (surface.true_size for surface in surfaces(options)[0])
    longest_mm = max(min(max(size), min(size) * long / short) for size in sizes)
    return int(longest_mm / sizing.smallest_cell_mm)


def _smaller(options: Options, sizing: Sizing, fit: Fit) -> Iterator[TooDense]:
    length = min(_longest_on_paper(options, sizing), max(Blueprint.of(options).extent()) - 1)
    try:
        largest = _largest(options, length, sizing, fit)
    except Refusal:
        return
    if not largest:
        return
    paper, size = PAPERS[options[PAPER]].label, sized(size_of(largest))
    if options[RINGS]:
        rings = rings_for(*size_of(largest)) - 1
        message = N_("So many rings would be too fine on {paper} paper. Use {rings}.")
        yield TooDense("rings", message, paper=paper, rings=rings).remedied_by(rings=rings)
    message = N_(
        "The corridors would be under 1 mm wide on {paper} paper. The largest size that fits "
        "is {width}x{height}. Use that, larger paper, fewer to a page, or the SVG."
    )
    if sizing.smallest_cell_mm > 1:
        message = N_(
            "The labels would be under 11 points on {paper} paper. The largest size that fits "
            "is {width}x{height}. Use that, larger paper, or fewer to a page."
        )
    ends = dict.fromkeys(options.given & {"start", "finish"})
    yield TooDense("width", message, paper=paper, **size).remedied_by(**size, **ends)


def _largest(options: Options, length: int, sizing: Sizing, fit: Fit) -> Options | None:
    """In the same proportions, searching from a longer side of `length`."""
    extent, least = Blueprint.of(options).extent(), sizing.least(options)
    long, shortest = max(extent), max(least)

    def resized(length: int) -> Options:
        width, height = map(max, least, (side * length // long for side in extent))
        return options.patched(width=width, height=height, start=None, finish=None, logo=None)

    length = max(length, shortest)
    while (share := fit(resized(length))) < 1:
        if length == shortest:
            return None
        length = max(shortest, int(length * max(share, 0.5)))
    while length + 1 < long and fit(resized(length + 1)) >= 1:
        length += 1
    return resized(length)
