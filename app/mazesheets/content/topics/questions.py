"""From topics to a sheet's questions. The language changes their words, and nothing else."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache, partial

from mazesheets.content.question import Question
from mazesheets.content.topics.region import UK, Region
from mazesheets.content.topics.topic import OVER, Problem, Slip, Topic, shown
from mazesheets.content.topics.wrong import offered
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.i18n import translations
from mazesheets.words import N_, Phrase

TRIES = 300  # for a new problem, before we conclude that the step has no more
DECIMAL_MARK = N_("{whole}.{tenths}")
REMAINDER = N_("{quotient} r {remainder}")
SIGNS = {"×": N_("{a} × {b}"), "÷": N_("{a} ÷ {b}")}
_NUMBER_OR_SIGN = re.compile(rf"[0-9.{OVER}]+|[^ ()]")


def step_at(topic: Topic, level: int | None) -> int:
    """That of the nearest level that the topic has; with no level, the middle one."""
    last = len(topic.levels) - 1
    return last // 2 if level is None else min(max(level - topic.levels[0], 0), last)


def questions_on(
    topics: Topic | Sequence[Topic],
    level: int | None,
    wanted: int,
    rng: Rng,
    lang: str,
    of: Sequence[int] = (),
    region: Region = UK,
) -> list[Question]:
    each = [topics] if isinstance(topics, Topic) else topics
    return [posed(*one, lang) for one in problems_on(each, level, wanted, rng, of, region)]


def problems_on(
    topics: Sequence[Topic],
    level: int | None,
    wanted: int,
    rng: Rng,
    of: Sequence[int],
    region: Region,
) -> list[tuple[Problem, Sequence[Slip]]]:
    """Several topics take turns, so each has its share of any first few."""
    sources = [
        _unrepeated(partial(topic.problem, rng, step_at(topic, level), of, region))
        for topic in (rng.shuffled(topics) if len(topics) > 1 else topics)
    ]
    problems = [next(sources[turn % len(sources)]) for turn in range(wanted)]
    return list(zip(problems, offered(problems, rng), strict=True))


def _unrepeated(draw: Callable[[], Problem]) -> Iterator[Problem]:
    """No fact repeats while others remain; after that, no question does while others remain."""
    facts, looks = set[Hashable](), set[Hashable]()
    while True:
        tries = (draw() for _ in range(TRIES))
        unseen = (each for each in tries if _look(each) not in looks)
        if new := next((each for each in unseen if _fact(each) not in facts), None):
            facts.add(_fact(new))
            looks.add(_look(new))
            yield new
        else:
            (facts or looks).clear()


def _look(problem: Problem) -> Hashable:
    return problem.wording, problem.parts, _drawn(problem)


def _fact(problem: Problem) -> Hashable:
    """The same for 3 × 5 and 5 × 3, and for 3 + ? = 10 and 10 = ? + 7.

    It is the numbers and signs of the question and its answer, in any order.
    """
    maths = " ".join([*problem.parts, shown(problem.answer)])
    return problem.wording, _drawn(problem), *sorted(_NUMBER_OR_SIGN.findall(maths))


def _drawn(problem: Problem) -> str:
    """By its data, since floats decide no question."""
    return repr(problem.figure.data) if problem.figure else ""


def posed(problem: Problem, slips: Sequence[Slip], lang: str) -> Question:
    _ = translations(lang).gettext
    return Question(
        _(problem.wording).format(*(_said_in(lang, part) for part in problem.parts)),
        _said_in(lang, shown(problem.answer)),
        tuple(_said_in(lang, shown(slip.answer)) for slip in slips),
        problem.figure and _translated(problem.figure, lang),
        tuple(slip.why and _(slip.why) for slip in slips),
    )


def _translated(figure: Diagram, lang: str) -> Diagram:
    labels = [each._replace(text=_said_in(lang, each.text)) for each in figure.drawing.labels]
    told = {**figure.data, **figure.details}
    fields = {name: _listed_in(lang, value) for name, value in told.items()}
    description = translations(lang).gettext(figure.description).format_map(fields)
    return Diagram(figure.drawing._replace(labels=labels), figure.data, description)


def _listed_in(lang: str, value: object) -> object:
    if isinstance(value, list | tuple):
        return ", ".join(str(_listed_in(lang, each)) for each in value)
    return _said_in(lang, value) if isinstance(value, str) else value


@lru_cache(maxsize=4096, typed=True)  # a `Phrase` equals its plain text
def _said_in(lang: str, text: str) -> str:
    """A phrase in that language's words, or maths in its signs."""
    _ = translations(lang).gettext
    if isinstance(text, Phrase):
        return str(_(text))
    for sign, usage in SIGNS.items():
        text = text.replace(sign, _(usage).format(a="", b="").strip())
    text = re.sub(r"(?<=\d) r (?=\d)", _(REMAINDER).format(quotient="", remainder=""), text)
    return re.sub(r"(?<=\d)\.(?=\d)", _(DECIMAL_MARK).format(whole="", tenths=""), text)
