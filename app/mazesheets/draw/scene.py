"""A scene: a maze that fills a drawn shape, with its details and two characters around it."""

from dataclasses import dataclass
from functools import cached_property, reduce
from math import dist
from typing import NamedTuple

from mazesheets.core.grid import Box, Point
from mazesheets.core.silhouette.clipping import Clipped
from mazesheets.draw.art import Art, art_shapes, bounds_of, path_of
from mazesheets.draw.doors import Door
from mazesheets.draw.drawing import BLACK, WHITE, Drawing, Shape, joined, line, moved
from mazesheets.draw.ends import End
from mazesheets.draw.figure import Figure
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.pen import strokes

# In a scene's own units, of which about 1000 go across the page.
OUTLINE_WIDTH, DETAIL_WIDTH, ARROW_LENGTH = 8, 4.4, 56
CHARACTER_UNITS = 200  # a character is drawn from -100 to 100, each way
WIDEST_OUTLINE = 0.3  # of a cell
# Of a whole cell. Only at the outline are some narrower.
FINEST_CELL_MM, FINEST_ANSWER_CELL_MM = 1.2, 0.5


class Character(NamedTuple):
    """One who stands at a door. The door is where the outline comes nearest to `x`, `y`."""

    art: Art
    x: int
    y: int
    size: int = CHARACTER_UNITS

    @property
    def box(self) -> Box:
        return _bounds(self.art, self.size / CHARACTER_UNITS, (self.x, self.y))


class Scene(NamedTuple):
    """Links depend on its outline, and on where its characters stand. The rest may be redrawn."""

    label: str
    title: str
    story: str
    outline: str  # one closed stroke, which the maze fills; any more are holes in it
    details: Art  # they lie behind the maze, so that none can cross a corridor
    start: Character
    finish: Character

    @property
    def box(self) -> Box:
        return bounds_of(self.outline).joined(_bounds(self.details, 1, (0, 0)))


@dataclass(frozen=True)
class SceneFigure(Figure):
    scene: Scene
    clipped: Clipped

    @property
    def has_characters(self) -> bool:
        """They stand at the doors, so a start or finish that was moved has the usual markers."""
        return self.maze.ends == self.maze.grid.corners

    @cached_property
    def ends(self) -> list[End]:
        grid, ends = self.maze.grid, []
        for role, cell in zip(("start", "finish"), self.maze.ends or (), strict=False):
            door = self._door(cell) if cell in grid.corners else None
            end = End(role, cell, grid.centres[cell], door, None, grid.bounds.span)
            ends.append(end._replace(holds_label=self.has_characters))
        return ends

    def _door(self, cell: int) -> Door:
        wall = self.clipped.doors[self.maze.grid.corners.index(cell)]
        (x0, y0), (x1, y1), (x, y) = wall.start, wall.end, self.maze.grid.centres[cell]
        is_on_right = (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0)
        length = dist(wall.start, wall.end) * (1 if is_on_right else -1)
        outward = (y1 - y0) / length, (x0 - x1) / length
        return Door(wall, outward, ARROW_LENGTH * self.clipped.scale)

    @cached_property
    def frame(self) -> Box:
        scene = self.scene
        box = reduce(Box.joined, (scene.start.box, scene.finish.box), scene.box)
        left, top, right, bottom = box.grown(OUTLINE_WIDTH)
        frame = Box(*self._placed((left, top)), *self._placed((right, bottom)))
        return reduce(Box.joined, (end.room for end in self.ends), frame)

    def least_unit_mm(self, solved: bool) -> float:
        return FINEST_ANSWER_CELL_MM if solved else FINEST_CELL_MM

    def draw(self, unit_mm: float, solved: bool = False) -> Drawing:
        maze, (_, _, scale, offset) = super().draw(unit_mm, solved), self.clipped
        thin = max(DETAIL_WIDTH * scale, THINNEST_WALL_MM / unit_mm)
        floor = moved(path_of(self.scene.outline), scale, offset)
        shapes = [
            *art_shapes(self.scene.details, "detail", scale, offset, thin),
            Shape("scene-floor", floor, fill=WHITE, has_holes=True),
            *(self._characters(thin) if self.has_characters else ()),
            *map(self._out_to_the_doors, maze.shapes),
            self._outline(),
        ]
        return maze._replace(shapes=shapes)

    def _out_to_the_doors(self, shape: Shape) -> Shape:
        if shape.name != "solution":
            return shape
        mouths = (line([end.centre, end.door.wall.middle]) for end in self.ends if end.door)
        return shape._replace(path=shape.path + joined(mouths))

    def _characters(self, width: float) -> list[Shape]:
        shapes = []
        for name, one in ("start-picture", self.scene.start), ("finish-picture", self.scene.finish):
            scale = self.clipped.scale * one.size / CHARACTER_UNITS
            shapes += art_shapes(one.art, name, scale, self._placed((one.x, one.y)), width)
        return shapes

    def _outline(self) -> Shape:
        """Bold, so that the picture stands out from fine walls."""
        rim = (wall for wall in self.maze.grid.walls if wall.between[0] < 0)
        path = strokes(rim, doors=[end.door.wall for end in self.ends if end.door])
        width = min(OUTLINE_WIDTH * self.clipped.scale, WIDEST_OUTLINE * self.corridor)
        return Shape("outline", path, stroke=self.look.wall_colour, width=width)

    def _placed(self, point: Point) -> Point:
        scale, (x, y) = self.clipped.scale, self.clipped.offset
        return point[0] * scale + x, point[1] * scale + y


def scene_thumbnail(scene: Scene) -> Drawing:
    """Its picture with no maze in it, to choose it by."""
    width = scene.box.span / 60
    shape = Shape("outline", path_of(scene.outline), "#cfe8e0", BLACK, 1.5 * width, has_holes=True)
    details = art_shapes(scene.details, "detail", 1, (0, 0), width)
    return Drawing(scene.box.grown(width), [*details, shape])


def _bounds(art: Art, scale: float, offset: Point) -> Box:
    left, top, right, bottom = bounds_of(" ".join(part.path for part in art))
    x, y = offset
    return Box(left * scale + x, top * scale + y, right * scale + x, bottom * scale + y)
