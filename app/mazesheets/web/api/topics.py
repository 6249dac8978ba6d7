"""The list of topics."""

from fastapi import FastAPI, Request

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.matching import LONGEST
from mazesheets.content.topics.search import search
from mazesheets.content.topics.topic import Topic
from mazesheets.options.describing import described
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.paper import LANG, translator
from mazesheets.options.reading import read
from mazesheets.options.schema import Group, Schema
from mazesheets.options.values import Text
from mazesheets.web.api import reference
from mazesheets.words import N_, Translate

SEARCH = Option(
    "search",
    Text(LONGEST),
    default="",
    code=Uncoded.NO_PUZZLE,
    label=N_("Find a topic"),
    section=Section.MAIN,
    doc="Only the topics that these words find, the best first.",
    example="year 4 fractions",
)
_SCHEMA = Schema("topics", [Group([SEARCH, LANG])])


def add_topics(app: FastAPI) -> None:
    @app.get(
        "/api/v1/topics",
        tags=["Topics"],
        summary="The values of `topic`",
        operation_id="topics",
        responses={422: reference.responses("json")[422]},
        openapi_extra={"parameters": reference.parameters(described(_SCHEMA))},
    )
    def topics(request: Request) -> reference.Topics:
        options = read(_SCHEMA, request.query_params.multi_items())
        _, words = translator(options), options[SEARCH]
        listed = [each.topic for each in search(words, options[LANG])] if words else TOPICS.values()
        return reference.Topics(topics=[_described(topic, _) for topic in listed])


def _described(topic: Topic, _: Translate) -> reference.Topic:
    return reference.Topic(
        name=topic.name,
        label=_(topic.label),
        levels=list(topic.levels),
        strand=topic.strand.name.lower(),
        pictured=topic.pictured,
        of=list(topic.of or ()),
        steps=[reference.Step(**step._asdict()) for step in topic.steps],
    )
