"""Labelled tiles, with a character above the first of the chain and its goal below the last."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from mazesheets.content.stories.story import Story
from mazesheets.core.grid import Box, Cell, Point
from mazesheets.draw.drawing import BLACK, Drawing, Label, Path, Shape, joined, line, polygon
from mazesheets.draw.labelled import SMALLEST_LABEL_MM
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.layout.maths import Setting, has_maths, set_text
from mazesheets.layout.widths import ems
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.sorting.board import Board
from mazesheets.puzzles.sorting.cards import Card, boxes_for
from mazesheets.puzzles.sorting.faces import Face, Room

SHADE = "#ffc58a"  # copies as a light grey, on which labels can still be read
LARGEST_LABEL = 0.66  # of a tile's height
CLEAR = 0.88  # the share of a tile that a label may fill
SMALLEST_KEY_TILE_MM = 2
PENCIL = 0.25  # of a tile
AIRY, AMPLE_LABEL_MM = 0.84, 5  # labels larger than ample shrink by so much, to leave more white
SMALLEST_PICTURE_TILE_MM, YOUNG_COLUMNS = 20, 6  # tiles may be smaller on a board with more
SMALLEST_CAPTION_MM = 1.8  # on a small key; under that the words are left out

# As shares of a tile's height, or of its width if that is less: a face's square and its circle.
FACE, FACE_IN_A_HEXAGON = (0.82, 1.0), (0.84, 0.46)
# On the key a face shrinks and rises, and its word goes under it.
CAPTIONED, RISE, CAPTION_DROP, CAPTION, CAPTION_WIDTH = 0.72, 0.135, 0.3, 0.17, 0.86

# In ems.
WRAPS = (12, 10, 8, 7, 6, 5, 4, 3)
ASCENT, DESCENT = 0.8, 0.25

# As shares of the board's width, so that they print alike at every level.
CHARACTER, ARROW, LINE, END_LINE, CHARACTER_LINE = 0.125, 0.04, 0.0028, 0.007, 0.0028


@dataclass(frozen=True)
class TilesFigure:
    """A tile is one unit wide."""

    board: Board
    labels: Sequence[str]
    widest: str  # of all that it could have been dealt, so that no seed is too dense
    chain: Sequence[Cell]
    story: Story  # it lends its character and goal
    faces: Mapping[str, Face]  # drawn in place of these labels
    cards: Sequence[Card]
    corridor = 1.0

    @cached_property
    def _half_heights(self) -> tuple[float, float]:
        """Of a tile, at its sides and at its middle. A board with few columns has wide tiles."""
        board = self.board
        squash = board.columns / board.rows if board.rows > board.columns + 1 else 1
        side, middle = (1 / sqrt(12), 1 / sqrt(3)) if board.grid == "hex" else (0.5, 0.5)
        return side * squash, middle * squash

    @cached_property
    def centres(self) -> list[Point]:
        return [(x / 2, y * sum(self._half_heights)) for x, y in self.board.places]

    @cached_property
    def _with_characters(self) -> Box:
        width = self.board.columns
        beyond = self._half_heights[1] + CHARACTER * width
        return Box(-0.5, -beyond, width - 0.5, self.centres[-1][1] + beyond)

    @cached_property
    def _cards(self) -> list[tuple[Card, Box]]:
        return list(zip(self.cards, boxes_for(self.cards, self._with_characters), strict=True))

    @cached_property
    def frame(self) -> Box:
        top = min(box.top for box in (self._with_characters, *(box for _, box in self._cards)))
        return self._with_characters._replace(top=top).grown(2 * END_LINE * self.board.columns)

    def _size_for(self, setting: Setting) -> float:
        """The largest at which its corners stay inside a tile."""
        side, middle = self._half_heights
        under_slope = 2 * middle / (setting.height + 2 * (middle - side) * setting.width)
        return min(CLEAR * min(1 / setting.width, under_slope), LARGEST_LABEL * (side + middle))

    @cached_property
    def _type(self) -> tuple[float, dict[str, Setting]]:
        """One size for all labels, and each on as few lines as that size allows."""
        ways = {text: _settings(text) for text in {*self.labels, self.widest} - {*self.faces}}
        size = min(max(map(self._size_for, each)) for each in ways.values())
        return size, {
            text: next(setting for setting in each if self._size_for(setting) >= size)
            for text, each in ways.items()
        }

    def least_unit_mm(self, solved: bool) -> float:
        if solved:
            return SMALLEST_KEY_TILE_MM
        worded = [(card, box) for card, box in self._cards if card.word and not card.blanks]
        return max(
            SMALLEST_LABEL_MM / self._type[0],
            SMALLEST_PICTURE_TILE_MM
            * min(1, YOUNG_COLUMNS / self.board.columns)
            * bool(self.faces),
            *(SMALLEST_LABEL_MM / card.word_size(box) for card, box in worded),
        )

    def draw(self, unit_mm: float, solved: bool) -> Drawing:
        def pen(share: float) -> float:
            return max(share * self.board.columns, THINNEST_WALL_MM / unit_mm)

        start, finish = self.chain[0], self.chain[-1]
        shapes = [Shape("solution", self._outlines(self.chain), fill=SHADE)] if solved else []
        shapes += (
            Shape("tiles", self._outlines(self.board.cells), None, BLACK, pen(LINE)),
            Shape("start", self._outlines([start]), None, BLACK, pen(END_LINE)),
            Shape("finish", self._outlines([finish]), None, BLACK, pen(END_LINE)),
            *self._characters(pen(CHARACTER_LINE), pen(END_LINE * 0.7)),
        )
        labels: list[Label] = []
        line = min(LINE_MM / unit_mm, pen(CHARACTER_LINE) * 1.3)
        for more_shapes, more_labels in (
            *(card.draw(box, line, solved) for card, box in self._cards),
            *(self._tile(cell, unit_mm, line, solved) for cell in self.board.cells),
        ):
            shapes += more_shapes
            labels += [each for each in more_labels if each.size * unit_mm >= SMALLEST_CAPTION_MM]
        return Drawing(self.frame, shapes, labels=labels)

    def _tile(
        self, cell: Cell, unit_mm: float, line: float, solved: bool
    ) -> tuple[list[Shape], list[Label]]:
        text, (x, y) = self.labels[cell], self.centres[cell]
        if not (face := self.faces.get(text)):
            largest, settings = self._type
            if solved and unit_mm * largest < SMALLEST_LABEL_MM:  # a thumbnail
                return [], []
            size = min(largest, max(largest * AIRY, AMPLE_LABEL_MM / unit_mm))
            return settings[text].at((x, y), size)
        is_hex = self.board.grid == "hex"
        height = sum(self._half_heights) / (sqrt(3) / 2 if is_hex else 1)
        side, radius = (height * share for share in (FACE_IN_A_HEXAGON if is_hex else FACE))
        if not solved:
            return face.shapes(Room((x, y), side, radius), line), []
        room = Room((x, y - RISE * height), side * CAPTIONED, radius * CAPTIONED)
        size = min(max(CAPTION * height, SMALLEST_LABEL_MM / unit_mm), 1.4 * CAPTION * height)
        drop = (CAPTION_DROP - 0.05 * is_hex) * height
        caption = Label((x, y + drop), face.text, min(size, CAPTION_WIDTH / ems(face.text)))
        return face.shapes(room, line), [caption]

    def course(self) -> Course:
        return Course(
            places=self.centres,
            moves=[Move(*pair) for pair in self.board.pairs()],
            legs=[(self.chain[0], self.chain[-1])],
            room=1,
            line=PENCIL,
            labels={cell: self._spoken(text) for cell, text in enumerate(self.labels)},
            tiles=dict.fromkeys(self.board.cells, self._corners),
            route=self.chain,
        )

    def _spoken(self, label: str) -> str:
        return self.faces[label].spoken if label in self.faces else label

    @cached_property
    def _corners(self) -> list[Point]:
        """Of a tile, from its centre."""
        side, middle = self._half_heights
        right = [(0, -middle), (0.5, -side), (0.5, side)]
        return [*right, *((-dx, -dy) for dx, dy in right)]

    def _outlines(self, cells: Sequence[Cell]) -> Path:
        corners, centres = self._corners, (self.centres[cell] for cell in cells)
        return joined(polygon([(x + dx, y + dy) for dx, dy in corners]) for x, y in centres)

    def _characters(self, thin: float, thick: float) -> list[Shape]:
        """Each stands beside its tile, towards the middle, and a bent arrow joins them."""
        size, bend = (share * self.board.columns for share in (CHARACTER, ARROW))
        edge, head = self._half_heights[1] + bend / 4, bend / 3
        (x0, y0), (x1, y1) = self.centres[self.chain[0]], self.centres[self.chain[-1]]
        y0, y1, away = y0 - edge, y1 + edge, 1.4 * bend + size / 2
        top, bottom, tip = y0 - bend * 1.2, y1 + bend * 1.2, x1 - bend * 1.2
        arrows: Path = [
            ("M", (x0 + bend * 1.2, top)),
            ("C", (x0 + head, top, x0, top + head, x0, y0)),
            *line([(x0 - head, y0 - head), (x0, y0), (x0 + head, y0 - head)]),
            ("M", (x1, y1)),
            ("C", (x1, bottom - head, x1 - head, bottom, tip, bottom)),
            *line([(tip + head, bottom - head), (tip, bottom), (tip + head, bottom + head)]),
        ]
        hero, goal = (x0 + away, y0 - size / 2), (x1 - away, y1 + size / 2)
        return [
            Shape("arrow", arrows, None, BLACK, thick),
            *picture(self.story.character, hero, size, thin, role="start-picture"),
            *picture(self.story.goal, goal, size, thin, role="finish-picture"),
        ]


def _settings(text: str) -> list[Setting]:
    """From one line to many. Only words wrap."""
    whole = set_text(text)
    if any(map(str.islower, text)):  # with a tail or without, letters share a baseline
        whole = whole._replace(above=max(whole.above, ASCENT), below=max(whole.below, DESCENT))
    if not any(map(str.isalpha, text)) or has_maths(text):
        return [whole]
    longest_word = max(set_text(word).width for word in text.split())
    widths = [*(width for width in WRAPS if width > longest_word), longest_word]
    return [whole, *(set_text(text, width) for width in widths if width < whole.width)]
