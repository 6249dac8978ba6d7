"""The ready-made booklets, as the gallery and the booklet's page offer them."""

from typing import NamedTuple
from urllib.parse import urlencode

from mazesheets.booklets.ready import READY
from mazesheets.i18n import translations
from mazesheets.web.pages.gallery.samples import OF_BOOKLET
from mazesheets.words import N_


class Offer(NamedTuple):
    number: int
    label: str
    ages: str
    query: str
    picture: str


def booklet_shelves(lang: str, paper: str) -> dict[str, list[Offer]]:
    _ = translations(lang).gettext
    shelves: dict[str, list[Offer]] = {}
    for number, ready in enumerate(READY):
        own = urlencode({"title": _(ready.label), "lang": lang, "paper": paper})
        picture = OF_BOOKLET[number].link
        offer = Offer(number, ready.label, ready.ages, f"{own}&{ready.query}", picture)
        shelves.setdefault(ready.season or N_("By age"), []).append(offer)
    return shelves
