"""How a kind of puzzle is made smaller or larger."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazesheets.options.schema import Options
from mazesheets.options.shape import SIDE, Size, least_size


class Sizing(NamedTuple):
    """What it takes to find a size of some kind of puzzle that fits its paper."""

    least: Callable[[Options], Size] = least_size
    smallest_cell_mm: int = 1  # with finer cells it cannot print, so it need not even be made


def larger_sizes(size: Size, steps: int = 8) -> Iterator[Size]:
    """The sizes to try for a puzzle that has no room. Links depend on these exact ones.

    Each side grows by one, and by one more for every `steps` cells that it has.
    """
    while True:
        width, height = (side + 1 + side // steps for side in size)
        if max(size := (width, height)) > SIDE.most:
            return
        yield size
