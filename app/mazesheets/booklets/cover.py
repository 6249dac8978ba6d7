"""A booklet's first page, which is the title page of a book."""

from collections.abc import Sequence

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.decor import Decor
from mazesheets.booklets.options import AUTHOR
from mazesheets.core.grid import Box
from mazesheets.layout.page import Page
from mazesheets.layout.typeset import at_bottom, at_top, below
from mazesheets.options.paper import translator
from mazesheets.puzzles.puzzle import Entry


def cover(booklet: Booklet, pupil: str, entries: Sequence[Entry], area: Box) -> Page:
    """`pupil` is empty without a class list. `entries` are the puzzles inside, if there are any."""
    _, decor = translator(booklet.options), Decor.suiting(booklet.title, entries, area)
    inside, gap = decor.inside, 5 * decor.scale
    head = [decor.heading(inside, booklet.title, "title", 54)]
    if author := booklet.options[AUTHOR]:
        head.append(at_top(below(inside, head[0]), author, "under", decor.points(24), 4, lines=3))
    name = decor.name_line(inside, pupil)
    name = at_bottom(name.box._replace(bottom=inside.bottom), name.text, name.role, name.points)
    over_name = inside._replace(bottom=name.box.top)
    words = at_bottom(over_name, _("This book belongs to"), "under", decor.points(18))
    space = below(inside, head[-1], gap)._replace(bottom=words.box.top - gap)
    picture = decor.to_colour(space, _("A picture to colour"))
    return Page([decor.border(_("A border")), *head, picture, words, name])
