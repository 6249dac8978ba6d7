"""Where one action can go several ways, which way the last of the steps so far went."""

from collections.abc import Callable, Sequence

from mazesheets.core.grid import Grid
from mazesheets.core.sets import Sets
from mazesheets.core.watch import Step

Case = Callable[[Grid, Sequence[Step]], str]


def plain(_grid: Grid, steps: Sequence[Step]) -> str:
    return steps[-1].action


def stack(_grid: Grid, steps: Sequence[Step]) -> str:
    return steps[-1].action if steps[-1].active else "empty"


def walls(_grid: Grid, steps: Sequence[Step]) -> str:
    """Passages are made to lean by listing some walls more than once."""
    *earlier, step = steps
    wall = {step.current, step.other}
    return "again" if any({s.current, s.other} == wall for s in earlier) else step.action


def prim(grid: Grid, steps: Sequence[Step]) -> str:
    step = steps[-1]
    if step.action == "add" and all(inside != step.current for inside, _ in step.frontier):
        return "add enclosed"
    return walls(grid, steps)


def eller(grid: Grid, steps: Sequence[Step]) -> str:
    step = steps[-1]
    if step.current is None or step.other is None or step.action == "drop":
        return step.action
    if step.action == "join":
        return "join last" if step.active[-1] == len(grid) - 1 else "join"
    joined = Sets(len(grid))
    for earlier in steps:
        for passage in earlier.opened:
            joined.join(*passage)
    return "keep joined" if joined.find(step.current) == joined.find(step.other) else "keep"


def binary_tree(grid: Grid, steps: Sequence[Step]) -> str:
    step = steps[-1]
    if step.current is None or step.other is None:
        return step.action
    x, y = grid.centres[step.current]
    if y == 0 or x == grid.columns - 1:
        return "open only"
    return "open north" if step.other < step.current else "open east"


def division(grid: Grid, steps: Sequence[Step]) -> str:
    room = [grid.centres[cell] for cell in steps[-1].active]
    is_corridor = any(len(set(along)) == 1 for along in zip(*room, strict=True))
    return "split corridor" if is_corridor else steps[-1].action
