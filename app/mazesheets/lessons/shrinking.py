"""The changes that may bring a lesson within its limits and its paper."""

from collections.abc import Iterator
from math import isqrt

from mazesheets.options.advice import Change, Misfit, resetting
from mazesheets.options.paper import INSTRUCTIONS, ORIENTATION, PAPER, TITLE
from mazesheets.options.schema import Options
from mazesheets.options.shape import RINGS, size_of, sized
from mazesheets.words import N_


def smaller(options: Options, cells: int, side: int) -> Iterator[Change]:
    """Sizes of at most so many `cells`, in much the same proportions."""
    width, height = (min(each, side) for each in size_of(options))
    if not options[RINGS]:
        for most in (cells, cells * 2 // 3, cells // 3, cells // 6):
            across = min(width, max(isqrt(most * width // height), 2))
            size = across, min(height, max(most // across, 2))
            if size != size_of(options):
                yield Change(sized(size))


def no_room(options: Options) -> Misfit:
    width, height = size_of(options)
    return Misfit("width", N_("The frames would be too small.")).mended_by(
        resetting(options, PAPER, ORIENTATION),
        smaller(options, width * height, max(width, height)),
        resetting(options, INSTRUCTIONS, TITLE),
    )
