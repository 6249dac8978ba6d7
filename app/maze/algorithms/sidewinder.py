"""The sidewinder algorithm."""

from collections.abc import Iterator

from app.maze.grid import Grid, Pair
from app.maze.rng import Rng


def sidewinder(grid: Grid, rng: Rng) -> Iterator[Pair]:
    """Along each row, carry a run east or end it with one passage north. The top is one run."""
    for row in grid.rows():
        run = []
        for current in row:
            run.append(current)
            on_top = row.start == 0
            if current != row[-1] and (on_top or rng.below(2)):
                yield current, current + 1
            elif not on_top:
                chosen = rng.choice(run)
                run = []
                yield chosen, chosen - grid.columns
