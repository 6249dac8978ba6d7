"""From a topic to a sheet's questions. The language changes their words, and nothing else."""

import re
from collections.abc import Hashable
from decimal import Decimal
from fractions import Fraction

from mazesheets.content.question import Question
from mazesheets.content.topics.topic import (
    OVER,
    Answer,
    Number,
    Problem,
    Topic,
    Written,
    shown,
    value_of,
)
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.i18n import translations
from mazesheets.words import N_

WRONG_ANSWERS = 3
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
    topic: Topic, level: int | None, wanted: int, rng: Rng, lang: str
) -> list[Question]:
    """No fact repeats while others remain; after that, no question does while others remain."""
    step, problems = step_at(topic, level), list[Problem]()
    facts, looks = set[Hashable](), set[Hashable]()
    while len(problems) < wanted:
        tries = (topic.problem(rng, step) for _ in range(TRIES))
        unseen = (each for each in tries if _look(each) not in looks)
        if new := next((each for each in unseen if _fact(each) not in facts), None):
            problems.append(new)
            facts.add(_fact(new))
            looks.add(_look(new))
        else:
            (facts or looks).clear()
    return [posed(problem, rng, lang) for problem in problems]


def _look(problem: Problem) -> Hashable:
    return problem.wording, problem.parts, problem.figure


def _fact(problem: Problem) -> Hashable:
    """The same for 3 × 5 and 5 × 3, and for 3 + ? = 10 and 10 = ? + 7.

    It is the numbers and signs of the question and its answer, in any order.
    """
    maths = " ".join([*problem.parts, shown(problem.answer)])
    return problem.wording, problem.figure, *sorted(_NUMBER_OR_SIGN.findall(maths))


def posed(problem: Problem, rng: Rng, lang: str) -> Question:
    """Any first few of its wrong answers will do for a choice."""
    wording = translations(lang).gettext(problem.wording)
    text = wording.format(*(_in_signs_of(lang, part) for part in problem.parts))
    right, *wrong = (_in_signs_of(lang, shown(a)) for a in (problem.answer, *_wrong(problem, rng)))
    return Question(text, right, tuple(wrong), problem.figure and _translated(problem.figure, lang))


def _translated(figure: Diagram, lang: str) -> Diagram:
    labels = [each._replace(text=_in_signs_of(lang, each.text)) for each in figure.drawing.labels]
    description = translations(lang).gettext(figure.description).format_map(figure.data)
    return Diagram(figure.drawing._replace(labels=labels), figure.data, description)


def _wrong(problem: Problem, rng: Rng) -> list[Answer]:
    """The right answer is as often the smallest or the largest as it is in between.

    So each wrong answer's side is drawn first. On that side slips come before near misses,
    but two times in three one as long as the right answer is preferred: length would tell too.
    """
    right, by_value = value_of(problem.answer), dict[Hashable, Answer]()
    slips = [slip for slip in problem.slips.values() if slip is not None]
    near = [] if isinstance(problem.answer, Written) else _near(problem.answer, slips)
    for answer in (*rng.shuffled(slips), *rng.shuffled(near)):
        if value_of(answer) != right:
            by_value.setdefault(value_of(answer), answer)
    sizes = [value for value in by_value if isinstance(value, Number)]
    if not isinstance(right, Number) or len(sizes) < len(by_value):
        return list(by_value.values())[:WRONG_ANSWERS]
    sizes = [size for size in sizes if problem.most is None or 0 <= size <= problem.most]
    below, above = [n for n in sizes if n < right], [n for n in sizes if n > right]
    rank = rng.below(WRONG_ANSWERS + 1)
    sides = rng.shuffled([below] * rank + [above] * (WRONG_ANSWERS - rank))
    chosen, length = [], len(shown(problem.answer))
    for drawn in sides[: len(sizes)]:
        side = drawn or below or above
        alike = [size for size in side if len(shown(by_value[size])) == length]
        size = (alike if alike and rng.below(3) else side)[0]
        side.remove(size)
        chosen.append(by_value[size])
    return chosen


def _near(right: Number, slips: list[Answer]) -> list[Number]:
    """Out by a few in its last place, and never below zero unless it is itself."""
    offsets = [sign * size for size in range(1, WRONG_ANSWERS + 1) for sign in (1, -1)]
    near: list[Number]
    if isinstance(right, Decimal) and (last := int(right.normalize().as_tuple().exponent)) < 0:
        near = [right + Decimal(offset).scaleb(last) for offset in offsets]
    elif isinstance(right, Fraction) and right.denominator > 1:
        near = [right + Fraction(offset, right.denominator) for offset in offsets]
    else:
        near = [int(right) + offset * _roundness(int(right), slips) for offset in offsets]
    return [each for each in near if each >= 0 or right < 0]


def _roundness(right: int, slips: list[Answer]) -> int:
    """The power of ten that it shares with most slips: 401 would stand out beside 400 and 500."""
    wholes, unit = [slip for slip in slips if isinstance(slip, int)], 10
    while right and right % unit == 0 and 2 * sum(n % unit == 0 for n in wholes) > len(slips):
        unit *= 10
    return unit // 10


def _in_signs_of(lang: str, maths: str) -> str:
    _ = translations(lang).gettext
    for sign, usage in SIGNS.items():
        maths = maths.replace(sign, _(usage).format(a="", b="").strip())
    maths = re.sub(r"(?<=\d) r (?=\d)", _(REMAINDER).format(quotient="", remainder=""), maths)
    return re.sub(r"(?<=\d)\.(?=\d)", _(DECIMAL_MARK).format(whole="", tenths=""), maths)
