"""Pictures for buttons, from the Lucide icons."""

from functools import cache

from markupsafe import Markup

from mazesheets.draw.svg import path_element
from mazesheets.draw.themes import bare_icon


@cache
def icon(name: str) -> Markup:
    path = Markup(path_element(bare_icon(name)._replace(name="strokes")).tostring())
    return Markup('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{}</svg>').format(path)
