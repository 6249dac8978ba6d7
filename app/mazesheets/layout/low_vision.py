"""The last step of every document and lone figure: what low vision asks of the finished thing."""

from collections.abc import Sequence

from mazesheets.draw.drawing import BLACK, Drawing
from mazesheets.draw.negative import negative
from mazesheets.layout.deferred import in_passing, reworked
from mazesheets.layout.page import Block, Document, Page, Picture
from mazesheets.layout.typeset import MM_PER_POINT
from mazesheets.options.look import LARGE_POINTS, LARGE_PRINT, WHITE_ON_BLACK
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options


def document_as_seen(document: Document, options: Options) -> Document:
    if options[LARGE_PRINT] and LARGE_PRINT.name in options.given:
        document = document._replace(notes=[*document.notes, *_small_labels(document, options)])
    if not options[WHITE_ON_BLACK]:
        return document
    return document._replace(pages=reworked(document.pages, _in_negative), paper=BLACK)


def picture_as_seen(picture: Picture, options: Options) -> Picture:
    if not options[WHITE_ON_BLACK]:
        return picture
    return picture._replace(drawing=negative(picture.drawing))


def _in_negative(pages: Sequence[Page]) -> list[Page]:
    turned: dict[int, Drawing] = {}  # pages that share a drawing go on sharing it

    def each(blocks: Sequence[Block]) -> list[Block]:
        for block in blocks:
            if isinstance(block, Picture) and id(block.drawing) not in turned:
                turned[id(block.drawing)] = negative(block.drawing)
        return [
            block._replace(drawing=turned[id(block.drawing)])
            if isinstance(block, Picture)
            else block
            for block in blocks
        ]

    return [
        Page(each(blocks), window and window._replace(blocks=each(window.blocks)))
        for blocks, window in pages
    ]


def _small_labels(document: Document, options: Options) -> list[str]:
    """A figure already fills its page, so its words can grow only with the paper."""
    _, first = translator(options), next(in_passing(document.pages))
    figures = [block for block in (first.window or first).blocks if isinstance(block, Picture)]
    sizes = sorted(label.size * each.unit_mm for each in figures for label in each.drawing.labels)
    if not sizes or (points := round(sizes[len(sizes) // 2] / MM_PER_POINT)) >= LARGE_POINTS:
        return []
    note = _(
        "The words inside the puzzle are {points} pt. Larger paper or a smaller puzzle makes "
        "them larger."
    )
    return [note.format(points=points)]
