"""Loops, made by opening dead ends."""

from dataclasses import replace

from mazesheets.core.grid import pair
from mazesheets.core.maze import Maze
from mazesheets.core.measure import dead_ends
from mazesheets.core.rng import Rng


def braided(maze: Maze, percent: int, rng: Rng) -> Maze:
    """`maze` with that share of its dead ends opened, as far as the grid allows."""
    order = rng.shuffled(dead_ends(maze))
    closed, passages = set(order), set(maze.passages)
    to_open = -(-len(order) * percent // 100)
    bridges = {crossing.cell for crossing in maze.crossings}
    for cell in order:
        walled = [
            other
            for other in maze.grid.neighbours[cell]
            if pair(cell, other) not in passages and other not in bridges
        ]
        if to_open > 0 and cell in closed and walled:
            # One gap between two dead ends removes both, so fewer walls are lost.
            best = [other for other in walled if (other in closed) == (to_open > 1)]
            other = rng.choice(best or walled)
            passages.add(pair(cell, other))
            to_open -= 1 + (other in closed)
            closed -= {cell, other}
    return replace(maze, passages=frozenset(passages))
