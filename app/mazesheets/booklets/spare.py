"""A page with no puzzle on it, which lengthens a short book or moves a quiz onto a spread."""

from functools import lru_cache
from itertools import product

from mazesheets.core.grid import Box
from mazesheets.draw.drawing import BLACK, Drawing, Shape, circle, joined
from mazesheets.layout.page import Page, Picture
from mazesheets.layout.typeset import at_top, below
from mazesheets.words import Translate

PITCH_MM = 10
DOT_RADIUS_MM = 0.4


def spare_page(area: Box, _: Translate) -> Page:
    """Dots to draw a maze on."""
    title = at_top(area, _("Draw your own maze"), "title", 24, least=15)
    words = _("Join the dots to make walls. Mark a start and a finish.")
    instructions = at_top(below(area, title), words, "instructions", 13, 12, lines=2)
    space = below(area, instructions, PITCH_MM / 2)
    return Page([title, instructions, Picture(space, _dots(space), _("A grid of dots"))])


@lru_cache(maxsize=4)
def _dots(space: Box) -> Drawing:
    def places(middle: float, length: float) -> list[float]:
        gaps = int((length - 2 * DOT_RADIUS_MM) // PITCH_MM)
        return [middle + (index - gaps / 2) * PITCH_MM for index in range(gaps + 1)]

    x, y = space.centre
    centres = product(places(x, space.width), places(y, space.height))
    dots = joined(circle(centre, DOT_RADIUS_MM) for centre in centres)
    return Drawing(space, [Shape("dots", dots, fill=BLACK)])
