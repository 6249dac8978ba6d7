"""An offer as it is shown: at one level, and perhaps with her numbers and her theme."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode
from zlib import crc32

from mazesheets.content.topics import TOPICS
from mazesheets.i18n import LANGUAGES, translations
from mazesheets.kinds import KINDS
from mazesheets.options.edition import NEWEST
from mazesheets.options.level import LEVEL_AGES
from mazesheets.web.pages.finder.offers import Offer, offers
from mazesheets.web.pages.finder.ready_booklets import booklet_query
from mazesheets.web.pages.finder.samples import booklet_sample
from mazesheets.web.pages.topics import classes_of

PAPERS = "a4", "letter"  # every offer fits these


class Sheet(NamedTuple):
    offer: Offer
    level: int
    lang: str
    paper: str
    of: str = ""
    story: str = ""

    @property
    def parameters(self) -> dict[str, str]:
        """The seed is fixed, so that the picture is of the sheet that opens, and can be kept."""
        seed = crc32(urlencode(self.offer.settings).encode()) % 1000
        own = {"level": self.level, "of": self.of, "story": self.story, "seed": seed + 1}
        own |= {"edition": NEWEST, "lang": self.lang, "paper": self.paper}
        return {**self.offer.settings, **{name: str(each) for name, each in own.items() if each}}

    @property
    def query(self) -> str:
        if self.offer.booklet:
            return booklet_query(self.offer.booklet, self.lang, self.paper)
        return urlencode(self.parameters, safe=",")

    @property
    def link(self) -> str:
        return f"{'/booklet' if self.offer.booklet else KINDS[self.offer.kind].path}?{self.query}"

    @property
    def picture(self) -> str:
        if self.offer.booklet:
            return booklet_sample(self.offer.booklet).link
        return f"/thumbnails/{self.offer.kind}.svg?{self.query}"

    @property
    def title(self) -> str:
        if not self.of:
            return self.offer.title
        _, numbers = translations(self.lang).gettext, self.of.replace(",", ", ")
        return _(self.offer.title_of).format(of=numbers, numbers=numbers)

    @property
    def caption(self) -> list[str]:
        """Its kind, and whom it suits."""
        _, offer = translations(self.lang).gettext, self.offer
        if offer.booklet:
            return [_("Booklet"), _(offer.booklet.ages)]
        steps = [step for step in offer.steps if step.level == self.level]
        is_topic = offer.settings.get("topic") in TOPICS
        suits = classes_of(steps, self.lang) if is_topic else _(LEVEL_AGES[self.level])
        return [_(KINDS[offer.kind].label), suits, *[LANGUAGES["en"]] * offer.is_foreign]


def takes_a_frame(offer: Offer) -> bool:
    """A maze with labels in its cells cannot always spare the room."""
    return offer.kind in ("boxes", "sorting")


def is_offered(kind: str, asked: Mapping[str, str]) -> bool:
    """Whether these are the parameters of a sheet that a search can show."""
    lang, paper = asked.get("lang", ""), asked.get("paper", "")
    if lang not in LANGUAGES or paper not in PAPERS:
        return False
    return any(
        Sheet(offer, step.level, lang, paper, of, story).parameters == asked
        for offer in offers(lang)
        if offer.kind == kind and not offer.booklet and offer.settings.items() <= asked.items()
        for of in [asked.get("of", "") if offer.terms.numbers else ""]
        for story in [asked.get("story", "") if takes_a_frame(offer) else ""]
        for step in offer.steps
    )
