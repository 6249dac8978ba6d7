"""A story around a page: who goes where along the top, and its scenery along the other sides."""

from itertools import cycle
from typing import NamedTuple

from mazesheets.content.stories.story import Story
from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import Drawing
from mazesheets.draw.pictures import picture
from mazesheets.layout.page import Block, Picture, moved
from mazesheets.layout.typeset import at_top

# All in mm.
CHARACTER, SCENERY = 17, 9
STRIDE = 21  # between the middles of two pieces of scenery
GAP = 4
BOLD_LINE, FINE_LINE = 0.5, 0.3


class Border(NamedTuple):
    story: Story
    sentence: str
    area: Box
    has_scenery: bool  # a puzzle may need that room

    @property
    def inside(self) -> Box:
        inside = self.area.grown(-(SCENERY + GAP)) if self.has_scenery else self.area
        return inside._replace(top=self.area.top + CHARACTER + GAP)

    def blocks(self) -> list[Block]:
        story, area, half = self.story, self.area, CHARACTER / 2
        y = area.top + half
        shapes = [
            *picture(
                story.character, (area.left + half, y), CHARACTER, BOLD_LINE, flip=story.faces_left
            ),
            *picture(story.goal, (area.right - half, y), CHARACTER, BOLD_LINE),
        ]
        for name, centre in zip(cycle(story.scenery), self._places(), strict=False):
            shapes += picture(name, centre, SCENERY, FINE_LINE, role="scenery")
        room = area._replace(left=area.left + CHARACTER + GAP, right=area.right - CHARACTER - GAP)
        words = at_top(room, self.sentence, "instructions", 16)
        drawn = area if self.has_scenery else area._replace(bottom=area.top + CHARACTER)
        return [
            Picture(drawn, Drawing(drawn, shapes), self.sentence),
            *moved([words], 0, half - words.box.height / 2),
        ]

    def _places(self) -> list[Point]:
        """Down the left, along the bottom and up the right."""
        if not self.has_scenery:
            return []
        left, _, right, bottom = self.area.grown(-SCENERY / 2)
        ys, xs = _steps(self.inside.top + SCENERY, bottom), _steps(left, right)[1:-1]
        return [
            *((left, y) for y in ys),
            *((x, bottom) for x in xs),
            *((right, y) for y in ys[::-1]),
        ]


def _steps(first: float, last: float) -> list[float]:
    count = max(round((last - first) / STRIDE), 1)
    return [first + (last - first) * step / count for step in range(count + 1)]
