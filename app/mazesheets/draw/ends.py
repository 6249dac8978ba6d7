"""Start and finish: a marker or picture in the cell and, on the border, a gap with an arrow."""

from collections.abc import Callable, Iterable
from functools import partial
from math import cos, dist, pi, sin
from typing import NamedTuple

from mazesheets.core.grid import Box, Cell, Grid, Point, Wall
from mazesheets.core.maze import Maze
from mazesheets.draw.doors import DOWN, LEFT, UP, Door, door, storybook_door
from mazesheets.draw.drawing import BLACK, WHITE, Shape, circle, polygon, rectangle
from mazesheets.draw.look import Theme
from mazesheets.draw.pictures import picture

ROOMY_SPAN = 15  # in a maze of up to so many cells a side, a cell can hold a picture
FINE_SPAN = 30  # in a maze of more cells a side, a marker alone is hard to find
# A rounded corridor can bend just inside its door, so there the arrow stays outside.
ARROW_INSETS = {"walls": (1.05, 0.7, 0.35), "corridors": (0,)}
HALO = "#c8c8c8"


class End(NamedTuple):
    role: str  # "start" or "finish"
    cell: Cell
    centre: Point
    door: Door | None
    picture: str | None
    span: float  # the maze's longer side
    holds_label: bool = False
    faces_left: bool = False  # its picture does, and so must turn to head into the maze

    @property
    def picture_is_outside(self) -> bool:
        return bool(self.door and self.door.picture_size)

    @property
    def halo_radius(self) -> float:
        stands_out = self.door and self.door.arrow_length > self.span / 70
        return self.span / 50 if self.span > FINE_SPAN and not stands_out else 0

    def cell_width(self, walls: Iterable[Wall]) -> float:
        """The diameter of the largest circle about the centre that crosses none of `walls`."""
        return 2 * min(clearance(self.centre, wall) for wall in walls if self.cell in wall.between)

    @property
    def room(self) -> Box:
        """The box around all that is drawn beyond the cell."""
        halo = Box.around([self.centre]).grown(self.halo_radius)
        if self.door is None:
            return halo
        corners = [self.door.outside(out, aside) for out in (0, 1.1) for aside in (-0.4, 0.4)]
        room = halo.joined(Box.around(corners))
        return room.joined(self.door.picture_box) if self.picture_is_outside else room

    def halo(self) -> list[Shape]:
        radius = self.halo_radius
        return [Shape("halo", circle(self.centre, radius), fill=HALO)] if radius else []

    def marks(self, size: float, line: float) -> list[Shape]:
        """`size` is the clear width of the cell, and `line` the width of a picture's lines."""
        shapes = [self.door.arrow(inward=self.role == "start")] if self.door else []
        if self.picture and not self.picture_is_outside and not self.holds_label:
            clearing = Shape("clearing", circle(self.centre, size * 0.47), fill=WHITE)
            drawn = picture(self.picture, self.centre, size * 0.8, line, role=self.role)
            return [*shapes, clearing, *drawn]
        if self.picture and self.door and self.picture_is_outside:
            box, role = self.door.picture_box, f"{self.role}-picture"
            flip = self.faces_left and self.door.outward[0] < 0.5
            shapes += picture(
                self.picture, box.centre, box.width * 0.94, line, role=role, flip=flip
            )
        if self.holds_label:
            return shapes or [self._behind_label(size)]
        if self.door and self.door.inset:
            return shapes  # the arrow is in the marker's place
        return [*shapes, (_dot if self.role == "start" else _star)(self.centre, size)]

    def _behind_label(self, size: float) -> Shape:
        """The marker under a label is filled, since an outline would pass for a wall."""
        square = rectangle(Box.around([self.centre]).grown(size * 0.35))
        path = circle(self.centre, size * 0.44) if self.role == "start" else square
        return Shape(self.role, path, fill=HALO)


def ends_of(maze: Maze, theme: Theme | None, roomy_span: float = ROOMY_SPAN) -> list[End]:
    is_fine = theme is not None and maze.grid.bounds.span > roomy_span
    return _ends(maze, theme, UP, partial(door, wants_picture=is_fine))


def storybook_ends(maze: Maze, theme: Theme, style: str) -> list[End]:
    """Large pictures at the doors. One at the side and one below leave the maze most room."""
    return _ends(maze, theme, LEFT, partial(storybook_door, insets=ARROW_INSETS[style]))


def _ends(
    maze: Maze, theme: Theme | None, way_in: Point, fit: Callable[[Grid, Cell, Point], Door | None]
) -> list[End]:
    if maze.ends is None:
        return []
    grid, pictures = maze.grid, (theme.start, theme.finish) if theme else (None, None)
    each = zip(("start", "finish"), maze.ends, (way_in, DOWN), pictures, strict=True)
    span = grid.bounds.span
    start, finish = (
        End(role, cell, grid.centres[cell], fit(grid, cell, facing), name, span)
        for role, cell, facing, name in each
    )
    return [start._replace(faces_left=bool(theme and theme.faces_left)), finish]


def clearance(point: Point, wall: Wall) -> float:
    if wall.radius:
        return dist(point, wall.middle)
    (x, y), (x0, y0), (x1, y1) = point, wall.start, wall.end
    dx, dy = x1 - x0, y1 - y0
    share = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0), 1)
    return dist(point, (x0 + share * dx, y0 + share * dy))


def _dot(centre: Point, size: float) -> Shape:
    return Shape("start", circle(centre, size * 0.26), fill=BLACK)


def _star(centre: Point, size: float) -> Shape:
    x, y = centre
    spokes = [(size * (0.17 if i % 2 else 0.39), i * pi / 5) for i in range(10)]
    points = [(x + r * sin(angle), y + size * 0.03 - r * cos(angle)) for r, angle in spokes]
    return Shape("finish", polygon(points), fill=BLACK)
