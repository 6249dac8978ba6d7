"""The Aldous-Broder algorithm: unbiased like Wilson's, simpler, and much slower."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def aldous_broder(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Wander at random, and open the way into each cell the first time that it is entered."""
    current = rng.below(len(grid))
    visited = {current}
    watch("start", current)
    while len(visited) < len(grid):
        origin, current = current, rng.choice(grid.neighbours[current])
        if current not in visited:
            visited.add(current)
            yield origin, current
            watch("enter", current, (), origin)
        elif watch is not unwatched:  # most steps come here, so even an empty call is slow
            watch("wander", current, (), origin)
