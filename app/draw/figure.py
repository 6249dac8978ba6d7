"""A maze as it is printed: walls, start and finish, and the route if asked for."""

from dataclasses import dataclass
from functools import cached_property

from app.draw.drawing import BLACK, Drawing, Shape, line
from app.draw.ends import End, ends_of
from app.draw.look import MAX_WALL_SHARE, Look
from app.draw.walls import wall_path
from app.maze.grid import Box
from app.maze.maze import Maze
from app.maze.solve import Route

ROUTE_COLOUR = "#ffa552"  # copies as a mid grey, far from both wall and paper
ROUTE_WIDTH = 0.4


@dataclass(frozen=True)
class Figure:
    maze: Maze
    look: Look

    @cached_property
    def ends(self) -> list[End]:
        return ends_of(self.maze, self.look.theme)

    @cached_property
    def frame(self) -> Box:
        """Room for all the ink, at any scale."""
        frame = self.maze.grid.bounds.grown(MAX_WALL_SHARE / 2)
        for end in self.ends:
            frame = frame.joined(end.room)
        return frame

    def draw(self, unit_mm: float, route: Route | None = None) -> Drawing:
        """The figure, with lines that suit paper on which one unit measures `unit_mm`."""
        wall_width = self.look.wall_width(unit_mm)
        walls = wall_path(self.maze, [end.door.wall for end in self.ends if end.door])
        shapes = [shape for end in self.ends for shape in end.halo()]
        if route:
            shapes.append(self._route(route))
        shapes += [shape for end in self.ends for shape in end.marks(size=1 - wall_width)]
        shapes.append(Shape("walls", walls, stroke=BLACK, width=wall_width))
        return Drawing(self.frame, shapes)

    def _route(self, route: Route) -> Shape:
        centres = self.maze.grid.centres
        points = [centres[cell] for cell in route]
        return Shape("solution", line(points), stroke=ROUTE_COLOUR, width=ROUTE_WIDTH)
