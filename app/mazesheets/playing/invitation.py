"""What the teacher puts on the board, for pupils to find the puzzle."""

from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup
from segno import DataOverflowError

from mazesheets.draw.qr import qr_code
from mazesheets.draw.svg import svg
from mazesheets.options.pages import COUNT
from mazesheets.options.paper import translator
from mazesheets.playing.game import entry_of
from mazesheets.playing.link import PlayLink

QUIET_ZONE = 4  # blank modules, which a scanner needs around the code


class Invitation(NamedTuple):
    title: str
    qr: Markup | None  # none if there is no address, or it is too long for one
    code: str | None  # none if the settings are too long for one


def invitation_to(link: PlayLink, address: str) -> Invitation:
    _, entry, qr = translator(link.sheet), entry_of(link), None
    with suppress(DataOverflowError):
        if address:
            drawing = qr_code(address)
            drawing = drawing._replace(frame=drawing.frame.grown(QUIET_ZONE))
            qr = Markup(svg(drawing, _("QR code that opens the puzzle"), 1))
    code = entry.code if link.sheet[COUNT] == 1 else link.pack_code
    return Invitation(entry.title, qr, code)
