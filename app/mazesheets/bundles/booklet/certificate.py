"""A booklet's last page, to award when its puzzles are done."""

from collections.abc import Sequence

from mazesheets.bundles.booklet.booklet import Booklet
from mazesheets.core.grid import Box
from mazesheets.layout.entry import Entry
from mazesheets.layout.page import Page
from mazesheets.layout.typeset import at_top, below, isolated
from mazesheets.options.paper import translator


def certificate(booklet: Booklet, pupil: str, entries: Sequence[Entry], area: Box) -> Page:
    """`pupil` is empty without a class list. `entries` are the puzzles inside, if there are any."""
    _ = translator(booklet.options)
    title = at_top(area._replace(top=area.top + area.height / 4), _("Well done!"), "title", 40)
    owner = at_top(below(area, title, 15), pupil or "\N{NO-BREAK SPACE}", "blank pupil under", 20)
    words = _("has finished “{title}”.").format(title=isolated(booklet.title))
    return Page([title, owner, at_top(below(area, owner, 5), words, "under", 16)])
