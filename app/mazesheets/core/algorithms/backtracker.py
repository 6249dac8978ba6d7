"""The recursive backtracker, on a stack of its own so that no maze is too deep."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def backtracker(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Advance to a random unvisited neighbour; where there is none, step back."""
    stack = [0]
    visited = bytearray(len(grid))
    visited[0] = True
    watch("start", 0, stack)
    while stack:
        current, unvisited = stack[-1], []
        for cell in grid.neighbours[current]:  # in Python 3.11 a comprehension is a slow call
            if not visited[cell]:
                unvisited.append(cell)
        if unvisited:
            chosen = rng.choice(unvisited)
            visited[chosen] = True
            stack.append(chosen)
            yield current, chosen
            watch("advance", chosen, stack, current)
        else:
            stack.pop()
            watch("backtrack", stack[-1] if stack else None, stack, current)
