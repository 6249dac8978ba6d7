"""The value of `rows`: questions arrive as any text or packed, and are always kept packed."""

import csv
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from typing import Any, ClassVar

from mazesheets.content.question import Question
from mazesheets.links.packed_questions import pack, unpack
from mazesheets.links.packing import MOST_BYTES, is_packed
from mazesheets.options.lines import Lines, clean_lines
from mazesheets.options.text import clean, is_garbled
from mazesheets.readers.questions.completing import in_language
from mazesheets.readers.questions.headings import PLAIN_HEADINGS
from mazesheets.readers.questions.markup import escaped
from mazesheets.readers.questions.question import GARBLED, Draft, RowFault, checked
from mazesheets.readers.questions.reading import read_text
from mazesheets.words import N_, Refusal

LINK_BYTES = 7600  # of 8 KB; the address and the other settings need the rest


class Rows(Lines):
    widget: ClassVar = "questions"

    def read(self, name: str, text: str) -> str:
        if is_garbled(text):
            raise Refusal(name, GARBLED)
        # A link has nowhere to list what it left out, so one faulty row refuses it.
        questions = _unpacked(text) if is_packed(text) else read_text(text).all_questions()
        packed = pack(questions)
        if len(packed) > LINK_BYTES:
            message = N_("These rows are too long for a link. Shorten them by about {share}%.")
            raise Refusal(name, message, share=100 - 100 * LINK_BYTES // len(packed))
        _unpacked(packed)  # refuses text that shrank well but is too long to unpack
        return packed

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "maxLength": MOST_BYTES}

    @staticmethod
    def editable(text: str) -> str:
        """What the form's box shows. Typed or damaged text stays as it came."""
        if is_packed(text):
            with suppress(Refusal):
                return as_table(_unpacked(text))
        return text


def with_rows_packed(link: dict[str, str]) -> dict[str, str]:
    """For a page's address. Faulty rows stay as typed, so that the form can show them again."""
    with suppress(KeyError, Refusal):
        return link | {"rows": Rows().read("rows", clean_lines(link["rows"]))}
    return link


def questions_in(packed: str, lang: str = "en") -> list[Question]:
    return [in_language(question, lang) for question in _unpacked(packed)]


def as_table(questions: Sequence[Question]) -> str:
    """Cells between tabs, under headings that leave nothing to guess: it reads back exactly."""
    rows = [[*map(escaped, (each.text, each.right, *each.wrong))] for each in questions]
    headings = [*PLAIN_HEADINGS]
    while headings in rows:  # or that question would be taken for the headings, repeated
        headings.append("Wrong")
    csv.writer(text := StringIO(), delimiter="\t", lineterminator="\n").writerows([headings, *rows])
    return text.getvalue().rstrip("\n")


@lru_cache(maxsize=32)  # one request asks for its questions many times
def _unpacked(packed: str) -> Sequence[Question]:
    """Anyone can pack anything, so the questions are checked as typed ones are."""
    questions = []
    for row, each in enumerate(unpack(packed), 1):
        found = checked(Draft(row, clean(each.text), clean(each.right), (*map(clean, each.wrong),)))
        if isinstance(found, RowFault):
            raise found
        questions.append(found)
    return tuple(questions)
