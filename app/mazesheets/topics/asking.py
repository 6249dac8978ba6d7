"""From a topic to a sheet's questions. The language changes their words, and nothing else."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import count

from mazesheets.core.rng import Rng
from mazesheets.i18n import translations
from mazesheets.readers.questions import Question
from mazesheets.topics.topic import Answer, Number, Problem, Topic, Written, shown, value_of
from mazesheets.words import N_

WRONG_ANSWERS = 3
TRIES = 300  # for a new problem, before we conclude that the step has no more
DECIMAL_MARK = N_("{whole}.{tenths}")
SIGNS = {"×": N_("{a} × {b}"), "÷": N_("{a} ÷ {b}")}


def step_at(topic: Topic, level: int | None) -> int:
    """That of the nearest level that the topic has; with no level, the middle one."""
    last = len(topic.levels) - 1
    return last // 2 if level is None else min(max(level - topic.levels[0], 0), last)


def questions_on(
    topic: Topic, level: int | None, wanted: int, rng: Rng, lang: str
) -> list[Question]:
    """None repeats while others remain. Any first few of the wrong answers will do for a choice."""
    step, problems, seen = step_at(topic, level), list[Problem](), set[object]()
    while len(problems) < wanted:
        tries = (topic.problem(rng, step) for _ in range(TRIES))
        if new := next((each for each in tries if each[:2] not in seen), None):
            problems.append(new)
            seen.add(new[:2])
        else:
            seen.clear()
    return [_question(problem, rng, lang) for problem in problems]


def _question(problem: Problem, rng: Rng, lang: str) -> Question:
    wording = translations(lang).gettext(problem.wording)
    text = wording.format(*(_in_signs_of(lang, part) for part in problem.parts))
    right, *wrong = (_in_signs_of(lang, shown(a)) for a in (problem.answer, *_wrong(problem, rng)))
    return Question(text, right, tuple(wrong))


def _wrong(problem: Problem, rng: Rng) -> list[Answer]:
    """Slips, with a near miss on any side that has none: the largest must not always be right."""
    right, slips = problem.answer, dict[object, Answer]()
    for slip in problem.slips.values():
        if slip is not None and value_of(slip) != value_of(right):
            slips.setdefault(value_of(slip), slip)
    wrong = rng.shuffled(list(slips.values()))
    if isinstance(right, Written):
        return wrong[:WRONG_ANSWERS]
    near = (each for each in _near(right) if each not in slips)
    misses = [next(near) for _ in range(2 * WRONG_ANSWERS)]
    chosen: list[Answer] = []
    for sign in (-1, 1):
        numbers = [each for each in (*wrong, *misses) if not isinstance(each, Written)]
        chosen += [n for n in numbers if (Fraction(n) - Fraction(right)) * sign > 0][:1]
    chosen += [each for each in (*wrong, *misses) if each not in chosen]
    return rng.shuffled(chosen[:WRONG_ANSWERS])


def _near(right: Number) -> Iterator[Number]:
    """Out by a few in its last place, and never below zero unless it is itself."""
    for steps in (sign * size for size in count(1) for sign in (1, -1)):
        if isinstance(right, Decimal):
            near: Number = right + Decimal(steps).scaleb(
                min(int(right.normalize().as_tuple().exponent), 0)
            )
        else:
            near = right + Fraction(steps, right.denominator)
        if near >= 0 or right < 0:
            yield near


def _in_signs_of(lang: str, maths: str) -> str:
    _ = translations(lang).gettext
    for sign, usage in SIGNS.items():
        maths = maths.replace(sign, _(usage).format(a="", b="").strip())
    return re.sub(r"(?<=\d)\.(?=\d)", _(DECIMAL_MARK).format(whole="", tenths=""), maths)
