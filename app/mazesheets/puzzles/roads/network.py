"""The roads of one puzzle, as the plots that they run through."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from mazesheets.core.grid import Pair, pair
from mazesheets.puzzles.roads.land import PITCH, Land

Road = tuple[int, ...]

SMALLEST_CLEARING = 600


@dataclass(frozen=True)
class Network:
    land: Land
    roads: tuple[Road, ...]  # the route, then wrong turns, each from a plot of an earlier road
    blocked: frozenset[int]  # the dead ends that hold a picture
    tunnels: Mapping[int, Pair]  # at each crossing, the plots between which the lower road runs

    @cached_property
    def cells(self) -> dict[int, int]:
        """A number for each plot with road on it. They are in reading order, and tell no route."""
        plots = self.land.plots
        used = {plot for road in self.roads for plot in road}
        in_order = sorted(used, key=lambda plot: (plots[plot].y, plots[plot].x))
        return {plot: cell for cell, plot in enumerate(in_order)}

    def radius(self, plot: int) -> float:
        """In pitches. A road widens to hold the picture at its end."""
        radius = self.land.plots[plot].radius
        return (max(radius, SMALLEST_CLEARING) if plot in self.blocked else radius) / PITCH

    def stops(self, road: Road) -> list[int]:
        """The indexes of its plots, but for those that it passes under."""
        return [
            index
            for index, plot in enumerate(road)
            if plot not in self.tunnels or road[index - 1] not in self.tunnels[plot]
        ]

    def cells_along(self, road: Road) -> list[int]:
        return [self.cells[road[index]] for index in self.stops(road)]

    @property
    def passages(self) -> list[Pair]:
        along = map(self.cells_along, self.roads)
        return sorted(pair(a, b) for cells in along for a, b in pairwise(cells))

    @property
    def forks(self) -> int:
        """How many wrong turns leave the route."""
        route = self.roads[0]
        return sum(road[0] in route for road in self.roads[1:])
