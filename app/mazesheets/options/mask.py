"""How an uploaded picture becomes a mask."""

from typing import Annotated

from mazesheets.core.masks.packing import LONGEST_SIDE
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Flag, Whole


class TracingOptions(Group):
    cells: Annotated[
        int, Option("Cells", Whole(10, LONGEST_SIDE), "shape", "The mask's longer side.")
    ] = 40
    invert: Annotated[
        bool, Option("Invert", Flag(), "shape", "Take the background instead of the figure.")
    ] = False
