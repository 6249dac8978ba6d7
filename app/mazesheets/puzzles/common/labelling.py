"""Right labels along the route, and wrong ones in every branch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route


class WrongTurn(NamedTuple):
    """A cell off the route."""

    position: int  # where on the route a pupil who is here believes she is
    depth: int  # 1 for the cell beside the route
    cell: Cell
    labels: Mapping[Cell, str]  # those that stand so far


def label_all(
    maze: Maze, route: Route, right: Sequence[str], wrong: Callable[[WrongTurn], Iterable[str]]
) -> dict[Cell, str]:
    """`wrong` offers labels, likeliest first; a cell takes the first one new to its forks."""
    labels = dict(zip(route, right, strict=True))
    queue = [(cell, position, 0) for position, cell in enumerate(route)]
    for fork, position, depth in queue:
        for cell in maze.ways[fork]:
            if cell not in labels:
                beside = maze.ways[cell]
                shown = {labels.get(c) for other in beside for c in (other, *maze.ways[other])}
                turn = WrongTurn(position + 1, depth + 1, cell, labels)
                labels[cell] = next(label for label in wrong(turn) if label not in shown)
                queue.append((cell, position + 1, depth + 1))
    return dict(sorted(labels.items()))
