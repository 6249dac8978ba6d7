"""The line at the foot of a booklet's pages."""

from collections.abc import Sequence

from mazesheets.core.grid import Box
from mazesheets.layout.page import Text
from mazesheets.layout.typeset import at_bottom, width_mm
from mazesheets.words import Translate

FOOT_POINTS = 10
GAP_MM = 1
NUMBER_MM = width_mm("0000", FOOT_POINTS)


def above_foot(area: Box, words: str) -> Box:
    """What is left of `area` over a line with these `words` and a page number."""
    return area._replace(bottom=foot(area, words or "0", 1, is_left=False)[0].box.top - GAP_MM)


def foot(area: Box, words: str, number: int | None, *, is_left: bool) -> list[Text]:
    """The page's number in its outer corner, and `words` in the middle."""
    middle = area._replace(left=area.left + NUMBER_MM, right=area.right - NUMBER_MM)
    texts = [at_bottom(middle, words, "under", FOOT_POINTS)] if words else []
    if number and is_left:
        texts.append(at_bottom(area._replace(right=middle.left), str(number), "folio", FOOT_POINTS))
    elif number:
        corner = area._replace(left=middle.right)
        texts.append(at_bottom(corner, str(number), "number", FOOT_POINTS))
    return texts


def pointer(pages: Sequence[int], _: Translate) -> str:
    """Where the answers to the puzzles on one page are."""
    if len(set(pages)) > 1:
        return _("Answers on pages {first} to {last}").format(first=pages[0], last=pages[-1])
    words = _("Answers on page {page}") if len(pages) > 1 else _("Answer on page {page}")
    return words.format(page=pages[0]) if pages else ""
