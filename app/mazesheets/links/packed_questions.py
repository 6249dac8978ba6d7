"""Questions as a link holds them. Links are stored data, so this form never changes.

Each question is a line of cells between tabs: its text, its right answer, its wrong answers.
"""

from collections.abc import Iterable

from mazesheets.content.question import Question
from mazesheets.links.packing import DAMAGED, pack_text, unpack_text
from mazesheets.words import Refusal


def pack(questions: Iterable[Question]) -> str:
    """No cell may hold a tab or a line end."""
    lines = ("\t".join([each.text, each.right, *each.wrong]) for each in questions)
    return pack_text("\n".join(lines))


def unpack(packed: str) -> list[Question]:
    rows = (line.split("\t") for line in unpack_text("rows", packed).split("\n"))
    try:
        return [Question(text, right, tuple(wrong)) for text, right, *wrong in rows]
    except ValueError:
        raise Refusal("rows", DAMAGED) from None
