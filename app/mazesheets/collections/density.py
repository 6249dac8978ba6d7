"""Refusing a maze that is too fine for its paper, and finding the largest that is not."""

from collections.abc import Callable
from typing import TypeVar

from mazesheets.making.shaping import Form, TooSmall, shaped
from mazesheets.making.walled import PuzzleOptions
from mazesheets.options.paper import PAPERS
from mazesheets.words import N_, Refusal

Options = TypeVar("Options", bound=PuzzleOptions)


class TooDense(Refusal):
    """The figure is fine as an SVG, but not on this paper."""


def check_density(options: Options, slack: Callable[[Options], float]) -> None:
    """Refuse `options` unless `slack`, which carves a maze to find out, is 1 or more."""
    paper = PAPERS[options.paper]
    short, long = sorted(Form.of(options).extent())
    # What could not fit even on bare paper is never carved.
    length = min(
        long, int(min(paper.height, paper.width * long / short) / options.smallest_cell_mm)
    )
    if length == long and slack(options) >= 1:
        return

    try:
        largest = _largest(options, min(length, long - 1), slack)
    except TooSmall:
        largest = None
    if largest:
        message = N_(
            "The corridors would be under 1 mm wide on {paper} paper. The largest size that fits "
            "is {width}x{height}. Use that, larger paper, fewer to a page, or the SVG."
        )
        if options.smallest_cell_mm > 1:
            message = N_(
                "The labels would be under 11 points on {paper} paper. The largest size that fits "
                "is {width}x{height}. Use that, larger paper, or fewer to a page."
            )
        size = {"width": largest.width, "height": largest.height}
        raise TooDense("width", message, paper=paper.label, **size)
    if options.text or options.logo:
        message = N_(
            "The corridors would be under 1 mm wide on {paper} paper at any size that holds these "
            "letters. Use fewer letters, larger paper, fewer to a page, or the SVG."
        )
        raise TooDense("logo" if options.logo else "text", message, paper=paper.label)
    message = N_("The words leave no room for the maze. Shorten them, or use larger paper.")
    raise Refusal("instructions" if options.instructions else "title", message)


def _largest(options: Options, length: int, slack: Callable[[Options], float]) -> Options | None:
    """In the same proportions, searching from a longer side of `length`."""
    extent, least = Form.of(options).extent(), options.least_size
    long, shortest = max(extent), max(least)

    def resized(length: int) -> Options:
        width, height = map(max, least, (side * length // long for side in extent))
        return options.but(width=width, height=height, start=None, finish=None, logo=None)

    length = max(length, shortest)
    while (share := slack(resized(length))) < 1:
        if length == shortest:
            return None
        length = max(shortest, int(length * share))
    while length + 1 < long and slack(resized(length + 1)) >= 1:
        length += 1
    if options.logo:
        shaped(Form.of(resized(length).but(logo=options.logo)))  # it must still have room
    return resized(length)
