"""A poster cut into tiles that an ordinary printer can print, with marks to join them by.

Each tile is cut along its left and top, and glued over the strips that its neighbours repeat:
first into rows, then row to row. The marks stand in the margins, so none is left among the walls.
"""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, Drawing, Path, Shape, circle, joined, line, rectangle
from mazesheets.layout.page import Block, Page, Picture, Text, Window, moved, printable_area
from mazesheets.layout.typeset import at_top, below
from mazesheets.options.tiles import Tiles
from mazesheets.words import N_, Translate

OVERLAP_MM = 10
MARK_MM = 4  # a circle's width, and that of the margin that it stands in
FOOT_MM = 14  # under the window: the plan, the position and how to join
PLAN_MM = 12
LINE_MM = 0.3
DASH_MM = 2
HOW_TO_PRINT = N_("Print on one side, at actual size.")
HOW_TO_JOIN = N_("Join each row first, then the rows: cut on the dashes, match the circles, glue.")


class Tiling(NamedTuple):
    paper: tuple[float, float]
    tiles: Tiles

    @property
    def window(self) -> Box:
        """The part of each page that shows the poster."""
        area = printable_area(self.paper)
        return area.grown(-MARK_MM)._replace(bottom=area.bottom - FOOT_MM)

    @property
    def step(self) -> Point:
        return self.window.width - OVERLAP_MM, self.window.height - OVERLAP_MM

    @property
    def size(self) -> tuple[float, float]:
        """Of the poster, once it is joined."""
        (dx, dy), (across, down) = self.step, self.tiles
        return across * dx + OVERLAP_MM, down * dy + OVERLAP_MM

    def pages(self, poster: Page, _: Translate) -> list[Page]:
        """Row by row, from the top left."""
        return [self._tile(poster, column, row, _) for column, row in self.places()]

    def places(self) -> list[tuple[int, int]]:
        across, down = self.tiles
        return [(column, row) for row, column in product(range(down), range(across))]

    def _tile(self, poster: Page, column: int, row: int, _: Translate) -> Page:
        window, (dx, dy), area = self.window, self.step, printable_area(self.paper)
        shown = moved(poster.blocks, window.left - column * dx, window.top - row * dy)
        own = Box(window.left, window.top, window.left + dx, window.top + dy)
        foot = Box(own.left + MARK_MM, window.bottom + 1.5, own.right - MARK_MM, area.bottom)

        shapes = [*self._marks(column, row), *self._plan(foot, column, row)]
        marks = Picture(area.grown(LINE_MM), Drawing(area.grown(LINE_MM), shapes), _(HOW_TO_JOIN))
        words = foot._replace(left=foot.left + PLAN_MM + 3)
        where = _("Row {row}, column {column}").format(row=row + 1, column=column + 1)
        position = at_top(words, where, "footer heading", 10)
        how = at_top(below(words, position), _(HOW_TO_JOIN), "footer", 8)
        return Page([marks, position, how], Window.onto(window, (_once(b, own) for b in shown)))

    def _marks(self, column: int, row: int) -> Iterator[Shape]:
        """A circle at both ends of every seam, and dashes where the tile is to be cut."""
        (left, top, right, bottom), (dx, dy), out = self.window, self.step, MARK_MM / 2 + LINE_MM
        xs = [left] * (column > 0) + [left + dx] * (column + 1 < self.tiles.across)
        ys = [top] * (row > 0) + [top + dy] * (row + 1 < self.tiles.down)
        sides = [left - out] * (column == 0) + [right + out] * (column + 1 == self.tiles.across)
        ends = [*product(xs, (top - out, bottom + out)), *product(sides, ys)]
        yield Shape("marks", joined(map(_crossed_circle, ends)), stroke=BLACK, width=LINE_MM)
        edge = LINE_MM  # the dashes fall away with the margin, or they would look like walls
        cuts = [_dashes((left - edge, top), (left - edge, bottom))] * (column > 0)
        cuts += [_dashes((left, top - edge), (right, top - edge))] * (row > 0)
        if cuts:
            yield Shape("cuts", joined(cuts), stroke=BLACK, width=LINE_MM)

    def _plan(self, foot: Box, column: int, row: int) -> Iterator[Shape]:
        """The whole poster in small, with this tile filled in."""
        scale = PLAN_MM / max(self.size)
        dx, dy = (side * scale for side in self.step)

        def tile(column: int, row: int) -> Path:
            x, y = foot.left + column * dx, foot.top + row * dy
            return rectangle(Box(x, y, x + dx, y + dy))

        every = joined(tile(*place) for place in self.places())
        yield Shape("plan", every, stroke=BLACK, width=LINE_MM)
        yield Shape("here", tile(column, row), fill=BLACK)


def _once(block: Block, own: Box) -> Block:
    """Words that cross a seam are on several tiles, but bookmarked only where they begin."""
    begins_here = own.left <= block.box.left < own.right and own.top <= block.box.top < own.bottom
    return block._replace(bookmark="") if isinstance(block, Text) and not begins_here else block


def _crossed_circle(centre: Point) -> Path:
    (x, y), r = centre, MARK_MM / 2
    return circle(centre, r) + line([(x - r, y), (x + r, y)]) + line([(x, y - r), (x, y + r)])


def _dashes(start: Point, end: Point) -> Path:
    (x, y), (to_x, to_y), steps = start, end, round(dist(start, end) / DASH_MM)
    points = [(x + (to_x - x) * i / steps, y + (to_y - y) * i / steps) for i in range(steps + 1)]
    return joined(line(points[i : i + 2]) for i in range(0, steps, 2))
