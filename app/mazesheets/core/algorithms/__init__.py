"""The algorithms. Each takes a grid and a random stream, and yields a spanning tree's passages."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazesheets.core.algorithms.aldous_broder import aldous_broder
from mazesheets.core.algorithms.backtracker import backtracker
from mazesheets.core.algorithms.binary_tree import binary_tree
from mazesheets.core.algorithms.division import division
from mazesheets.core.algorithms.eller import eller
from mazesheets.core.algorithms.growing_tree import growing_tree
from mazesheets.core.algorithms.hunt_and_kill import hunt_and_kill
from mazesheets.core.algorithms.kruskal import kruskal
from mazesheets.core.algorithms.prim import prim
from mazesheets.core.algorithms.sidewinder import sidewinder
from mazesheets.core.algorithms.wilson import wilson
from mazesheets.core.grid import Pair
from mazesheets.words import N_


class Algorithm(NamedTuple):
    carve: Callable[..., Iterator[Pair]]
    label: str
    feel: str
    takes: tuple[str, ...] = ()  # the options that `carve` has as keywords
    wanders: int = 0  # a random walk's extra cost, in cells for each unit of span squared
    needs_rectangle: bool = False  # it works by rows and columns, not by choosing among neighbours
    most_cells: int | None = None  # beyond which it is too slow


ALGORITHMS = {
    "backtracker": Algorithm(backtracker, N_("Backtracker"), N_("Long, winding corridors")),
    "hunt-and-kill": Algorithm(
        hunt_and_kill, N_("Hunt-and-kill"), N_("Winding, few dead ends"), takes=("hunt_after",)
    ),
    "kruskal": Algorithm(kruskal, N_("Kruskal"), N_("Many short dead ends")),
    "prim": Algorithm(prim, N_("Prim"), N_("Bushy, with a direct route")),
    "wilson": Algorithm(wilson, N_("Wilson"), N_("Even, with no pattern"), wanders=2),
    "growing-tree": Algorithm(
        growing_tree, N_("Growing tree"), N_("Corridors and branches"), takes=("pick",)
    ),
    "eller": Algorithm(eller, N_("Eller"), N_("Built row by row"), needs_rectangle=True),
    "sidewinder": Algorithm(
        sidewinder, N_("Sidewinder"), N_("Easy going upward"), needs_rectangle=True
    ),
    "binary-tree": Algorithm(
        binary_tree, N_("Binary tree"), N_("Slanted and easy"), needs_rectangle=True
    ),
    "aldous-broder": Algorithm(
        aldous_broder, N_("Aldous-Broder"), N_("Even, like Wilson"), wanders=8, most_cells=40_000
    ),
    "division": Algorithm(
        division, N_("Recursive division"), N_("Long walls and rooms"), needs_rectangle=True
    ),
}
