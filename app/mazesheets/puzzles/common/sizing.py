"""How a kind of puzzle is made smaller or larger."""

from collections.abc import Callable
from typing import NamedTuple

from mazesheets.options.schema import Options
from mazesheets.options.shape import Size, least_size


class Sizing(NamedTuple):
    """What it takes to find a size of some kind of puzzle that fits its paper."""

    least: Callable[[Options], Size] = least_size
    smallest_cell_mm: int = 1  # with finer cells it cannot print, so it need not even be made
