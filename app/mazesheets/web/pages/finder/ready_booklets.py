"""The ready-made booklets, as the first screen and the booklet's page offer them."""

from typing import NamedTuple
from urllib.parse import urlencode

from mazesheets.booklets.ready import READY, ReadyBooklet
from mazesheets.i18n import translations
from mazesheets.web.pages.finder.samples import booklet_sample
from mazesheets.words import N_


class Shelved(NamedTuple):
    number: int
    label: str
    ages: str
    query: str
    picture: str


def booklet_query(ready: ReadyBooklet, lang: str, paper: str) -> str:
    paper = ready.paper or paper
    own = {"title": translations(lang).gettext(ready.label), "lang": lang, "paper": paper}
    return f"{urlencode(own)}&{ready.query}"


def booklet_shelves(lang: str, paper: str) -> dict[str, list[Shelved]]:
    shelves: dict[str, list[Shelved]] = {}
    for number, ready in enumerate(READY):
        query, picture = booklet_query(ready, lang, paper), booklet_sample(ready).link
        shelved = Shelved(number, ready.label, ready.ages, query, picture)
        shelves.setdefault(ready.season or N_("By age"), []).append(shelved)
    return shelves
