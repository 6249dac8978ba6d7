"""Where the questions of a puzzle come from: a topic, or the teacher's own rows."""

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import questions_on
from mazesheets.links.rows import Rows, questions_in
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.option import Option, Section
from mazesheets.options.paper import LANG
from mazesheets.options.schema import Options
from mazesheets.options.seed import stream
from mazesheets.options.values import Choice
from mazesheets.words import N_

TOPIC = Option[str | None](
    "topic",
    Choice({name: topic.label for name, topic in TOPICS.items()}, widget="topics"),
    default=None,
    code=29,
    label=N_("Topic"),
    section=Section.MAIN,
    doc="What the questions are about. They get harder with `level`: see `/api/v1/topics`.",
    only_with={"rows": [None]},
    blank=N_("Sums with numbers that I choose"),
    follows=("rows",),
)
ROWS = Option[str | None](
    "rows",
    Rows(),
    default=None,
    code=25,
    label=N_("Or your own questions"),
    section=Section.MAIN,
    doc="Your own questions in place of a topic, one on each line: question, right answer and "
    "wrong answers, with tabs, semicolons or commas between them. Any text that "
    "`/api/v1/questions` reads will do, as will the packed value that it gives. The command "
    "also takes a file's name.",
    hint=N_("One on each line, or paste cells from a spreadsheet."),
    blank=N_("Question; right answer; wrong answer; wrong answer"),
    tells_answer=True,
)


def questions_for(options: Options, wanted: int) -> list[Question]:
    """All of the rows, or else so many on the topic."""
    if rows := options[ROWS]:
        return questions_in(rows, options[LANG])
    return topic_questions(options, wanted)


@Revised
def topic_questions(options: Options, wanted: int) -> list[Question]:
    topic, rng = TOPICS[str(options[TOPIC])], stream(options, "questions")
    return questions_on(topic, options[LEVEL], wanted, rng, options[LANG])
