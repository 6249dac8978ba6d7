"""The choices that change a maze's looks, and the line widths that follow from them."""

from typing import NamedTuple

from mazesheets.draw.colours import SOLUTION_COLOURS
from mazesheets.draw.drawing import BLACK
from mazesheets.draw.themes import Theme

WALL_WEIGHTS = {"thin": 0.5, "medium": 1.0, "thick": 1.6}
THINNEST_WALL_MM = 0.27  # 0.75 pt, the least that a copier keeps
MAX_WALL_SHARE = 0.26  # of a corridor


class Look(NamedTuple):
    theme: Theme | None = None
    wall_weight: float = 1
    style: str = "walls"
    wall_colour: str = BLACK
    solution_colour: str = SOLUTION_COLOURS["orange"]
    distances: bool = False  # the solved maze is shaded by distance from the start

    def wall_width(self, corridor_mm: float) -> float:
        """The width of a wall, as a share of the corridor's."""
        usual_mm = min(corridor_mm * 0.09, 1.3)
        return min(max(usual_mm * self.wall_weight, THINNEST_WALL_MM) / corridor_mm, MAX_WALL_SHARE)
