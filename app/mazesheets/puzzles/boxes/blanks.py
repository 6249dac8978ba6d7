"""What stands under the boxes when the route spells a message. Lengths are in ems."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from math import cos, sin, tau

from mazesheets.core.grid import Box, Point
from mazesheets.draw.drawing import BLACK, HALF_CAP_HEIGHT, Shape, circle, polygon, rectangle
from mazesheets.draw.pictures import picture
from mazesheets.layout.maths import Setting, set_text
from mazesheets.layout.maths.notation import way_of
from mazesheets.layout.maths.setting import row, run, stack, together
from mazesheets.layout.maths.wrapping import CENTRED
from mazesheets.puzzles.boxes.message import SHAPES, Blank, Message

BLANK_RADIUS, BLANK_PITCH = 0.95, 2.1
PICTURE_SIZE = 3
BETWEEN = 1.2  # words and pictures
LINE = 0.07
SHAPE_RADIUS = 0.48
# The distance of each corner from the middle, clockwise from the top. No font is sure to have them.
_CORNERS = dict(zip(SHAPES, [(1, 0.45) * 5, (1,) * 3, (0.7, 0.99) * 4], strict=True))


def sign_of(text: str) -> Setting:
    """A letter, number or shape, with its middle at the origin."""
    if radii := _CORNERS.get(text):
        turns = [(tau * n / len(radii), SHAPE_RADIUS * radius) for n, radius in enumerate(radii)]
        corners = [(radius * sin(turn), -radius * cos(turn)) for turn, radius in turns]
        return Setting(0, shapes=[Shape("sign", polygon(corners), BLACK)])
    return Setting(0, labels=[each._replace(centre=(0, 0)) for each in run(text).labels])


@lru_cache(maxsize=256)
def blanks_for(message: Message, width: int, solved: bool) -> Setting:
    """The riddle, a circle for each letter, and the pictures to choose from."""
    words = groupby(message.blanks, key=lambda blank: blank.sign == " ")
    groups = [[_blank(each, solved) for each in word] for is_gap, word in words if not is_gap]
    most = int(width / BLANK_PITCH)
    order = -1 if way_of(message.text) == "rtl" else 1
    pieces = [row(g[i : i + most][::order]) for g in groups for i in range(0, len(g), most)]
    if message.pictures:
        choices = [_choice(*each, solved and each[1] == message.text) for each in message.pictures]
        pieces.append(_spaced(choices))
    riddle = [set_text(message.riddle, width)] if message.riddle else []
    return stack([*riddle, *(_spaced(line[::order]) for line in _lines(pieces, width))], CENTRED)


def _blank(blank: Blank, solved: bool) -> Setting:
    ring = (
        []
        if blank.is_printed
        else [Shape("blank", circle((0, 0), BLANK_RADIUS), None, BLACK, LINE)]
    )
    sign = sign_of(blank.sign if solved or blank.is_printed else "")
    width = BLANK_PITCH * (0.7 if blank.is_printed else 1)
    ink = together([((width / 2, 0), sign._replace(shapes=[*ring, *sign.shapes]))])
    return ink._replace(width=width, above=BLANK_PITCH / 2, below=BLANK_PITCH / 2)


def _choice(name: str, word: str, is_ringed: bool) -> Setting:
    """A picture over its word, with the baseline through the middle of both."""
    text, half = run(word), (PICTURE_SIZE + 1.9) / 2
    width = max(text.width, PICTURE_SIZE) + 0.6
    centre: Point = width / 2, 0.25 + PICTURE_SIZE / 2 - half
    shapes = picture(name, centre, PICTURE_SIZE, 1.4 * LINE)
    if is_ringed:
        shapes.append(Shape("chosen", rectangle(Box(0, -half, width, half)), None, BLACK, 2 * LINE))
    under = (width - text.width) / 2, half - 0.8 + HALF_CAP_HEIGHT
    return together([((0, 0), Setting(width, half, half, shapes)), (under, text)])


def _spaced(pieces: Sequence[Setting]) -> Setting:
    return row([each for piece in pieces for each in (Setting(BETWEEN), piece)][1:])


def _lines(pieces: Sequence[Setting], width: float) -> Iterator[list[Setting]]:
    line: list[Setting] = []
    for piece in pieces:
        if line and sum(each.width + BETWEEN for each in line) + piece.width > width:
            yield line
            line = []
        line.append(piece)
    yield line
