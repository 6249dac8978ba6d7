"""Hunt-and-kill."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def hunt_and_kill(
    grid: Grid, rng: Rng, hunt_after: int | None = None, watch: Watch = unwatched
) -> Iterator[Pair]:
    """Walk until stuck, then hunt for the first unvisited cell beside a visited one and walk on."""
    visited, beside_visited = bytearray(len(grid)), bytearray(len(grid))
    first_unvisited = 0  # no hunt need look above it
    current = rng.below(len(grid))
    walk = [current]
    watch("start", current, walk)
    for _ in range(len(grid) - 1):
        visited[current], beside_visited[current] = True, False
        unvisited = []
        for cell in grid.neighbours[current]:
            if not visited[cell]:
                unvisited.append(cell)
                beside_visited[cell] = True
        if unvisited and len(walk) - 1 != hunt_after:
            action, origin, current = "walk", current, rng.choice(unvisited)
            walk.append(current)
        else:
            first_unvisited = visited.find(False, first_unvisited)
            current = beside_visited.find(True, first_unvisited)
            origin = rng.choice([cell for cell in grid.neighbours[current] if visited[cell]])
            action, walk = "hunt", [current]
        yield origin, current
        watch(action, current, walk, origin)
