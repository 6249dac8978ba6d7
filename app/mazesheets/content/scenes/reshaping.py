"""Reshaping a scene to fill its page: the maze's part swells, and the rest gives way to it."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, groupby
from operator import itemgetter
from typing import NamedTuple

from mazesheets.core.grid import Box, Spot
from mazesheets.core.sets import Sets
from mazesheets.core.silhouette.curves import flattened, strokes_of
from mazesheets.draw.art import Art, Part, bounds_of, shifted
from mazesheets.draw.scene import ARROW_LENGTH, Character, Scene

CLEARANCE = 14  # around a loose detail, in the scene's units


class Stretch(NamedTuple):
    """Along one axis, in percent."""

    within: int  # the outline's extent
    beyond: int
    end: int | None = None  # of that extent, if its last part is to keep its shape

    def of(self, value: int, low: int, high: int) -> int:
        inside = min(max(value, low), high if self.end is None else self.end)
        return (inside * self.within + (value - inside) * self.beyond) // 100


def taller(percent: int) -> tuple[Stretch, Stretch]:
    """Across and down, for an upright page."""
    return Stretch(100, 70), Stretch(percent, 85)


class Filling(NamedTuple):
    across: Stretch
    down: Stretch
    start: tuple[int, int, int]  # the character's x, y and size, after stretching
    finish: tuple[int, int, int]


class _Thing(NamedTuple):
    """Strokes whose boxes overlap."""

    art: Art
    box: Box

    def at(self, x: float, y: float) -> "_Thing":
        dx, dy = round(x - self.box.centre[0]), round(y - self.box.centre[1])
        left, top, right, bottom = self.box
        art = [part._replace(path=shifted(part.path, dx, dy)) for part in self.art]
        return _Thing(art, Box(left + dx, top + dy, right + dx, bottom + dy))


def reshaped(scene: Scene, filling: Filling) -> Scene:
    """Loose details, such as stars and clouds, keep their shape, and stay where there is room."""
    xs, ys = zip(*flattened(strokes_of(scene.outline)[0], 1000), strict=True)
    across, down = (min(xs), max(xs)), (min(ys), max(ys))

    def place(x: float, y: float) -> Spot:
        return filling.across.of(int(x), *across), filling.down.of(int(y), *down)

    def stretched(path: str) -> str:
        return re.sub(
            r"(-?\d+),(-?\d+)", lambda at: "{},{}".format(*place(int(at[1]), int(at[2]))), path
        )

    body, *loose = _things_in(scene)
    bare = scene._replace(
        outline=stretched(scene.outline),
        details=tuple(part._replace(path=stretched(part.path)) for part in body.art),
        start=Character(scene.start.art, *filling.start),
        finish=Character(scene.finish.art, *filling.finish),
    )
    spread = [thing.at(*place(*thing.box.centre)) for thing in loose]
    return bare._replace(details=(*bare.details, *_those_with_room(spread, bare)))


def _things_in(scene: Scene) -> list[_Thing]:
    """First the body, which is all that hangs on the outline."""
    strokes = [(part, path) for part in scene.details for path in re.findall("M[^M]+", part.path)]
    boxes = [bounds_of(scene.outline), *(bounds_of(path) for _, path in strokes)]
    sets = Sets(len(boxes))
    for a, b in combinations(range(len(boxes)), 2):
        if _overlap(boxes[a].grown(CLEARANCE / 2), boxes[b]):
            sets.join(a, b)

    def thing(root: int) -> _Thing:
        own = [number for number in range(len(boxes)) if sets.find(number) == root]
        by_part = groupby((strokes[number - 1] for number in own if number), key=itemgetter(0))
        art = [Part(" ".join(path for _, path in paths), part.fill) for part, paths in by_part]
        return _Thing(art, reduce(Box.joined, (boxes[number] for number in own)))

    return list(map(thing, dict.fromkeys(map(sets.find, range(len(boxes))))))


def _those_with_room(things: Sequence[_Thing], scene: Scene) -> Iterator[Part]:
    """Each is pulled inside the scene's frame, and left out if it then touches anything."""
    frame = reduce(Box.joined, (scene.start.box, scene.finish.box), scene.box)
    taken = [one.box.grown(ARROW_LENGTH) for one in (scene.start, scene.finish)]
    paths = [scene.outline, *(part.path for part in scene.details)]
    ink = [at for path in paths for each in strokes_of(path) for at in flattened(each, 5000)]
    for thing in things:
        (x, y), dx, dy = thing.box.centre, thing.box.width / 2, thing.box.height / 2
        art, box = thing.at(
            min(max(x, frame.left + dx), frame.right - dx),
            min(max(y, frame.top + dy), frame.bottom - dy),
        )
        left, top, right, bottom = room = box.grown(CLEARANCE)
        is_on_ink = any(left < x / 5 < right and top < y / 5 < bottom for x, y in ink)
        if not (is_on_ink or any(_overlap(room, other) for other in taken)):
            taken.append(box)
            yield from art


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
