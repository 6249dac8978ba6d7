"""Finding topics by a teacher's words: "GCF", "year 4 fractions", "7 times table", "3.OA.7"."""

from functools import cache
from typing import NamedTuple

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.matching import Query, Terms
from mazesheets.content.topics.topic import Step, Topic
from mazesheets.words import N_

MATHS = N_("Maths")


class Found(NamedTuple):
    topic: Topic
    steps: list[Step]  # all of them, unless a class or a standard was named
    of: list[int]  # the numbers named, if it can practise them


def search(typed: str, lang: str = "en") -> list[Found]:
    """The topics with the most of these words, and first those that have them in their title."""
    terms = topic_terms(lang)
    query = Query.read(typed, {word for each in terms.values() for word in each.words})
    ranked = []
    for name, topic in TOPICS.items():
        fit = query.fit(terms[name])
        steps = [step for step in topic.steps if not (query.stage and query.stage.distance(step))]
        if steps and (any(fit.found) or not query.forms):
            ranked.append((fit, Found(topic, steps, query.numbers_for(terms[name]))))
    ranked.sort(key=lambda each: (each[0], -each[1].steps[0].year), reverse=True)
    return [found for fit, found in ranked if fit.found == ranked[0][0].found]


@cache
def topic_terms(lang: str) -> dict[str, Terms]:
    return {
        name: Terms.of(
            [topic.label, name],
            [topic.words, topic.strand.value, MATHS, name.replace("-", "")],
            lang,
            topic.of or (),
        )
        for name, topic in TOPICS.items()
    }
