"""The value of `rows`: any text of questions, and the plain form that always reads back exactly."""

import csv
from collections.abc import Sequence
from io import StringIO
from typing import Any, ClassVar
from urllib.parse import quote_plus

from mazesheets.content.question import Question
from mazesheets.options.lines import Lines
from mazesheets.options.text import is_garbled
from mazesheets.readers.questions.question import GARBLED
from mazesheets.readers.questions.reading import read_text
from mazesheets.words import N_, Refusal

MOST_QUESTIONS = 23
LINK_BYTES = 7400  # of 8 KB; the address and the other settings need the rest


class Rows(Lines):
    """Kept as it was typed, so that the form shows it again."""

    widget: ClassVar = "questions"

    def read(self, name: str, text: str) -> str:
        if is_garbled(text):
            raise Refusal(name, GARBLED)
        questions_in(text)
        if (size := len(quote_plus(text, safe=","))) > LINK_BYTES:
            message = N_("These rows are too long for a link. Shorten them by about {share}%.")
            raise Refusal(name, message, share=100 - 100 * LINK_BYTES // size)
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": LINK_BYTES}


def questions_in(text: str, lang: str = "en") -> list[Question]:
    """A link has nowhere to list what it left out, so one faulty row refuses it."""
    questions = read_text(text, lang).all_questions()
    if len(questions) > MOST_QUESTIONS:
        message = N_("Give 1 to {most} questions; this has {count}.")
        raise Refusal("rows", message, most=MOST_QUESTIONS, count=len(questions))
    return questions


def plain_rows(questions: Sequence[Question]) -> str:
    """Cells between tabs, under headings that leave nothing to guess."""
    rows = [[text, right, *wrong] for text, right, wrong in questions]
    headings = ["Question", "Right", "Wrong"]
    while headings in rows:  # or that question would be taken for the headings, repeated
        headings.append("Wrong")
    csv.writer(text := StringIO(), delimiter="\t", lineterminator="\n").writerows([headings, *rows])
    return text.getvalue().rstrip("\n")
