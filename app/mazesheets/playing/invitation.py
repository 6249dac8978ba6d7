"""What the teacher puts on the board, for pupils to find the puzzle."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup
from segno import DataOverflowError

from mazesheets.draw.qr import qr_code
from mazesheets.draw.svg import svg
from mazesheets.layout.site import Site
from mazesheets.options.pages import COUNT
from mazesheets.options.paper import translator
from mazesheets.playing.game import entry_of
from mazesheets.playing.link import PlayLink

QUIET_ZONE = 4  # blank modules, which a scanner needs around the code


class Invitation(NamedTuple):
    title: str
    address: str
    qr: Markup | None  # none if the address is too long for one
    code: str | None  # none for a pack, since a code names one puzzle


def invitation_to(link: PlayLink, site: Site) -> Invitation:
    _, entry, address = translator(link.sheet), entry_of(link), site.address(link.path)
    qr = None
    with suppress(DataOverflowError):
        drawing = qr_code(address)
        drawing = drawing._replace(frame=drawing.frame.grown(QUIET_ZONE))
        qr = Markup(svg(drawing, _("QR code that opens the puzzle"), 1))
    return Invitation(entry.title, address, qr, entry.code if link.sheet[COUNT] == 1 else None)
