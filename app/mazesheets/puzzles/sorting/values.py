"""How a rule's number, its letter and the teacher's lists are read."""

import re
from typing import Any, ClassVar
from unicodedata import normalize
from urllib.parse import quote_plus

from mazesheets.draw.latex import DEEPEST, BadLatex
from mazesheets.layout.maths import set_text
from mazesheets.options.lines import Lines, unmarked
from mazesheets.options.text import plain_digits
from mazesheets.options.values import Text, whole_number
from mazesheets.puzzles.sorting.rules.letters import LOOK_ALIKES
from mazesheets.words import N_, Refusal

LARGEST_NUMBER, LARGEST_PART = 1000, 100
LONGEST_ITEM = 40
LINK_BYTES = 6000  # of 8 KB; the form's other fields need the rest
# Separators inside brackets belong to an item, such as the point (3, 4).
_OUTSIDE_BRACKETS = r"(?![^()\[\]{}]*[)\]}])"
_SPACED_COMMA = r", |[，、،]|(?<=[^\W\d]),(?=[^\W\d])"
_RUN_OF_WORDS = re.compile(r"[\w'’-]+(?: ?[,;，、،] ?[^\W\d][\w'’-]*){2,}")


class NumberOrFraction:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        parts = [whole_number(part.strip()) or 0 for part in re.split("[/\u2044]", _unfolded(text))]
        most = {1: LARGEST_NUMBER, 2: LARGEST_PART}.get(len(parts), 0)
        if not all(0 < part <= most for part in parts):
            message = N_("Use a whole number from 1 to {most}, or a fraction such as 3/4.")
            raise Refusal(name, message, most=LARGEST_NUMBER)
        return "/".join(map(str, parts))

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9]+(/[0-9]+)?$"}


def _unfolded(text: str) -> str:
    """With ¾ as three characters, and kept apart from a digit before it."""
    return plain_digits(normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)))


class Letter:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        if len(text) != 1 or text not in "".join(LOOK_ALIKES):
            message = N_("Type one letter, such as b. For other alphabets, use your own lists.")
            raise Refusal(name, message)
        return text

    def schema(self) -> dict[str, Any]:
        return Text(1).schema()


class Items(Lines):
    """Kept as it was typed, so that the form shows it again."""

    def read(self, name: str, text: str) -> str:
        Text(LINK_BYTES).read(name, text)
        # A form sends each of two lists twice: as its field, and inside the link it came from.
        sent = 2 * len(quote_plus(text.replace("\n", "\r\n")) + quote_plus(quote_plus(text)))
        if sent > LINK_BYTES:
            message = N_("These rows are too long for a link. Shorten them by about {share}%.")
            raise Refusal(name, message, share=100 - 100 * LINK_BYTES // sent)
        if "\n" in text and any("\t" in unmarked(line) for line in text.splitlines()):
            raise Refusal(name, N_("This has more than one column. Paste one into each list."))
        for row, item in enumerate(items_in(text), 1):
            if len(item) > LONGEST_ITEM:
                message = N_("“{item}” is too long for a tile. Use at most {most} characters.")
                raise Refusal(name, message, item=item, most=LONGEST_ITEM)
            try:
                set_text(item)
            except BadLatex as fault:
                raise Refusal(name, str(fault), row=row, latex=item, deepest=DEEPEST) from None
        return text

    def schema(self) -> dict[str, Any]:
        return {"type": "string"}


def items_in(text: str) -> list[str]:
    """One from each line. A list that is written along its lines is cut at its separators."""
    lines = list(filter(None, map(unmarked, text.splitlines())))
    if len(lines) == 1 or any(map(_runs_on, lines)):
        marks = ("\t", ";", _SPACED_COMMA, ",")
        cuts = [re.compile(f"(?:{mark}){_OUTSIDE_BRACKETS}") for mark in marks]
        cut = next(
            (each for each in cuts if any(each.search(line.rstrip(",;")) for line in lines)), None
        )
        lines = [piece for line in lines for piece in (cut.split(line) if cut else [line])]
    return list(dict.fromkeys(filter(None, map(_bare, lines))))


def _runs_on(line: str) -> bool:
    """Whether it holds several items: three words in a row, or two and a separator at its end."""
    is_open = line != line.rstrip(",;，、،") and re.search(f";|{_SPACED_COMMA}", _bare(line))
    return bool(is_open or _RUN_OF_WORDS.fullmatch(_bare(line)))


def _bare(piece: str) -> str:
    return " ".join(piece.rstrip(",;，、،").split())
