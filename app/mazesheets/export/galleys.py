"""Pages taken apart for typesetting, so that a block which recurs anywhere is set only once.

A galley is a page of distinct blocks, each at its own place, however they overlap. WeasyPrint
spends far more on setting a page or a block than on moving a copy of one that is set.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from mazesheets.layout.page import Block, Page, Text, by_the_page

BLOCKS_TO_A_GALLEY = 250


class Copy(NamedTuple):
    number: int  # all galleys' blocks count in turn, and a window as one
    right: float = 0  # in mm, from where that block was set
    down: float = 0


class Galleys(NamedTuple):
    galleys: list[Page]
    pages: list[list[Copy]]


def galleys_of(pages: Sequence[Page]) -> Galleys:
    distinct: dict[Hashable, tuple[int, Block]] = {}

    def copy(block: Block) -> Copy:
        number, first = distinct.setdefault(_likeness(block), (len(distinct), block))
        return Copy(number, block.box.left - first.box.left, block.box.top - first.box.top)

    contents = [list(map(copy, page.blocks)) for page in pages]
    blocks = [block for _, block in distinct.values()]
    galleys = list(map(Page, by_the_page(blocks, BLOCKS_TO_A_GALLEY))) or [Page([])]
    tiles = [(page.window, own) for page, own in zip(pages, contents, strict=True) if page.window]
    for number, (window, own) in enumerate(tiles, len(blocks)):
        galleys.append(Page([], window))
        own.append(Copy(number))
    return Galleys(galleys, contents)


def _likeness(block: Block) -> Hashable:
    """Equal for blocks that differ only in their place."""
    size = round(block.box.width, 3), round(block.box.height, 3)
    if isinstance(block, Text):
        return size, block[1:]
    return size, id(block.drawing), block.description
