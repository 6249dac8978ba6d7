"""A maze's PNG, read at the places that its grid names."""

import io

from PIL import Image, ImageChops, ImageDraw

import mazesheets
from mazesheets.options.reading import read
from mazesheets.puzzles.table import PUZZLES

FLOODED = 128


class Rendered:
    def __init__(self, **parameters):
        self.image = Image.open(io.BytesIO(mazesheets.maze(**parameters).png())).convert("RGB")
        kind = PUZZLES["maze"]
        self.entry = kind.entry(read(kind.schema, [(k, str(v)) for k, v in parameters.items()]))
        self.figure = self.entry.puzzle.figure
        self.maze = self.figure.maze
        self.scale = max(self.image.size) / self.figure.frame.span

    def pixel(self, point):
        left, top, *_ = self.figure.frame
        return int((point[0] - left) * self.scale), int((point[1] - top) * self.scale)

    def colour(self, point):
        return self.image.getpixel(self.pixel(point))

    def grey(self, point):
        return Image.new("RGB", (1, 1), self.colour(point)).convert("L").getpixel((0, 0))

    def ink(self, channel):
        """Where there is ink that takes this channel away, as a mask."""
        return self.image.getchannel(channel).point(lambda value: 255 * (value < 150))

    def reach(self, mask, point):
        """A test of whether a point is joined to `point` by pixels that are alike in `mask`."""
        ImageDraw.floodfill(mask, self.pixel(point), FLOODED)
        return lambda other: mask.getpixel(self.pixel(other)) == FLOODED


def overlap(mask, other):
    return ImageChops.darker(mask, other).getbbox()
