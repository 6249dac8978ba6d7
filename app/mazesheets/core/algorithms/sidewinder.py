"""The sidewinder algorithm."""

from collections.abc import Iterator

from mazesheets.core.grid import Grid, Pair
from mazesheets.core.rng import Rng
from mazesheets.core.watch import Watch, unwatched


def sidewinder(grid: Grid, rng: Rng, watch: Watch = unwatched) -> Iterator[Pair]:
    """Along each row, carry a run east or end it with one passage north. The top is one run."""
    watch("start", None)
    for row in grid.rows():
        run = []
        for current in row:
            run.append(current)
            on_top = row.start == 0
            if current != row[-1] and (on_top or rng.below(2)):
                yield current, current + 1
                watch("extend", current + 1, run, current)
            elif not on_top:
                chosen = rng.choice(run)
                yield chosen, chosen - grid.columns
                watch("close", chosen, run, chosen - grid.columns)
                run = []
