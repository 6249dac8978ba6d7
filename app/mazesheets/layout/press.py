"""The rules of print-on-demand services, for pages that have the size of a book's trim.

Where Kindle Direct Publishing and Lulu differ, the stricter rule is kept.
"""

from collections.abc import Iterable, Sequence

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import Drawing, Shape
from mazesheets.draw.look import THINNEST_WALL_MM
from mazesheets.layout.page import Block, Page, Picture, Text


def for_the_press(pages: Iterable[Page]) -> list[Page]:
    """Without bookmarks, without lines of text that are links, and with no line under 0.75 pt."""
    return [
        Page(_blocks(blocks), window and window._replace(blocks=_blocks(window.blocks)))
        for blocks, window in pages
    ]


def _blocks(blocks: Sequence[Block]) -> list[Block]:
    return [
        block._replace(bookmark="", depth=0)
        if isinstance(block, Text)
        else block._replace(drawing=_thickened(block))
        for block in blocks
        if not (isinstance(block, Text) and block.link)
    ]


def _thickened(picture: Picture) -> Drawing:
    """The same object if no line is too thin, so that a recurring drawing is still set once."""
    drawing, least = picture.drawing, THINNEST_WALL_MM / picture.unit_mm
    shapes = [
        shape._replace(stroke=shape.stroke or shape.fill, width=least)
        if _weight(shape) < 0.99 * least
        else shape
        for shape in drawing.shapes
    ]
    return drawing if shapes == drawing.shapes else drawing._replace(shapes=shapes)


def _weight(shape: Shape) -> float:
    """The width of its stroke, or the thickness of a filled one such as a fraction's bar."""
    if shape.stroke or not shape.path:
        return shape.width
    box = Box.around([(values[-2], values[-1]) for _, values in shape.path if values])
    return min(box.width, box.height)
