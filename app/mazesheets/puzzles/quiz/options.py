"""What a quiz asks: a topic, sums with chosen numbers, or the teacher's own rows."""

import re
from typing import Any, ClassVar

from mazesheets.links.rows import questions_in
from mazesheets.options.level import LEVEL, level_in_span
from mazesheets.options.option import Option, Section
from mazesheets.options.ranges import LARGEST_NUMBER, Numbers
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.shape import HEIGHT, MASK, RINGS, TEXT, WIDTH, has_usual_size, is_cut, sized
from mazesheets.options.twists import DIFFICULTY
from mazesheets.options.values import Choice, Text, Whole
from mazesheets.options.view import FINISH, PLACEMENT, START
from mazesheets.puzzles.common.labelled import labelled_levels
from mazesheets.puzzles.common.questions import ROWS, TOPIC, topic_levels
from mazesheets.words import N_, Refusal

SIZE = 12
MOST_FORKS = 20
SIDE_FOR_QUESTIONS = {12: SIZE, 16: 15, MOST_FORKS: 17}
QUESTIONS_AT_LEVEL = {1: 2, 2: 4}

_WITHOUT_ROWS = {"rows": [None]}
_BUILT_AROUND_ROUTE = N_("A quiz is built around its route, so start and finish cannot move.")
_SPELLINGS = {
    "+": r"add(?:ition|ing)?|plus|[+＋]",
    "-": r"subtract(?:ion|ing)?|minus|[-−–—]",
    "x": r"multipl(?:y|ication|ying)|times|[x×*·⋅✕]",
    "/": r"divi(?:de|sion|ding)|[/÷:]",
}


class Operations:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        rest = str(Text(100).read(name, text)).lower()
        # A link turns + into a space, which leaves the comma of "+,-" with nothing before it.
        if re.search(r"(^|,)\s*(,|$)", rest):
            raise Refusal(name, N_("A sign is missing beside a comma. In a link, write + as add."))
        found = [sign for sign, spelling in _SPELLINGS.items() if re.search(spelling, rest)]
        if not found or re.sub("|".join([*_SPELLINGS.values(), r"and|[\s,;&]"]), "", rest):
            raise Refusal(name, N_("Use one or more of these signs: + - x /"))
        return " ".join(found)

    def schema(self) -> dict[str, Any]:
        return Text(100).schema()


OPERATIONS = Option(
    "operations",
    Operations(),
    default="+",
    code=21,
    label=N_("Operations"),
    section=Section.MAIN,
    doc="Any of `+ - x /`, or `add`, `subtract`, `multiply`, `divide`. In a link a bare `+` "
    "is a space, so write `add` or `%2B`.",
    hint=N_("Any of + - x /"),
    example="add,subtract",
    follows=("rows", "topic"),
    only_with=_WITHOUT_ROWS | {"topic": [None]},
)
NUMBERS = Option(
    "numbers",
    Numbers(),
    default="1-10",
    code=22,
    label=N_("Numbers"),
    section=Section.MAIN,
    doc=f"Ranges or lists up to {LARGEST_NUMBER}: the first number of each question, or the "
    "answer of a division.",
    example="1-12",
    follows=("rows", "topic"),
    only_with=_WITHOUT_ROWS | {"topic": [None]},
)
SECOND = Option[str | None](
    "second",
    Numbers(),
    default=None,
    code=23,
    label=N_("Second number"),
    section=Section.DETAIL,
    doc="What is added, taken away, multiplied by or divided by. By default, `numbers`.",
    blank=N_("The same numbers"),
    follows=("rows", "topic"),
    only_with=_WITHOUT_ROWS | {"topic": [None]},
)
QUESTIONS = Option(
    "questions",
    Whole(1, MOST_FORKS),
    default=8,
    code=24,
    label=N_("Questions"),
    section=Section.DETAIL,
    doc="How many questions there are, without `rows`. Levels 1 and 2 have fewer.",
    follows=("rows",),
    kept=True,
    only_with=_WITHOUT_ROWS,
)
CHOICES = Option(
    "choices",
    Choice(
        {
            "auto": N_("Automatic"),
            "cells": N_("In the maze"),
            "letters": N_("In the list, as A, B, C"),
        }
    ),
    default="auto",
    code=26,
    label=N_("Where the answers stand"),
    section=Section.DETAIL,
    doc="Answers stand in the cells, or in the list with their letters in the cells. `auto` "
    "letters them if any could be wider than three digits.",
)


def question_count(options: Options) -> int:
    rows = options[ROWS]
    return len(questions_in(rows)) if rows else options[QUESTIONS]


def quiz_levels(options: Options) -> Levels:
    return topic_levels(options) or labelled_levels(options)


def true_level(options: Options) -> int | None:
    """That of the topic's questions, or else of the maze's size. Any other size has none."""
    is_plain = has_usual_size(options) and not is_cut(options)
    return level_in_span(options) if options[TOPIC] or is_plain else None


def _questions_and_size(options: Options, earlier: ByName) -> ByName:
    fewer = QUESTIONS_AT_LEVEL.get(options[LEVEL] or 0)
    suggested = {"questions": fewer} if fewer else {}
    # A topic's harder steps need their room for the questions, not for more corridors.
    is_shaped = options[TEXT] or options[MASK] or options[RINGS]
    if "width" in earlier and (is_shaped or not options[TOPIC] or earlier["width"] <= SIZE):
        return suggested
    count = min(question_count(options), MOST_FORKS)
    side = next(side for most, side in SIDE_FOR_QUESTIONS.items() if count <= most)
    return suggested | sized((side, side))


def _check(options: Options) -> None:
    if (count := question_count(options)) > MOST_FORKS:
        message = N_("Give 1 to {most} questions; this has {count}.")
        raise Refusal("rows", message, most=MOST_FORKS, count=count)
    for option in OPERATIONS, NUMBERS, SECOND, QUESTIONS:
        if options[ROWS] and option.name in options.parameters():
            message = N_("This is for arithmetic. Leave out either it or your rows.")
            raise Refusal(option.name, message)


QUIZ_GROUP = Group(
    [OPERATIONS, NUMBERS, SECOND, QUESTIONS, ROWS, CHOICES],
    defaults={WIDTH: SIZE, HEIGHT: SIZE},
    cannot={
        DIFFICULTY: N_("A quiz is as hard as its questions. Leave this out."),
        **dict.fromkeys((PLACEMENT, START, FINISH), _BUILT_AROUND_ROUTE),
    },
    suggests=_questions_and_size,
    check=_check,
    levels=quiz_levels,
)
