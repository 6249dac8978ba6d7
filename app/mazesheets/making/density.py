"""Refusing a maze that is too fine for its paper, and finding the largest that is not."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.making.shaping import Blueprint, TooSmall, shaped
from mazesheets.options.pages import ANSWERS_PER_PAGE, PER_PAGE
from mazesheets.options.paper import INSTRUCTIONS, PAPER, PAPERS
from mazesheets.options.schema import Options
from mazesheets.options.shape import LOGO, TEXT, Size, least_size, size_of, sized
from mazesheets.words import N_, Refusal

Fit = Callable[[Options], float]  # makes the puzzle and lays it out; under 1, it is too small


class Sizing(NamedTuple):
    """What it takes to find a size of some kind of puzzle that fits its paper."""

    blueprint: Callable[[Options], Blueprint] = Blueprint.of  # of the shape that is cut out
    least: Callable[[Options], Size] = least_size
    smallest_cell_mm: int = 1  # with finer cells it cannot print, so it need not even be made


class TooDense(Refusal):
    """The figure is fine as an SVG, but not on this paper."""


def check_density(options: Options, sizing: Sizing | None, fit: Fit) -> None:
    """Refuse `options` if the puzzle is too fine to print."""
    if sizing:
        _check_size(options, sizing, fit)
    elif fit(options) < 1:
        message = N_("That would be too small to use. Choose larger paper, or fewer to a page.")
        shares = (each.name for each in (PER_PAGE, ANSWERS_PER_PAGE) if (options[each] or 1) > 1)
        raise TooDense(next(shares, "paper"), message)


def _check_size(options: Options, sizing: Sizing, fit: Fit) -> None:
    paper = PAPERS[options[PAPER]]
    short, long = sorted(Blueprint.of(options).extent())
    # What could not fit even on bare paper is never carved.
    length = min(long, int(min(paper.height, paper.width * long / short) / sizing.smallest_cell_mm))
    if length == long and fit(options) >= 1:
        return

    try:
        largest = _largest(options, min(length, long - 1), sizing, fit)
    except TooSmall:
        largest = None
    if largest:
        message = N_(
            "The corridors would be under 1 mm wide on {paper} paper. The largest size that fits "
            "is {width}x{height}. Use that, larger paper, fewer to a page, or the SVG."
        )
        if sizing.smallest_cell_mm > 1:
            message = N_(
                "The labels would be under 11 points on {paper} paper. The largest size that fits "
                "is {width}x{height}. Use that, larger paper, or fewer to a page."
            )
        size = sized(size_of(largest))
        raise TooDense("width", message, paper=paper.label, **size)
    if options[TEXT] or options[LOGO]:
        message = N_(
            "The corridors would be under 1 mm wide on {paper} paper at any size that holds these "
            "letters. Use fewer letters, larger paper, fewer to a page, or the SVG."
        )
        raise TooDense("logo" if options[LOGO] else "text", message, paper=paper.label)
    message = N_("The words leave no room for the maze. Shorten them, or use larger paper.")
    raise Refusal("instructions" if options[INSTRUCTIONS] else "title", message)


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
        length = max(shortest, int(length * share))
    while length + 1 < long and fit(resized(length + 1)) >= 1:
        length += 1
    if options[LOGO]:
        shaped(Blueprint.of(resized(length).patched(logo=options[LOGO])))  # it must still have room
    return resized(length)
