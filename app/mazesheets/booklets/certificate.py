"""A booklet's last page, to award when its puzzles are done."""

from collections.abc import Sequence

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.decor import NOTHING, Decor
from mazesheets.core.grid import Box
from mazesheets.layout.page import Page, Text
from mazesheets.layout.typeset import at_bottom, at_top, below, tiles
from mazesheets.options.paper import translator
from mazesheets.puzzles.puzzle import Entry


def certificate(booklet: Booklet, pupil: str, entries: Sequence[Entry], area: Box) -> Page:
    """`pupil` is empty without a class list. `entries` are the puzzles inside, if there are any."""
    _, decor = translator(booklet.options), Decor.suiting(booklet.title, entries, area)
    inside, gap, points = decor.inside, 7 * decor.scale, decor.points(18)
    title = decor.heading(inside._replace(top=inside.top + gap), _("Certificate"), "title", 54)
    to = at_top(below(inside, title, gap), _("awarded to"), "under", points)
    name = decor.name_line(below(inside, to, gap / 2), pupil)
    reason = at_top(below(inside, name, gap), _("for solving the puzzles in"), "under", points)
    book = decor.heading(below(inside, reason, gap / 3), booklet.title, "caption", 30)
    columns = zip(tiles(inside, 2, 1, 2 * gap), (_("Date"), _("Signature")), strict=True)
    lines = [text for box, words in columns for text in _to_fill_in(box, words, decor.points(14))]
    space = below(inside, book, gap)._replace(bottom=lines[0].box.top - gap)
    award = decor.award(space, _("A rosette"))
    return Page([decor.border(_("A border")), title, to, name, reason, book, award, *lines])


def _to_fill_in(space: Box, words: str, points: float) -> list[Text]:
    """A line with `words` under it, at the bottom of `space`."""
    label = at_bottom(space, words, "under", points)
    return [at_bottom(space._replace(bottom=label.box.top - 1), NOTHING, "blank", points), label]
