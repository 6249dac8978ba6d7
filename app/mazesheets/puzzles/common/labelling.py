"""Right labels along the route, and wrong ones in every branch."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.solve import Route


class WrongTurn(NamedTuple):
    """A cell off the route."""

    position: int  # where on the route a pupil who is here believes she is
    depth: int  # 1 for the cell beside the route
    is_alone: bool  # it is the whole of its branch


def label_all(
    maze: Maze, route: Route, right: Sequence[str], wrong: Callable[[WrongTurn], Iterable[str]]
) -> dict[Cell, str]:
    """`wrong` offers labels, likeliest first; a cell takes the first one new to its fork."""
    labels = dict(zip(route, right, strict=True))
    queue = [(cell, position, 0) for position, cell in enumerate(route)]
    for fork, position, depth in queue:
        for cell in maze.ways[fork]:
            if cell not in labels:
                shown = {labels.get(other) for other in (fork, *maze.ways[fork])}
                turn = WrongTurn(position + 1, depth + 1, not depth and len(maze.ways[cell]) == 1)
                labels[cell] = next(label for label in wrong(turn) if label not in shown)
                queue.append((cell, position + 1, depth + 1))
    return dict(sorted(labels.items()))
