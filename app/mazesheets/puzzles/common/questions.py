"""Where the questions of a puzzle come from: a topic, or the teacher's own rows."""

from collections.abc import Sequence
from functools import lru_cache

from mazesheets.content.question import Question
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.questions import posed, problems_on
from mazesheets.content.topics.region import REGION_OF_LANGUAGE, REGIONS
from mazesheets.content.topics.search import search
from mazesheets.content.topics.topic import Problem, Slip, Topic
from mazesheets.core.rng import Rng, derived
from mazesheets.links.rows import Rows, questions_in
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.option import Option, Section
from mazesheets.options.paper import LANG, translator
from mazesheets.options.ranges import Numbers, as_list, numbers_in
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.seed import seed_number
from mazesheets.options.several import AnyOf, Several
from mazesheets.options.values import Choice
from mazesheets.words import N_, Refusal

MOST_SUGGESTED = 5

TOPIC = Option[str | None](
    "topic",
    Several(
        {name: topic.label for name, topic in TOPICS.items()},
        widget="topics",
        near=lambda text: [found.topic.name for found in search(text)[:MOST_SUGGESTED]],
    ),
    default=None,
    code=29,
    label=N_("Topic"),
    section=Section.MAIN,
    doc="What the questions are about, or up to 8 topics with commas between, for a review. They "
    "get harder with `level`. `/api/v1/topics` lists them: " + ", ".join(TOPICS) + ".",
    only_with={"rows": [None]},
    blank=N_("Sums with numbers that I choose"),
    follows=("rows",),
)
OF = Option[str | None](
    "of",
    Numbers(),
    default=None,
    code=70,
    label=N_("Tables or numbers"),
    section=Section.MAIN,
    doc="The tables or numbers to practise, such as `7` or `6,7,8`, for a topic that has `of` in "
    "`/api/v1/topics`.",
    hint=N_("Such as 7, or 6, 7, 8"),
    blank=N_("As the level suggests"),
    only_with={"topic": AnyOf([name for name, topic in TOPICS.items() if topic.of])},
    follows=("rows",),
)
REGION = Option(
    "region",
    Choice({name: name for name in REGIONS}),
    default="uk",
    code=71,
    label=N_("Money and units"),
    section=Section.HIDDEN,
    doc="Whose money and units a topic has. By default those of `lang`.",
    follows=("lang", "rows", "topic"),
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
    asked = tuple(topics_in(options)), options[LEVEL], options[OF] or "", options[REGION]
    return [posed(*each, options[LANG]) for each in _problems(*asked, wanted, seed_number(options))]


@lru_cache(maxsize=1)  # an answer maze is laid out in English, and then worded in its language
def _problems(
    topics: Sequence[Topic], level: int | None, of: str, region: str, wanted: int, seed: int
) -> list[tuple[Problem, Sequence[Slip]]]:
    rng = Rng(derived(seed, "questions"))
    return problems_on(topics, level, wanted, rng, numbers_in(of), REGIONS[region])


@Revised
def topics_in(options: Options) -> list[Topic]:
    names = options[TOPIC]
    return [TOPICS[name] for name in names.split(",")] if names else []


def topic_title(options: Options) -> str:
    _, (topic, *others) = translator(options), topics_in(options)
    if others:
        return _("Maths review")
    if topic.of and (numbers := options[OF]):
        return _(topic.title_of).format(numbers=numbers.replace(",", ", ").replace("-", "\u2013"))
    return _(topic.label)


def topic_levels(options: Options) -> Levels | None:
    """From the lowest that any of the topics has to the highest."""
    levels = [level for topic in topics_in(options) for level in topic.levels]
    return Levels(range(min(levels), max(levels) + 1), has_ages=True) if levels else None


def _region(options: Options, _earlier: ByName) -> ByName:
    """Only where it matters, so that other codes are the same in every language."""
    is_regional = any(topic.regional for topic in topics_in(options))
    return {"region": REGION_OF_LANGUAGE[options[LANG]]} if is_regional else {}


def _check_numbers(options: Options) -> None:
    spans = [topic.of for topic in topics_in(options) if topic.of]
    numbers = numbers_in(options[OF] or "")
    if spans and not all(any(number in span for span in spans) for number in numbers):
        choices = as_list(list(dict.fromkeys(spans)))
        raise Refusal("of", N_("Choose one of: {choices}."), choices=choices).remedied_by(of=None)


TOPIC_GROUP = Group([TOPIC, OF, REGION], suggests=_region, check=_check_numbers)
