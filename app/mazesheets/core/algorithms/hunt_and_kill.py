"""Hunt-and-kill."""

from collections.abc import Iterator
from heapq import heappop, heappush

from mazesheets.core.grid import Cell, Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def hunt_and_kill(
    grid: Grid, rng: Rng, hunt_after: int | None = None, watch: Watch = unwatched
) -> Iterator[Pair]:
    """Walk until stuck, then hunt for the first unvisited cell beside a visited one and walk on."""
    visited = bytearray(len(grid))
    # A heap of the cells passed by gives what a scan from the top would find, without the scan.
    passed: list[Cell] = []
    current = rng.below(len(grid))
    walk = [current]
    watch("start", current, walk)
    for _ in range(len(grid) - 1):
        visited[current] = True
        unvisited = [cell for cell in grid.neighbours[current] if not visited[cell]]
        for cell in unvisited:
            heappush(passed, cell)
        if unvisited and len(walk) - 1 != hunt_after:
            action, origin, current = "walk", current, rng.choice(unvisited)
            walk.append(current)
        else:
            while visited[current]:
                current = heappop(passed)
            origin = rng.choice([cell for cell in grid.neighbours[current] if visited[cell]])
            action, walk = "hunt", [current]
        yield origin, current
        watch(action, current, walk, origin)
