"""The QR code that the teacher puts on the board, for pupils to find the puzzle."""

from markupsafe import Markup
from segno import DataOverflowError

from mazesheets.draw.qr import qr_code
from mazesheets.draw.svg import svg
from mazesheets.options.paper import translator
from mazesheets.playing.link import PlayLink

QUIET_ZONE = 4  # blank modules, which a scanner needs around the code


def qr_for(link: PlayLink, address: str) -> Markup | None:
    """None if the address is too long for one."""
    _ = translator(link.sheet)
    try:
        drawing = qr_code(address)
    except DataOverflowError:
        return None
    drawing = drawing._replace(frame=drawing.frame.grown(QUIET_ZONE))
    return Markup(svg(drawing, _("QR code that opens the puzzle"), 1))
