"""Refusing a maze that is too fine for its paper, and finding the largest that is not."""

from collections.abc import Callable
from typing import TypeVar

from app.options.paper import PAPERS
from app.sheets.puzzle import PuzzleOptions
from app.words import N_, Refusal

Options = TypeVar("Options", bound=PuzzleOptions)

NARROWEST_CORRIDOR_MM = 1


class TooDense(Refusal):
    """The figure is fine as an SVG, but not on this paper."""


def check_density(options: Options, corridor_mm: Callable[[Options], float]) -> None:
    """Refuse `options` unless `corridor_mm`, which carves a maze to find out, is wide enough."""
    paper = PAPERS[options.paper]
    short, long = sorted((options.width, options.height))
    # Nothing beyond a cell for each mm of bare paper can fit, so that is never carved.
    length = min(long, int(paper.height), int(paper.width * long / short))
    if length == long and corridor_mm(options) >= NARROWEST_CORRIDOR_MM:
        return

    def resized(length: int) -> Options:
        width, height = (max(2, side * length // long) for side in (options.width, options.height))
        return options.but(width=width, height=height, start=None, finish=None, logo=None)

    length = min(length, long - 1)
    while (corridor := corridor_mm(resized(max(length, 2)))) < NARROWEST_CORRIDOR_MM:
        if length <= 2:
            message = N_("The words leave no room for the maze. Shorten them, or use larger paper.")
            raise Refusal("instructions" if options.instructions else "title", message)
        length = max(2, int(length * corridor / NARROWEST_CORRIDOR_MM))
    while length + 1 < long and corridor_mm(resized(length + 1)) >= NARROWEST_CORRIDOR_MM:
        length += 1
    largest = resized(length)
    message = N_(
        "The corridors would be under 1 mm wide on {paper} paper. The largest size that fits is "
        "{width}x{height}. Use that, larger paper, fewer to a page, or the SVG."
    )
    raise TooDense("width", message, paper=paper.label, width=largest.width, height=largest.height)
