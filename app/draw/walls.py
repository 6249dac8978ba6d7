"""All of a maze's standing walls as one short path."""

from collections.abc import Collection

from app.draw.drawing import Path
from app.maze.grid import Point, Wall
from app.maze.maze import Maze


def wall_path(maze: Maze, doors: Collection[Wall] = ()) -> Path:
    """Walls that continue one another in a straight line become one stroke."""
    passages = maze.passages
    gaps = {door.between for door in doors}
    path: Path = []
    pen: Point | None = None
    run_dx = run_dy = 0.0
    for wall in maze.grid.walls:
        between, start, end, _ = wall
        if between in passages or (between in gaps and wall in doors):
            continue
        dx, dy = end[0] - start[0], end[1] - start[1]
        if start != pen:
            path += ("M", start), ("L", end)
        elif abs(dx * run_dy - dy * run_dx) < 1e-6:
            path[-1] = ("L", end)
        else:
            path.append(("L", end))
        pen, run_dx, run_dy = end, dx, dy
    return path
