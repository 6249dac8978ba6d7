"""The topic picker: its menu, and what a search in it finds."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.content.topics.region import REGION_OF_LANGUAGE, REGIONS
from mazesheets.content.topics.search import Found, search
from mazesheets.content.topics.stages import AGE_IN_RECEPTION
from mazesheets.content.topics.topic import Step, Strand, Topic
from mazesheets.core.rng import Rng, hashed
from mazesheets.i18n import translations
from mazesheets.options.text import clean
from mazesheets.playing.game import on_screen
from mazesheets.templating import templates
from mazesheets.web.pages.locale import preferences
from mazesheets.words import N_

# Under each strand, by the age at which they start.
TOPIC_MENU = {
    strand.value: sorted(
        (topic for topic in TOPICS.values() if topic.strand is strand),
        key=lambda topic: topic.steps[0].year,
    )
    for strand in Strand
}
YEAR, YEARS = N_("Year {number}"), N_("Years {first}–{last}")
GRADE, GRADES = N_("Grade {number}"), N_("Grades {first}–{last}")


class Offer(NamedTuple):
    topic: Topic
    level: int | None  # if the search named a class or a standard
    of: str
    classes: str
    standards: list[str]
    sample: str


def add_topic_search(app: FastAPI) -> None:
    @app.get("/topics", include_in_schema=False)
    def found(request: Request, words: str = "") -> Response:
        lang = preferences(request)["lang"]
        offers = [_offer(each, lang) for each in search(clean(words), lang)]
        template = templates(lang).get_template("site/topics_found.html")
        return HTMLResponse(template.render(offers=offers))


def _offer(found: Found, lang: str) -> Offer:
    topic, steps, of = found
    return Offer(
        topic,
        steps[0].level if len(steps) < len(topic.steps) else None,
        ",".join(map(str, of)),
        classes_of(steps, lang),
        list(dict.fromkeys(step.standard for step in steps if step.standard and lang == "en-US")),
        _sample(topic.name, steps[0].level, lang, of[0] if of else None),
    )


@cache
def _sample(name: str, level: int, lang: str, number: int | None) -> str:
    of, region = [number] if number else [], REGIONS[REGION_OF_LANGUAGE[lang]]
    [question] = questions_on(TOPICS[name], level, 1, Rng(hashed(name)), lang, of, region)
    return on_screen(question.text, question.figure)


def classes_of(steps: Sequence[Step], lang: str) -> str:
    """England's years, the US's grades, or else ages."""
    _, years = translations(lang).gettext, [step.year for step in steps]
    if lang == "en-US":
        return _span([step.grade for step in steps], "K", _(GRADE), _(GRADES))
    if lang == "en":
        return _span(years, "R", _(YEAR), _(YEARS))
    first, last = min(years) + AGE_IN_RECEPTION, max(years) + AGE_IN_RECEPTION + 1
    return _("Ages {first}–{last}").format(first=first, last=last)


def _span(numbers: list[int], zero: str, one: str, many: str) -> str:
    first, last = min(numbers) or zero, max(numbers) or zero
    return one.format(number=first) if first == last else many.format(first=first, last=last)
