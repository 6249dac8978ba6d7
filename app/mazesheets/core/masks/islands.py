"""Making one connected shape of several pieces."""

from collections.abc import Collection

from mazesheets.core.grid import Cell, Grid
from mazesheets.core.sets import Sets


def islands(grid: Grid, cells: Collection[Cell]) -> list[list[Cell]]:
    """The connected pieces of `cells`, in reading order."""
    unseen, pieces = set(cells), []
    for first in sorted(cells):
        if first in unseen:
            unseen.remove(first)
            piece = [first]
            for cell in piece:
                beside = [other for other in grid.neighbours[cell] if other in unseen]
                unseen.difference_update(beside)
                piece += beside
            pieces.append(piece)
    return pieces


def holes(grid: Grid, cells: Collection[Cell]) -> list[Cell]:
    """The other cells that `cells` cut off from the grid's border."""
    others = islands(grid, set(grid.cells).difference(cells))
    return [cell for piece in others if grid.border.keys().isdisjoint(piece) for cell in piece]


def bridges(grid: Grid, pieces: list[list[Cell]]) -> set[Cell]:
    """The cells of the shortest bridges that join all `pieces`."""
    if len(pieces) < 2:
        return set()
    # All the islands grow at once, and where two meet, a bridge can be traced back to each.
    owner = {cell: number for number, piece in enumerate(pieces) for cell in piece}
    distance = dict.fromkeys(owner, 0)
    came_from: dict[Cell, Cell] = {}
    meetings: dict[tuple[int, int], list[tuple[int, Cell, Cell]]] = {}
    queue = sorted(owner)
    for cell in queue:
        for other in grid.neighbours[cell]:
            if other not in owner:
                owner[other], distance[other] = owner[cell], distance[cell] + 1
                came_from[other] = cell
                queue.append(other)
            elif owner[cell] < owner[other]:
                meeting = distance[cell] + distance[other], cell, other
                meetings.setdefault((owner[cell], owner[other]), []).append(meeting)

    built, joined = set(), Sets(len(pieces))
    for _, *shores in sorted(map(_middlemost_shortest, meetings.values())):
        if joined.join(*(owner[cell] for cell in shores)):
            for cell in shores:
                while cell in came_from:
                    built.add(cell)
                    cell = came_from[cell]
    return built


def _middlemost_shortest(meetings: list[tuple[int, Cell, Cell]]) -> tuple[int, Cell, Cell]:
    least = min(meetings)[0]
    shortest = sorted(meeting for meeting in meetings if meeting[0] == least)
    return shortest[len(shortest) // 2]
