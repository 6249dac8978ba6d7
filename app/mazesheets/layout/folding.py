"""Saddle stitch: sheets that are stacked, folded once together, and stapled on the fold."""

from mazesheets.layout.page import Document, Page, moved

PAGES_ON_A_SHEET = 4


def folded(document: Document, sheet: tuple[float, float]) -> Document:
    """Upright pages of half the `sheet`, two to a side, to print flipped on the short edge."""
    height, width = sorted(sheet)
    pages = [*document.pages, *[Page([])] * (-len(document.pages) % PAGES_ON_A_SHEET)]
    fold, top = width / 2, (height - document.size[1]) / 2

    def side(number: int) -> Page:
        """From the outside in, each side has the next page from both ends of the book."""
        early, late = pages[number], pages[-1 - number]
        left, right = fold - document.size[0], fold
        early_x, late_x = (left, right) if number % 2 else (right, left)
        return Page([*moved(early.blocks, early_x, top), *moved(late.blocks, late_x, top)])

    sides = [side(number) for number in range(len(pages) // 2)]
    return document._replace(size=(width, height), pages=sides, is_folded=True)
