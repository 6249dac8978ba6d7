"""What a frame shows. A lesson lists the layers it needs, and each adds to the plain picture."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from mazesheets.core.grid import Grid, pair
from mazesheets.core.sets import Sets
from mazesheets.core.watch import Step
from mazesheets.lessons.still import Still

Layer = Callable[[Still, Grid, Sequence[Step]], None]  # the steps so far; the last one is shown


def carving(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    still.gaps = {pair(*passage) for step in steps for passage in step.opened}
    reached = {cell for passage in still.gaps for cell in passage} | {steps[0].current}
    still.states = {cell: "done" for cell in reached if cell is not None}


def searching(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    still.states = {step.current: "done" for step in steps if step.current is not None}


def held(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    still.states |= dict.fromkeys(steps[-1].active, "active")


def current(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    if steps[-1].current is not None:
        still.states[steps[-1].current] = "current"


def pile(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    """The cells on the stack or list, numbered from the bottom and drawn beside the grid."""
    now, before = steps[-1].active, steps[-2].active if len(steps) > 1 else ()
    still.pile = list(now)
    still.numbers = {cell: position for position, cell in enumerate(now, 1)}
    still.taken = next(((i, cell) for i, cell in enumerate(before) if cell not in now), None)


def spreading(still: Still, grid: Grid, steps: Sequence[Step]) -> None:
    """Breadth-first search. Its last step holds the route, and leaves the queue as it was."""
    search = [step for step in steps if step.action != "found"]
    for layer in (searching, held, pile):
        layer(still, grid, search)
    for before, step in pairwise(search):
        if step.current is not None:
            still.came_from |= dict.fromkeys(step.active[len(before.active) - 1 :], step.current)
    if steps[-1].action == "found":
        still.trail, still.taken = list(steps[-1].active), None
        still.states |= dict.fromkeys(still.trail, "route")
        still.numbers = {cell: position for position, cell in enumerate(still.trail, 1)}
    else:
        current(still, grid, steps)


def trail(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    still.trail = list(steps[-1].active)


def erased_loop(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    if steps[-1].action == "erase":
        still.states |= dict.fromkeys(steps[-2].active[len(steps[-1].active) :], "erased")


def scanned_row(still: Still, grid: Grid, steps: Sequence[Step]) -> None:
    """The cells that the hunt passed over in the row where it ended."""
    if steps[-1].action == "hunt" and (found := steps[-1].current) is not None:
        row = grid.centres[found][1]
        passed = [cell for cell in range(found) if row - grid.centres[cell][1] < 0.5]
        still.states |= dict.fromkeys(passed, "scanned")


def frontier(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    """A wall that is listed twice, to make passages lean, is spent once it has been taken."""
    spent = {(step.other, step.current) for step in steps}
    still.marked = [wall for wall in steps[-1].frontier if wall not in spent]
    still.states = dict.fromkeys(steps[-1].active, "active") | still.states


def sets(still: Still, grid: Grid, _steps: Sequence[Step]) -> None:
    """Cells that are joined carry one number."""
    joined = Sets(len(grid))
    for passage in still.gaps:
        joined.join(*passage)
    still.numbers = {cell: joined.find(cell) + 1 for cell in grid.cells}


def wall_in_question(still: Still, _grid: Grid, steps: Sequence[Step]) -> None:
    a, b = steps[-1].current, steps[-1].other
    if a is not None and b is not None:
        still.marked = [(a, b)]
        still.states |= {a: "current", b: "current"}


def dividing(still: Still, grid: Grid, steps: Sequence[Step]) -> None:
    """Recursive division: one open room at first, and one more wall with each step."""
    still.gaps = set(grid.pairs())
    for step in steps[1:]:
        ((near, far),) = step.opened
        across = far - near == 1 and grid.columns > 1
        line = grid.centres[far][not across]
        behind = [cell for cell in step.active if grid.centres[cell][not across] == line]
        still.marked = [(cell - (far - near), cell) for cell in behind if cell != far]
        still.gaps.difference_update(still.marked)
