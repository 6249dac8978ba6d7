"""The floor as a picture: squares, walls, pictures and the robot. One unit is a square."""

from dataclasses import dataclass

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, Drawing, Path, Shape, circle, joined, line, rectangle
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.puzzles.robot.program import ARROWS, Spot
from mazesheets.puzzles.robot.symbols import GREY, PALE, placed, robot
from mazesheets.puzzles.robot.tasks import Exercise

OBSTACLES = ("tree", "rock", "cactus", "fir-tree")
BORDER = 0.045
LEAST_SQUARE_MM = 4


def middle(spot: Spot) -> Point:
    return spot[0] + 0.5, spot[1] + 0.5


@dataclass(frozen=True)
class Mat:
    exercise: Exercise
    obstacle: str | None  # the picture on each wall, if they are not bricks
    ink: str  # the answer's colour

    corridor = 1

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.exercise.floor.width, self.exercise.floor.height)

    @property
    def frame(self) -> Box:
        return self.bounds.grown(BORDER)

    def least_unit_mm(self, solved: bool) -> float:
        return LEAST_SQUARE_MM

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        floor, thin = self.exercise.floor, THINNEST_WALL_MM / unit_mm
        pen = max(min(LINE_MM / unit_mm, 0.03), thin)
        heading = None if floor.language == ARROWS else floor.start.heading
        shapes = [*self._squares(pen, max(pen * 0.6, thin)), *(self._answer() if solved else ())]
        for spot, name in self.exercise.pictures.items():
            shapes += picture(name, middle(spot), 0.72, pen)
        shapes += placed(robot(heading, pen * 1.15), middle(floor.start.spot), 1)
        return Drawing(self.frame, shapes)

    def _squares(self, pen: float, fine: float) -> list[Shape]:
        floor = self.exercise.floor
        walls = sorted(floor.walls)
        blocks = joined(rectangle(Box(x, y, x + 1, y + 1)) for x, y in walls)
        columns = [line([(x, 0), (x, floor.height)]) for x in range(1, floor.width)]
        rows = [line([(0, y), (floor.width, y)]) for y in range(1, floor.height)]
        if name := self.obstacle:
            filling = [shape for spot in walls for shape in picture(name, middle(spot), 0.74, pen)]
        else:
            filling = [Shape("bricks", joined(map(_mortar, walls)), stroke=GREY, width=fine)]
        return [
            Shape("blocks", blocks, PALE),
            *filling,
            Shape("grid", joined(columns + rows), stroke=GREY, width=fine),
            Shape("walls", blocks, stroke=BLACK, width=pen),
            Shape("border", rectangle(self.bounds), stroke=BLACK, width=BORDER),
        ]

    def _answer(self) -> list[Shape]:
        route = list(map(middle, self.exercise.route))
        ring = circle(route[-1], 0.47) if self.exercise.toys else []
        return [Shape("solution", line(route) + ring, stroke=self.ink, width=0.1)]


def _mortar(spot: Spot) -> Path:
    x, y = spot
    beds = [line([(x, y + n / 4), (x + 1, y + n / 4)]) for n in range(1, 4)]
    joints = [
        line([(x + along, y + n / 4), (x + along, y + (n + 1) / 4)])
        for n in range(4)
        for along in ((0.25, 0.75) if n % 2 else (0.5,))
    ]
    return joined(beds + joints)
