"""A booklet's first page."""

from collections.abc import Sequence

from mazesheets.bundles.booklet.booklet import Booklet
from mazesheets.core.grid import Box
from mazesheets.layout.entry import Entry
from mazesheets.layout.page import Page
from mazesheets.layout.typeset import at_bottom, at_top, below
from mazesheets.options.paper import translator


def cover(booklet: Booklet, pupil: str, entries: Sequence[Entry], area: Box) -> Page:
    """`pupil` is empty without a class list. `entries` are the puzzles inside, if there are any."""
    _ = translator(booklet.options)
    title = at_top(area._replace(top=area.top + 10), booklet.title, "title", 40, least=20, lines=2)
    owner = at_bottom(area, pupil or "\N{NO-BREAK SPACE}", "blank pupil under", 20)
    words = at_bottom(area._replace(bottom=owner.box.top), _("This book belongs to"), "under", 16)
    space = below(area, title, 10)._replace(bottom=words.box.top - 10)
    pictures = [entry.picture(space, solved=False) for entry in entries[:1]]
    return Page([title, *pictures, words, owner])
