"""Which sheets a teacher's words, age and purpose find, and in what order."""

from collections.abc import Sequence, Set
from functools import cache
from typing import NamedTuple

from mazesheets.content.topics.matching import Fit, Query, Terms
from mazesheets.content.topics.stages import Stage
from mazesheets.content.topics.topic import Step
from mazesheets.i18n import translations
from mazesheets.web.pages.finder.offers import Offer, Purpose, offers
from mazesheets.web.pages.finder.sheet import Sheet, takes_a_frame
from mazesheets.web.pages.finder.vocabulary import THEMES

USUAL_STAGE = Stage(1, 2)  # what comes first, when she names no age
NEAR_YEARS = 2  # so far from her class, a sheet that has her words is still shown
MOST_NUMBERS = 6


class Wish(NamedTuple):
    words: str
    stage: Stage | None  # a class among the words comes before it
    purpose: Purpose | None
    lang: str
    paper: str


class Results(NamedTuple):
    sheets: list[Sheet]
    query: Query
    lacking: list[str]  # her words that none of the sheets has
    misses_age: bool
    misses_purpose: bool


class _Match(NamedTuple):
    offer: Offer
    fit: Fit
    step: Step
    distance: int


def find(wish: Wish) -> Results:
    """What has the most of her words. Age and purpose narrow that, but never to nothing."""
    query = Query.read(wish.words, _known_words(wish.lang))
    named = query.stage or wish.stage
    stage, (pictures, theme_words) = named or USUAL_STAGE, _theme(query, wish.lang)

    def terms(offer: Offer) -> Terms:
        own = offer.terms
        return own._replace(others=own.others | theme_words) if takes_a_frame(offer) else own

    def match(offer: Offer) -> _Match:
        middle = (stage.first + stage.last + 1) // 2 + stage.is_grade
        step = min(offer.steps, key=lambda step: (stage.distance(step), abs(step.year - middle)))
        if not named and query.numbers_for(offer.terms):  # the 7 times table is not for beginners
            step = offer.steps[(len(offer.steps) - 1) // 2]
        return _Match(offer, query.fit(terms(offer)), step, stage.distance(step))

    def sheet(found: _Match) -> Sheet:
        offer = found.offer
        numbers = query.numbers_for(offer.terms)[: MOST_NUMBERS if "topic" in offer.settings else 1]
        frame = pictures[0] if pictures and takes_a_frame(offer) else ""
        of = ",".join(map(str, numbers))
        return Sheet(offer, found.step.level, wish.lang, wish.paper, of, frame)

    matches = list(map(match, offers(wish.lang)))
    most = max(each.fit.found for each in matches)
    if query.forms and not any(most):
        return Results([], query, list(query.forms), False, False)
    matches = [each for each in matches if each.fit.found == most]
    for_purpose = [each for each in matches if wish.purpose in (None, each.offer.purpose)]
    matches = for_purpose or matches
    nearest = min(each.distance for each in matches)
    if named:
        limit = nearest + NEAR_YEARS * bool(query.forms)
        matches = [each for each in matches if each.distance <= limit]
    if query.forms:
        matches.sort(key=lambda each: _merit(each, bool(named), pictures), reverse=True)
    else:
        matches.sort(key=lambda each: (each.offer.is_foreign, each.distance))
    had = {word for each in matches for word in query.words_in(terms(each.offer))}
    lacking = [word for word in query.forms if word not in had]
    misses_age = bool(named and nearest)
    return Results(list(map(sheet, matches)), query, lacking, misses_age, not for_purpose)


def other_levels(sheets: Sequence[Sheet]) -> list[Sheet]:
    return [
        sheet._replace(level=level)
        for sheet in sheets
        for level in dict.fromkeys(step.level for step in sheet.offer.steps)
        if level != sheet.level
    ]


def _merit(found: _Match, has_age: bool, pictures: Sequence[str]) -> tuple[object, ...]:
    """`pictures` are those of her theme, the most telling first."""
    offer, fit, _, distance = found
    is_framed = bool(pictures) and takes_a_frame(offer)
    places = (n for n, name in enumerate(pictures) if name in offer.settings.values())
    return (
        not is_framed,
        not offer.booklet,
        fit.is_named,
        -distance * has_age,
        fit.closeness,
        -next(places, len(pictures)),
        not offer.is_foreign,
        "topic" in offer.settings,  # its year is the curriculum's
        -min(map(USUAL_STAGE.distance, offer.steps)) * (not has_age),
    )


def _theme(query: Query, lang: str) -> tuple[Sequence[str], Set[str]]:
    """The pictures and the words of a theme that she has named."""
    for theme in THEMES:
        wordings = theme.words, translations(lang).gettext(theme.words)
        terms = Terms.of(", ".join(wordings).split(", "), [], lang)
        if query.fit(terms).is_named:
            return theme.pictures.split(), terms.words
    return [], frozenset()


@cache
def _known_words(lang: str) -> Set[str]:
    return {word for offer in offers(lang) for word in offer.terms.words}
