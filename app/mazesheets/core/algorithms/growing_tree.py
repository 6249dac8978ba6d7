"""The growing tree, a family that reaches from the backtracker to Prim."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched
from mazesheets.words import N_


class Pick(NamedTuple):
    label: str
    position: Callable[[Rng, int], int]  # which of so many active cells, oldest first


PICKS = {
    "newest": Pick(N_("The newest: long corridors"), lambda rng, count: count - 1),
    "random": Pick(N_("Any: short branches"), lambda rng, count: rng.below(count)),
    "oldest": Pick(N_("The oldest: straight lines"), lambda rng, count: 0),
    "mixed": Pick(
        N_("Half newest, half any"),
        lambda rng, count: count - 1 if rng.below(2) else rng.below(count),
    ),
}


def growing_tree(
    grid: Grid, rng: Rng, pick: str = "mixed", watch: Watch = unwatched
) -> Iterator[Pair]:
    """Pick an active cell and grow to an unvisited neighbour; retire a cell that has none."""
    next_index = PICKS[pick].position
    active = [rng.below(len(grid))]
    visited = bytearray(len(grid))
    visited[active[0]] = True
    watch("start", active[0], active)
    while active:
        index = next_index(rng, len(active))
        current = active[index]
        if unvisited := [cell for cell in grid.neighbours[current] if not visited[cell]]:
            chosen = rng.choice(unvisited)
            visited[chosen] = True
            active.append(chosen)
            yield current, chosen
            watch("grow", chosen, active, current)
        else:
            del active[index]
            watch("retire", None, active, current)
