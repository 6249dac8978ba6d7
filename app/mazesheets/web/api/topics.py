"""The topics, for the API and for the form's menu."""

from functools import cache

from fastapi import FastAPI, Request

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.core.rng import Rng
from mazesheets.layout.maths import plain
from mazesheets.options.level import LEVEL_AGES
from mazesheets.options.paper import LANG, translator
from mazesheets.options.reading import read
from mazesheets.options.schema import Group, Schema
from mazesheets.web.api import reference

_SCHEMA = Schema("topics", [Group([LANG])])


def add_topics(app: FastAPI) -> None:
    @app.get(
        "/api/v1/topics",
        tags=["Topics"],
        summary="The values of `topic`",
        operation_id="topics",
        responses={422: reference.responses("json")[422]},
        openapi_extra={"parameters": reference.parameters(_SCHEMA)},
    )
    def topics(request: Request) -> reference.Topics:
        _ = translator(read(_SCHEMA, request.query_params.multi_items()))
        return reference.Topics(
            topics=[
                reference.Topic(name=name, label=_(topic.label), levels=list(topic.levels))
                for name, topic in TOPICS.items()
            ]
        )


@cache
def topic_menu(lang: str) -> dict[str, dict[str, str]]:
    """A sample question of each topic, under the age at which it starts."""
    menu: dict[str, dict[str, str]] = {}
    for name, topic in sorted(TOPICS.items(), key=lambda each: each[1].levels[0]):
        [sample] = questions_on(topic, topic.levels[0], 1, Rng(1), lang)
        menu.setdefault(LEVEL_AGES[topic.levels[0]], {})[name] = plain(sample.text)
    return menu
