"""A poster from an ordinary printer: one sheet spread over pages that are joined afterwards."""

import re
from typing import Any, ClassVar, NamedTuple

from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Options
from mazesheets.options.text import plain_digits
from mazesheets.words import N_, Refusal

MOST_EACH_WAY = 8
MOST_TILES = 240  # in one document: eight for each of 30 pupils


class Tiles(NamedTuple):
    across: int
    down: int

    def __str__(self) -> str:
        return f"{self.across}x{self.down}"

    @property
    def pages(self) -> int:
        return self.across * self.down


class AcrossAndDown:
    widget: ClassVar = "tiles"
    on_the_menu: ClassVar = ("2x1", "2x2", "2x3", "3x2", "3x3", "4x4")

    def read(self, name: str, text: str) -> Tiles | None:
        side = f"0*([1-{MOST_EACH_WAY}])"
        found = re.fullmatch(rf"{side}\s*[xX×*]\s*{side}", plain_digits(text))
        if not found:
            message = N_("Give the pages across and down, such as 2x3, up to {most} each way.")
            raise Refusal(name, message, most=MOST_EACH_WAY)
        tiles = Tiles(int(found[1]), int(found[2]))
        return tiles if tiles.pages > 1 else None

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": f"^[1-{MOST_EACH_WAY}]x[1-{MOST_EACH_WAY}]$"}


TILES = Option[Tiles | None](
    "tiles",
    AcrossAndDown(),
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Poster from several pages"),
    section=Section.PAGES,
    doc="Such as `2x3`: each sheet is enlarged over that many pages across and down, with marks "
    f"to join them by. At most {MOST_EACH_WAY} each way, and {MOST_TILES} pages in all.",
    blank=N_("No poster"),
    example="2x3",
)


def check_tiles(options: Options, posters: int) -> None:
    tiles = options[TILES]
    if tiles and (pages := tiles.pages * posters) > MOST_TILES:
        message = N_("These posters would take {pages} pages, and the most is {most}.")
        raise Refusal(TILES.name, message, pages=pages, most=MOST_TILES).remedied_by(tiles=None)
