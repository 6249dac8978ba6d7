"""What a quiz asks: built-in arithmetic, or the teacher's own rows."""

import re
from typing import Annotated, Any, ClassVar

from mazesheets.options.ranges import as_list, ranges
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import Choice, Text, Whole
from mazesheets.readers.questions import MOST_QUESTIONS, Rows
from mazesheets.words import N_, Refusal

LARGEST_NUMBER = 1000
ARITHMETIC = ("operations", "numbers", "second", "questions")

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


class Numbers:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        spans = ranges(str(Text(100).read(name, text)))
        # In "1,000" the comma lists nothing.
        if not spans or max(s[-1] for s in spans) > LARGEST_NUMBER or re.search(r"\d[, ]0\d", text):
            message = N_("Give whole numbers from 0 to {most}, such as 1-10 or 2, 5, 10.")
            raise Refusal(name, message, most=LARGEST_NUMBER)
        return as_list(spans)

    def schema(self) -> dict[str, Any]:
        return Text(100).schema()


class QuizRule(Group):
    operations: Annotated[
        str,
        Option(
            N_("Operations"),
            Operations(),
            "main",
            "Any of `+ - x /`, or `add`, `subtract`, `multiply`, `divide`. In a link a bare `+` "
            "is a space, so write `add` or `%2B`.",
            hint=N_("Any of + - x /"),
            example="add,subtract",
            follows=("rows",),
        ),
    ] = "+"
    numbers: Annotated[
        str,
        Option(
            N_("Numbers"),
            Numbers(),
            "main",
            f"Ranges or lists up to {LARGEST_NUMBER}: the first number of each question, or the "
            "answer of a division.",
            example="1-12",
            follows=("rows",),
        ),
    ] = "1-10"
    second: Annotated[
        str | None,
        Option(
            N_("Second number"),
            Numbers(),
            "main",
            "What is added, taken away, multiplied by or divided by. By default, `numbers`.",
            blank=N_("The same numbers"),
            follows=("rows",),
        ),
    ] = None
    questions: Annotated[
        int,
        Option(
            N_("Questions"),
            Whole(1, MOST_QUESTIONS),
            "main",
            "How many arithmetic questions there are. Levels 1 and 2 have fewer.",
            follows=("level", "rows"),
        ),
    ] = 8
    rows: Annotated[
        str | None,
        Option(
            N_("Or your own questions"),
            Rows(),
            "main",
            f"Up to {MOST_QUESTIONS} lines in place of arithmetic: question, right answer and "
            "wrong answers, with tabs, semicolons or commas between them.",
            hint=N_("One on each line, or paste cells from a spreadsheet."),
            blank=N_("Question; right answer; wrong answer; wrong answer"),
        ),
    ] = None
    choices: Annotated[
        str,
        Option(
            N_("Where the answers stand"),
            Choice(
                {
                    "auto": N_("Automatic"),
                    "cells": N_("In the maze"),
                    "letters": N_("In the list, as A, B, C"),
                }
            ),
            "main",
            "Answers stand in the cells, or in the list with their letters in the cells. `auto` "
            "letters them if any could be wider than three digits.",
        ),
    ] = "auto"
