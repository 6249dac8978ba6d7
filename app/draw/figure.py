"""A maze as it is printed: walls, start and finish, and the route if asked for."""

from dataclasses import dataclass
from functools import cached_property

from app.draw.drawing import BLACK, Drawing, Shape, line
from app.draw.ends import DOWN, UP, Door, arrow, door, dot, star
from app.draw.walls import wall_path
from app.maze.grid import Box
from app.maze.maze import Maze
from app.maze.solve import Route

ROUTE_COLOUR = "#ffa552"  # copies as a mid grey, far from both wall and paper
ROUTE_WIDTH = 0.4
THINNEST_WALL_MM = 0.27  # 0.75 pt, the least that a copier keeps
THICKEST_WALL_MM = 1.5
MAX_WALL_SHARE = 0.26  # of a corridor


@dataclass(frozen=True)
class Figure:
    maze: Maze

    @cached_property
    def doors(self) -> tuple[Door | None, Door | None]:
        if self.maze.ends is None:
            return None, None
        start, finish = self.maze.ends
        return door(self.maze.grid, start, UP), door(self.maze.grid, finish, DOWN)

    @cached_property
    def frame(self) -> Box:
        """Room for all the ink, at any scale."""
        frame = self.maze.grid.bounds.grown(MAX_WALL_SHARE / 2)
        for gap in filter(None, self.doors):
            frame = frame.joined(gap.room)
        return frame

    def draw(self, unit_mm: float, route: Route | None = None) -> Drawing:
        """The figure, with lines that suit paper on which one unit measures `unit_mm`."""
        wall_mm = min(max(unit_mm * 0.09, THINNEST_WALL_MM), THICKEST_WALL_MM)
        wall_width = min(wall_mm / unit_mm, MAX_WALL_SHARE)
        walls = wall_path(self.maze, [gap.wall for gap in self.doors if gap])
        shapes = [self._route(route)] if route else []
        shapes.append(Shape("walls", walls, stroke=BLACK, width=wall_width))
        return Drawing(self.frame, shapes + self._ends(room=1 - wall_width))

    def _route(self, route: Route) -> Shape:
        centres = self.maze.grid.centres
        points = [centres[cell] for cell in route]
        return Shape("solution", line(points), stroke=ROUTE_COLOUR, width=ROUTE_WIDTH)

    def _ends(self, room: float) -> list[Shape]:
        if self.maze.ends is None:
            return []
        start, finish = (self.maze.grid.centres[cell] for cell in self.maze.ends)
        way_in, way_out = self.doors
        shapes = [dot(start, room), star(finish, room)]
        if way_in:
            shapes.append(arrow("way-in", way_in, tail=1, tip=0.15))
        if way_out:
            shapes.append(arrow("way-out", way_out, tail=0.15, tip=1))
        return shapes
