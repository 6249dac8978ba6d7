"""What a tile shows in place of its word: a picture, several of one, or a plane shape."""

from math import cos, hypot, radians, sin, sqrt
from typing import NamedTuple

from mazesheets.core.grid import Point
from mazesheets.core.rng import Rng
from mazesheets.draw.drawing import BLACK, Shape, polygon
from mazesheets.draw.pictures import picture, reach


class Room(NamedTuple):
    """A face stays inside both a square and a circle."""

    centre: Point
    side: float
    radius: float


class OnePicture(NamedTuple):
    text: str
    picture: str

    @property
    def spoken(self) -> str:
        return self.text

    def shapes(self, room: Room, line: float) -> list[Shape]:
        size = min(room.side, room.radius / reach(self.picture))
        return picture(self.picture, room.centre, size, line)


def _packed(*rows: int) -> list[Point]:
    """The centres of touching circles of width 1, about their own middle."""
    places = [(x - (n - 1) / 2, y * sqrt(3) / 2) for y, n in enumerate(rows) for x in range(n)]
    middle = sum(y for _, y in places) / len(places)
    return [(x, y - middle) for x, y in places]


CLUSTERS = _packed(1, 2), _packed(2, 3, 2), _packed(3, 4, 3, 2)
APART = 0.47  # the radius of each of several pictures, where their circles have width 1


class Several(NamedTuple):
    picture: str
    number: int
    most: int  # on any tile of the board, so that the pictures' size tells nothing
    arrangement: int

    @property
    def text(self) -> str:
        return str(self.number)

    @property
    def spoken(self) -> str:
        return "•" * self.number

    def shapes(self, room: Room, line: float) -> list[Shape]:
        places = next(each for each in CLUSTERS if len(each) >= self.most)
        step = min(room.radius, room.side * 0.56) / (max(hypot(*p) for p in places) + APART)
        (x, y), size = room.centre, step * APART / reach(self.picture)
        return [
            shape
            for dx, dy in Rng(self.arrangement).shuffled(places)[: self.number]
            for shape in picture(self.picture, (x + dx * step, y + dy * step), size, line * 0.7)
        ]


def _regular(corners: int, across: float = 1) -> list[Point]:
    """Standing on a side."""
    angles = (radians(90 + (i + 0.5) * 360 / corners) for i in range(corners))
    return [(across * cos(angle), sin(angle)) for angle in angles]


ROUND = 72  # so many corners print as a curve
FORMS: dict[str, list[list[Point]]] = {
    "circle": [_regular(ROUND)],
    "triangle": [_regular(3), _regular(3, 0.6), [(-0.8, -0.6), (0.8, 0.6), (-0.8, 0.6)]],
    "square": [_regular(4)],
    "rectangle": [_regular(4, 2), _regular(4, 0.55), _regular(4, 3)],
    "oval": [_regular(ROUND, 1.7), _regular(ROUND, 0.5)],
    "pentagon": [_regular(5), [(0, -1), (0.7, -0.2), (0.7, 0.7), (-0.7, 0.7), (-0.7, -0.2)]],
    "hexagon": [_regular(6), _regular(6, 0.65)],
}


class Plane(NamedTuple):
    text: str
    picture: str  # which of FORMS
    form: int
    degrees: int
    percent: int  # of the room

    @property
    def spoken(self) -> str:
        return self.text

    def shapes(self, room: Room, line: float) -> list[Shape]:
        corners, (x, y) = FORMS[self.picture][self.form], room.centre
        radius = min(room.radius, room.side / 2) * self.percent / 100
        scale = radius / max(hypot(*corner) for corner in corners)
        c, s = scale * cos(radians(self.degrees)), scale * sin(radians(self.degrees))
        outline = polygon([(x + c * dx - s * dy, y + s * dx + c * dy) for dx, dy in corners])
        return [Shape("picture", outline, None, BLACK, line * 1.5)]


Face = OnePicture | Several | Plane
MOST_ACROSS = {OnePicture: 7, Several: 5, Plane: 7}  # tiles, if each is to stay clear on A4
