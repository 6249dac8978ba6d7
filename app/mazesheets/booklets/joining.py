"""One booklet from links, among which may be the links of whole booklets."""

import re
from collections.abc import Collection, Iterable
from urllib.parse import parse_qsl

from mazesheets.booklets.booklet import Booklet, read_booklet
from mazesheets.booklets.options import BOOKLET_SCHEMA
from mazesheets.links.editions.unnamed import with_edition

# The page keeps a query that is too long for a request after the `#`.
_OF_A_BOOKLET = re.compile(r"(?:[^?]*/)?booklet(?:\.\w+)?\?(?:[^#]*#(?=.*part=))?([^#]*)")


def pairs_of(link: str) -> list[tuple[str, str]]:
    """A booklet's settings and parts, or any other link as one part."""
    whole = _OF_A_BOOKLET.match(link.strip())
    return with_edition(BOOKLET_SCHEMA, parse_qsl(whole[1])) if whole else [("part", link)]


def joined(links: Iterable[str], settings: Collection[tuple[str, str]]) -> Booklet:
    """`settings` overrule those of a booklet among the links."""
    chosen = {name for name, text in settings if text} - {"part"}
    linked = [pair for link in links for pair in pairs_of(link) if pair[0] not in chosen]
    return read_booklet([*linked, *settings])
