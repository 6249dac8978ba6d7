"""How many times as fast as mazelib a 50x50 maze is carved."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import mazelib
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.GrowingTree import GrowingTree
from mazelib.generate.HuntAndKill import HuntAndKill
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons

from benchmarks.result import Result, ratio
from benchmarks.timing import best_times
from benchmarks.variants import carve, carve_afresh
from mazesheets.core.grids.square import square

SIDE = 50
SEEDS = range(1, 4)
ROUNDS = {"backtracker": 15, "kruskal": 1}  # the nearest to its target, and the slowest peer

# Where mazelib has a choice of hunting order, it gets its default.
PEERS: dict[str, Callable[[int, int], Any]] = {
    "backtracker": BacktrackingGenerator,
    "hunt-and-kill": HuntAndKill,
    "kruskal": Kruskal,
    "prim": Prims,
    "wilson": Wilsons,
    "growing-tree newest": partial(GrowingTree, backtrack_chance=1),
    "growing-tree random": partial(GrowingTree, backtrack_chance=0),
    "growing-tree mixed": partial(GrowingTree, backtrack_chance=0.5),
}


def carve_with_mazelib(variant: str) -> None:
    for seed in SEEDS:
        mazelib.Maze.set_seed(seed)
        PEERS[variant](SIDE, SIDE).generate()


def results() -> Iterator[Result]:
    grid = square(SIDE, SIDE)
    for variant in PEERS:
        jobs = partial(carve, variant, grid, SEEDS), partial(carve_afresh, variant, SIDE, SEEDS)
        rounds = ROUNDS.get(variant, 3)
        totals = best_times(*jobs, partial(carve_with_mazelib, variant), rounds=rounds)
        kept, new, theirs = (total / len(SEEDS) for total in totals)
        for case, ours in {"grid kept": kept, "new grid": new}.items():
            yield ratio(f"{variant}, {case}", theirs, ours, least=3)
