"""How an uploaded picture becomes a mask."""

import re
from math import ceil
from typing import Any, ClassVar, NamedTuple

from mazesheets.core.masks.packing import LONGEST_SIDE
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Group, Schema
from mazesheets.options.values import Flag, Whole
from mazesheets.words import N_, Refusal


class Crop(NamedTuple):
    """The part to keep, in percent from the top left of the upright picture."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def zoom(self) -> float:
        return 100 / min(self.right - self.left, self.bottom - self.top)

    def in_pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        left, top = int(self.left * width / 100), int(self.top * height / 100)
        return left, top, ceil(self.right * width / 100), ceil(self.bottom * height / 100)


WHOLE = Crop(0, 0, 100, 100)


class Edges:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> Crop:
        pattern = r"[,;\s]+".join([r"([0-9]{1,3}(?:\.[0-9]{1,6})?) ?%?"] * 4)
        if match := re.fullmatch(pattern, text):
            crop = Crop(*map(float, match.groups()))
            if crop.left < crop.right <= 100 and crop.top < crop.bottom <= 100:
                return crop
        message = N_("Give the left, top, right and bottom edges in percent, such as 10,0,90,50.")
        raise Refusal(name, message)

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "examples": ["10,0,90,50"]}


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
CROP: Option[Crop | None] = Option(
    "crop",
    Edges(),
    default=None,
    code=Uncoded.NO_PUZZLE,
    label="Crop",
    section=Section.SHAPE,
    doc="The part to read: `left,top,right,bottom`, in percent from the picture's top left.",
)

MASK_SCHEMA = Schema("mask", [Group([CELLS, INVERT, CROP])])
