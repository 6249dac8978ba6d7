"""A topic's questions in edition 1, where 3 × 5 and 5 × 3 counted as different ones."""

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import posed, step_at
from mazesheets.content.topics.topic import Problem
from mazesheets.options.level import LEVEL
from mazesheets.options.paper import LANG
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.puzzles.common.questions import TOPIC

TRIES = 300


def differently_worded(options: Options, wanted: int) -> list[Question]:
    topic, rng = TOPICS[str(options[TOPIC])], stream(options, "questions")
    step, problems, seen = step_at(topic, options[LEVEL]), list[Problem](), set[object]()
    while len(problems) < wanted:
        tries = (topic.problem(rng, step) for _ in range(TRIES))
        if new := next((each for each in tries if each[:2] not in seen), None):
            problems.append(new)
            seen.add(new[:2])
        else:
            seen.clear()
    return [posed(problem, rng, options[LANG]) for problem in problems]
