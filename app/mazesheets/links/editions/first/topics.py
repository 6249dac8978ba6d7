"""A topic's questions in edition 1, where 3 × 5 and 5 × 3 counted as different ones."""

from collections.abc import Callable

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS, equations
from mazesheets.content.topics.questions import posed, step_at
from mazesheets.content.topics.topic import Problem, Topic
from mazesheets.core.rng import Rng
from mazesheets.links.editions.first import measures
from mazesheets.links.editions.first.wrong import offered
from mazesheets.options.level import LEVEL
from mazesheets.options.paper import LANG
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.puzzles.common.questions import OF, topic_questions, topics_in

TRIES = 300
NAMES = list(TOPICS)[:44]
# The functions that have since been revised, by topic.
REPLACED: dict[str, Callable[[Rng, int], Problem]] = {
    "area": measures.area,
    "perimeter": measures.perimeter,
    "two-step-equations": equations.two_step_equation,
    "unknowns-on-both-sides": equations.two_sided_equation,
}


def as_they_were(options: Options) -> list[Topic]:
    topics = topics_in.newest(options)
    if not _is_replaced(options):
        return topics
    [topic] = topics
    return [topic._replace(function=REPLACED[topic.name], pictured=False, of=None, regional=False)]


def _is_replaced(options: Options) -> bool:
    return options.values.get("topic") in REPLACED and not options[OF]


def differently_worded(options: Options, wanted: int) -> list[Question]:
    topic, *others = topics_in(options)
    if options[OF] or others or topic.name not in NAMES:
        return topic_questions.newest(options, wanted)
    rng = stream(options, "questions")
    step, problems, seen = step_at(topic, options[LEVEL]), list[Problem](), set[object]()
    while len(problems) < wanted:
        tries = (topic.draw(rng, step) for _ in range(TRIES))
        if new := next((each for each in tries if each[:2] not in seen), None):
            problems.append(new)
            seen.add(new[:2])
        else:
            seen.clear()
    questions = (posed(each, offered(topic.name, each, rng), options[LANG]) for each in problems)
    return [question._replace(why=()) for question in questions]  # near misses have no reason
