"""The colour on a paperback's cover. Lengths are in mm."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from zlib import crc32

from mazesheets.content.stories import STORIES
from mazesheets.core.grid import Box
from mazesheets.draw.art import PALE
from mazesheets.draw.colours import mixed
from mazesheets.draw.drawing import BLACK, WHITE, Drawing, Shape, circle, moved, rectangle, rounded
from mazesheets.draw.pictures import LINE_MM, picture
from mazesheets.layout.page import Picture
from mazesheets.options.reading import read
from mazesheets.puzzles.maze import KIND, puzzle

YELLOW, CREAM = "#ffd52e", "#fff3b8"
ORANGE, BLUE = "#ff9f5a", "#7fd6f5"
CRAYONS = ORANGE, BLUE, "#a5e06b", "#ff9ccb", YELLOW, "#c9a8ff"
GROUNDS = "#1558b0", "#0a7560", "#6a2fa8", "#bf2f38"  # each is dark enough for white words
PITCH_MM = 12  # of the maze behind everything
EDGE_MM = 2
_FILLS = {
    "scene-floor": CREAM,
    "clearings": CREAM,
    "backing": YELLOW,
    "detail": ORANGE,
    "start-picture": BLUE,
    "finish-picture": YELLOW,
}


def ground_for(title: str) -> str:
    """So that the books of a series differ."""
    return GROUNDS[crc32(title.encode()) % len(GROUNDS)]


def backdrop(sheet: Box, band: Box, ground: str, description: str) -> Picture:
    """One colour over both folds, which may miss their places, and a pale maze across `band`."""
    size = f"{int(band.width / PITCH_MM) + 2}x{int(band.height / PITCH_MM)}"
    figure = puzzle(read(KIND.schema, [("size", size), ("seed", "1")])).figure
    scale = band.height / figure.frame.height
    x, y = (to - at * scale for to, at in zip(band.centre, figure.frame.centre, strict=True))
    pale = mixed(ground, WHITE, 0.16)
    walls = [
        Shape("pattern", moved(shape.path, scale, (x, y)), None, pale, PITCH_MM / 4)
        for shape in figure.draw(scale, solved=False).shapes
    ]
    colour = Shape("ground", rectangle(sheet.grown(1)), fill=ground)
    return Picture(sheet, Drawing(sheet, [colour, *walls]), description)


def plate(box: Box, description: str) -> Picture:
    """For black words to stand on."""
    shape = Shape("plate", rounded(box, box.height / 2), fill=YELLOW)
    return Picture(box, Drawing(box, [shape]), description)


def card(box: Box, figure: Picture) -> list[Picture]:
    """`figure`, coloured in, on white."""
    shape = Shape("card", rounded(box.grown(-EDGE_MM / 2), 3 * EDGE_MM), WHITE, YELLOW, EDGE_MM)
    drawing = figure.drawing._replace(shapes=list(_coloured(figure.drawing.shapes)))
    under = Picture(box, Drawing(box, [shape]), figure.description)
    return [under, figure._replace(drawing=drawing)]


def friends(stories: Sequence[str], places: Sequence[Box], description: str) -> Picture:
    """The characters of stories from all through the book, each on a disc."""
    shapes, step = [], max(len(stories) // len(places), 1)
    for name, place, colour in zip(stories[::step], places, cycle(CRAYONS), strict=False):
        radius = min(place.width, place.height) / 2
        shapes.append(Shape("disc", circle(place.centre, radius), fill=colour))
        shapes += picture(STORIES[name].character, place.centre, radius * 1.4, LINE_MM)
    box = places[0].joined(places[-1])
    return Picture(box, Drawing(box, shapes), description)


def _coloured(shapes: Sequence[Shape]) -> Iterator[Shape]:
    """What a child would colour in."""
    for shape in shapes:
        if shape.name == "roads":
            yield shape._replace(stroke=CREAM)
        elif shape.fill in (WHITE, PALE) and shape.name in _FILLS:
            yield shape._replace(fill=mixed(_FILLS[shape.name], BLACK, 0.15 * (shape.fill == PALE)))
        else:
            yield shape
