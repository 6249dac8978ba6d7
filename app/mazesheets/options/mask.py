"""How an uploaded picture becomes a mask."""

from mazesheets.core.masks.packing import LONGEST_SIDE
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Group, Schema
from mazesheets.options.values import Flag, Whole

CELLS = Option(
    "cells",
    Whole(10, LONGEST_SIDE),
    default=40,
    code=Uncoded.NO_PUZZLE,
    label="Cells",
    section=Section.SHAPE,
    doc="The mask's longer side.",
)
INVERT = Option(
    "invert",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label="Invert",
    section=Section.SHAPE,
    doc="Take the background instead of the figure.",
)

MASK_SCHEMA = Schema("mask", [Group([CELLS, INVERT])])
