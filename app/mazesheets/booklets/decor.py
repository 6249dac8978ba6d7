"""The art on a cover and a certificate, chosen to suit the puzzles between them."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import median_high
from typing import NamedTuple
from zlib import crc32

from mazesheets.content.scenes import GROUPS, SCENES
from mazesheets.content.stories import STORIES
from mazesheets.core.grid import Box
from mazesheets.draw.colouring import parade, scene_to_colour
from mazesheets.draw.drawing import Drawing, Shape
from mazesheets.draw.ornaments import (
    BOLD_MM,
    compass_rose,
    key_border,
    mandala,
    rosette,
    starry_border,
)
from mazesheets.layout.page import Picture, Text
from mazesheets.layout.typeset import SMALLEST_POINTS, at_top, line_count, width_mm
from mazesheets.puzzles.puzzle import Entry

FIRST_OLDER_LEVEL = 4  # from age 9, patterns take the place of smiling animals
A4_WIDTH_MM = 188  # between its margins. Sizes are given for it, and scaled for other pages
BAND_MM, PADDING_MM = 8, 7
HEADING_SHARES = (0.75, 1), (0.55, 1), (0.35, 0.65)  # of its full size, on 1, 2 and 3 lines
FRIENDS = 4
NOTHING = "\N{NO-BREAK SPACE}"  # on a line to write on

_SEASONAL = GROUPS["seasons"].members
# Stories whose pictures have little solid ink, and so can be drawn large.
_TO_COLOUR = "rabbit", "mouse", "elephant", "whale", "dinosaur", "pig"


class Decor(NamedTuple):
    scene: str | None
    stories: tuple[str, ...]  # the first is shown if there is no scene, and all lend characters
    is_for_older: bool
    area: Box

    @classmethod
    def suiting(cls, title: str, entries: Sequence[Entry], area: Box) -> "Decor":
        """The last scene leads, or the last of a season; else the first story, or the title's."""
        settings = [entry.options.values for entry in entries]
        own = [each["scene"] for each in reversed(settings) if each.get("scene") in SCENES]
        if 4 * sum(name in _SEASONAL for name in own) >= len(own):  # fewer are there by chance
            own.sort(key=lambda name: name not in _SEASONAL)
        first = crc32(title.encode()) % len(_TO_COLOUR)
        told = [each["story"] for each in settings if each.get("story") in STORIES]
        names = dict.fromkeys([*told, *_TO_COLOUR[first:], *_TO_COLOUR[:first]])
        stories = (name for name in names if name not in own[:1])
        unstated = 1 if own else FIRST_OLDER_LEVEL  # a pattern suits any age
        level = median_high([each.get("level") or unstated for each in settings] or [unstated])
        return cls(next(iter(own), None), tuple(stories), level >= FIRST_OLDER_LEVEL, area)

    @property
    def scale(self) -> float:
        return self.area.width / A4_WIDTH_MM

    @property
    def inside(self) -> Box:
        """What the border leaves."""
        return self.area.grown(-(BAND_MM + PADDING_MM) * self.scale)

    def points(self, on_a4: float) -> int:
        return max(round(on_a4 * self.scale), SMALLEST_POINTS)

    def heading(self, space: Box, text: str, role: str, on_a4: int) -> Text:
        """At the top of `space`: on one line if that leaves it large, and with no word broken."""
        longest = max(width_mm(word, 1) for word in text.split() or [text])
        unbroken = int(space.width / longest)
        for lines, shares in enumerate(HEADING_SHARES, 1):
            least, most = (self.points(on_a4 * share) for share in shares)
            heading = at_top(space, text, role, max(min(most, unbroken), least), least, lines)
            if least <= unbroken and line_count(text, least, space.width) <= lines:
                break
        return heading

    def name_line(self, space: Box, pupil: str) -> Text:
        """At the top of `space`, with the name on it or room for a child's writing."""
        side = space.width * 0.08
        line = space._replace(left=space.left + side, right=space.right - side)
        return at_top(line, pupil or NOTHING, "blank pupil under", self.points(32))

    def border(self, description: str) -> Picture:
        draw = key_border if self.is_for_older else starry_border
        drawing = draw(self.area.grown(-BOLD_MM / 2), BAND_MM * self.scale)
        return Picture(self.area, drawing, description)

    def to_colour(self, space: Box, description: str) -> Picture:
        if not self.is_for_older:
            return Picture(space, _with_friends(self.scene, self.stories, space), description)
        radius = min(space.width, space.height) / 2
        drawing = _medallion(self.scene if self.scene in _SEASONAL else None, radius)
        return Picture(Box.around([space.centre]).grown(radius), drawing, description)

    def award(self, space: Box, description: str) -> Picture:
        """A rosette, and for the young a character on each side of it."""
        radius = min((space.height - BOLD_MM) / 2.75, space.width * 0.2)
        x, y = space.centre
        shapes = rosette((x, y - radius * 0.375), radius)
        if not self.is_for_older:
            left = Box(space.left, y - radius * 0.2, x - radius * 1.1, y + radius * 1.3)
            right = left._replace(left=x + radius * 1.1, right=space.right)
            for name, side in zip(_characters(self.stories), (left, right), strict=False):
                shapes += parade([name], side)
        return Picture(space, Drawing(space, shapes), description)


def _characters(stories: Sequence[str]) -> list[str]:
    return [STORIES[name].character for name in stories]


@lru_cache(maxsize=16)  # a class's booklets share a few
def _with_friends(scene: str | None, stories: tuple[str, ...], space: Box) -> Drawing:
    row = space._replace(top=space.bottom - space.height * 0.17)
    above = space._replace(bottom=row.top - space.height * 0.03)
    lead = scene_to_colour(SCENES[scene], above) if scene else _story_to_colour(stories[0], above)
    return Drawing(space, lead + parade(_characters(stories[1 : FRIENDS + 1]), row))


def _story_to_colour(name: str, space: Box) -> list[Shape]:
    """The character, large, under a row of its goal and its surroundings."""
    story, row = STORIES[name], space._replace(bottom=space.top + space.height * 0.2)
    rest = space._replace(top=row.bottom + space.height * 0.04)
    left, right, *_ = story.scenery
    return parade([left, story.goal, right], row) + parade([story.character], rest)


@lru_cache(maxsize=16)
def _medallion(scene: str | None, radius: float) -> Drawing:
    origin, reach = Box(0, 0, 0, 0), radius - BOLD_MM
    if scene:
        middle = scene_to_colour(SCENES[scene], origin.grown(reach * 0.41))
        return Drawing(origin.grown(radius), mandala(reach, 20, 0.58) + middle)
    return Drawing(origin.grown(radius), mandala(reach, 16, 0.36) + compass_rose(reach * 0.34))
