"""The choices that change a maze's looks, and the line widths that follow from them."""

from typing import NamedTuple

from mazesheets.draw.colours import mixed, solution_shades
from mazesheets.draw.drawing import BLACK

WALL_WEIGHTS = {"thin": 0.5, "medium": 1.0, "thick": 1.6}
THINNEST_WALL_MM = 0.27  # 0.75 pt, the least that a copier keeps
MAX_WALL_SHARE = 0.26  # of a corridor
# Between these widths of corridor, a route grows from its usual weight to its boldest.
ROOMY_CORRIDOR_MM, FINE_CORRIDOR_MM = 4, 2
BOLDEST_ROUTE = 0.7  # of a corridor
_ORANGE, _DEEP_ORANGE = solution_shades("orange", BLACK)


class RoutePen(NamedTuple):
    colour: str
    width: float  # as a share of the corridor's


class Theme(NamedTuple):
    """Two pictures from the library."""

    start: str
    finish: str
    faces_left: bool  # the one at the start


class Look(NamedTuple):
    theme: Theme | None = None
    wall_weight: float = 1
    style: str = "walls"
    wall_colour: str = BLACK
    solution_colour: str = _ORANGE
    deepest_solution_colour: str = _DEEP_ORANGE
    distances: bool = False  # the solved maze is shaded by distance from the start

    def wall_width(self, corridor_mm: float) -> float:
        """The width of a wall, as a share of the corridor's."""
        usual_mm = min(corridor_mm * 0.09, 1.3)
        return min(max(usual_mm * self.wall_weight, THINNEST_WALL_MM) / corridor_mm, MAX_WALL_SHARE)

    def route_pen(self, usual_width: float, corridor_mm: float) -> RoutePen:
        """Among fine walls a pale line is lost in a grey copy, so there it is wider and deeper."""
        fineness = (ROOMY_CORRIDOR_MM - corridor_mm) / (ROOMY_CORRIDOR_MM - FINE_CORRIDOR_MM)
        fineness = 0 if self.distances else min(max(fineness, 0), 1)  # then it has a white edge
        width = usual_width + fineness * (BOLDEST_ROUTE - usual_width)
        return RoutePen(mixed(self.solution_colour, self.deepest_solution_colour, fineness), width)
