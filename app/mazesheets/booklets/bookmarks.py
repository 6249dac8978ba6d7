"""A booklet's bookmarks, which nest: a pupil, then a part, then its puzzles."""

from mazesheets.core.grid import Box
from mazesheets.layout.page import MARGIN_MM, Block, Page, Text

_TOP = Box(0, 0, MARGIN_MM, MARGIN_MM)


def outlined(page: Page, depth: int) -> Page:
    """With a bookmark at `depth` for each puzzle on it, or else for its title. 0 leaves none."""
    marks = [block for block in page.blocks if isinstance(block, Text) and block.bookmark]
    kept = [mark for mark in marks if mark.role == "caption"] or marks

    def marked(block: Block) -> Block:
        if not (isinstance(block, Text) and block.bookmark):
            return block
        if depth and block in kept:
            return block._replace(depth=depth)
        return block._replace(bookmark="", depth=0)

    return Page(list(map(marked, page.blocks)))


def headed(page: Page, label: str, depth: int = 1) -> Page:
    """With a bookmark before all its others, on an empty line at the top."""
    return Page([Text(_TOP, "", "anchor", 1, bookmark=label, depth=depth), *page.blocks])
