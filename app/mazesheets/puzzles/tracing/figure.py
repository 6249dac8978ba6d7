"""Roads as a picture: each is a dark stroke with a narrower white one on top."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from mazesheets.content.stories.story import Story
from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, WHITE, Drawing, Shape, circle, joined, line
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.tracing.lanes import PAGE_HEIGHT, PAGE_WIDTH, Road
from mazesheets.puzzles.tracing.roads import Curve
from mazesheets.puzzles.tracing.ruler import Ruler, path_of

EDGE = 9
DOT_RADIUS, DOT_SPACING, DOT_GREY = 6.5, 38, "#555555"
ARROW_TIP = 105  # along the road
NARROWEST_MM = 3  # for a crayon
STEP, LEAST_ROOM = 30, 130  # on a screen, where the youngest fingers stray furthest
CRAYON = 0.55  # of a road


@dataclass(frozen=True)
class RoadsFigure:
    roads: Sequence[Road]
    stories: Sequence[Story]  # each lends its character and its goal to a road
    corridor: int
    is_dotted: bool
    frame = Box(0, 0, PAGE_WIDTH, PAGE_HEIGHT)

    def least_unit_mm(self, solved: bool) -> float:
        return NARROWEST_MM / self.corridor

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        edge, pen, shapes = max(EDGE, THINNEST_WALL_MM / unit_mm), LINE_MM / unit_mm, []
        for road, story in zip(self.roads, self.stories, strict=True):
            (start, size), (finish, goal_size) = road.pictures
            turns = story.faces_left == (finish[0] > start[0])
            shapes += self._road(road, edge)
            shapes += picture(story.character, start, size, pen, role="start-picture", flip=turns)
            shapes += picture(story.goal, finish, goal_size, pen, role="finish-picture")
        return Drawing(self.frame, shapes, self.corridor)

    def course(self) -> Course:
        """Each road is a chain of places, near enough for straight moves to follow its bends."""
        trails = (Ruler(road.curves).spaced(STEP) for road in self.roads)
        return course_along(trails, max(self.corridor, LEAST_ROOM), self.corridor * CRAYON)

    def _road(self, road: Road, edge: float) -> list[Shape]:
        curves = road.curves
        ruler, shapes = Ruler(curves), list[Shape]()
        dots = _dot_distances(ruler, curves) if self.is_dotted else []
        for first, end in pairwise([0, *accumulate(map(len, road.stretches))]):
            # The white begins a curve early, to wipe out the round end of the dark stroke.
            early = max(first - 1, 0)
            shapes += (
                Shape("edges", path_of(curves[first:end]), None, BLACK, self.corridor + 2 * edge),
                Shape("road", path_of(curves[early:end]), None, WHITE, self.corridor),
            )
            since, until = ruler.start_of(early) - self.corridor, ruler.start_of(end)
            if here := [circle(ruler.at(d), DOT_RADIUS) for d in dots if since <= d <= until]:
                shapes.append(Shape("dots", joined(here), fill=DOT_GREY))
        return [*shapes, *self._ends(ruler)]

    def _ends(self, ruler: Ruler) -> list[Shape]:
        radius = 12 + self.corridor / 9
        tip, (x, y) = ruler.at(ARROW_TIP), ruler.at(ARROW_TIP - radius)
        dx, dy = (y - tip[1]) * 0.75, (tip[0] - x) * 0.75
        shaft = line([ruler.at(distance) for distance in range(0, ARROW_TIP + 1, 15)])
        head = line([(x + dx, y + dy), tip, (x - dx, y - dy)])
        return [
            Shape("arrow", shaft + head, stroke=BLACK, width=7),
            Shape("finish", circle(ruler.at(ruler.length), radius - 3), WHITE, BLACK, 6),
            Shape("start", circle(ruler.at(0), radius), fill=BLACK),  # a circle ends under it
        ]


def course_along(trails: Iterable[Sequence[Point]], room: float, line: float) -> Course:
    """A leg for each trail. Moves are one way, so that one can run back over the last."""
    places, moves, legs = list[Point](), list[Move](), []
    for trail in trails:
        first, last = len(places), len(places) + len(trail) - 1
        places += trail
        moves += (Move(place, place + 1) for place in range(first, last))
        legs.append((first, last))
    return Course(places=places, moves=moves, legs=legs, room=room, line=line, is_one_way=True)


def _dot_distances(ruler: Ruler, curves: Sequence[Curve]) -> list[float]:
    """Evenly spaced after the arrow, with a dot on every sharp corner."""
    corners = [i for i, pair in enumerate(pairwise(curves), 1) if max(map(len, pair)) == 2]
    distances = []
    for start, end in pairwise([0, *map(ruler.start_of, corners), ruler.length]):
        count = round((end - start) / DOT_SPACING)
        distances += [start + (end - start) * i / count for i in range(count)]
    return [distance for distance in distances if distance > ARROW_TIP + DOT_SPACING / 2]
