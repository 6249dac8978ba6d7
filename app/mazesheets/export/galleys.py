"""Pages taken apart for typesetting, so that a block which is on many is set only once.

A galley is a page of distinct blocks, each at its own place, however they overlap. WeasyPrint
spends more on a page than on all its blocks, so a few full galleys cost far less than the pages.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from mazesheets.layout.page import Block, Page, Text, by_the_page

BLOCKS_TO_A_GALLEY = 250


class Galleys(NamedTuple):
    galleys: list[Page]
    # What is on each page, by number. All galleys' blocks count in turn, and a window as one.
    pages: list[list[int]]


def galleys_of(pages: Sequence[Page]) -> Galleys:
    keyed = [{_key(block, n): block for block in page.blocks} for n, page in enumerate(pages)]
    distinct = {key: block for blocks in keyed for key, block in blocks.items()}
    numbers = {key: number for number, key in enumerate(distinct)}
    galleys = list(map(Page, by_the_page([*distinct.values()], BLOCKS_TO_A_GALLEY))) or [Page([])]
    contents = [[numbers[key] for key in blocks] for blocks in keyed]
    tiles = [(page.window, own) for page, own in zip(pages, contents, strict=True) if page.window]
    for number, (window, own) in enumerate(tiles, len(distinct)):
        galleys.append(Page([], window))
        own.append(number)
    return Galleys(galleys, contents)


def _key(block: Block, page: int) -> Hashable:
    """Equal for blocks that can be one. A link cannot: its annotation belongs to a page."""
    if isinstance(block, Text):
        return block, page if block.link else None
    return block.box, id(block.drawing), block.description
