"""What a spelling maze spells."""

import re
from typing import Any, ClassVar

import regex

from mazesheets.options.option import Option, Section
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import MASK, RINGS, TEXT, sized
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

MOST_LETTERS = 60
# The least size for so many letters: its usual route is that long.
SIZE_FOR_LETTERS = {12: (5, 6), 21: (7, 9), 36: (10, 13), MOST_LETTERS: (14, 18)}
# Letters that change shape with their neighbours, as Arabic's do.
_JOINED = regex.compile(r"\p{Joining_Type=Dual_Joining}|\p{Joining_Type=Right_Joining}")


def letters_of(text: str) -> list[str]:
    """Its graphemes: an accent stays with its letter."""
    return list(regex.findall(r"\X", text))


class Words:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        Text(200).read(name, text)
        words = re.findall(r"[^\s,;，、]+", text)
        letters = letters_of("".join(words))
        if _JOINED.search(text):
            message = N_(
                "This script joins its letters, so it cannot be printed a letter to a cell."
            )
            raise Refusal(name, message)
        if odd := [c for c in letters if not c[0].isalpha() and c not in "-'’"]:
            raise Refusal(name, N_("“{letter}” is not a letter. Leave it out."), letter=odd[0])
        if not 2 <= len(letters) <= MOST_LETTERS or not any(map(str.isalpha, text)):
            raise Refusal(name, N_("Use 2 to {most} letters in all."), most=MOST_LETTERS)
        return ", ".join(words)

    def schema(self) -> dict[str, Any]:
        return Text(200).schema()


WORD = Option(
    "word",
    Words(),
    default="maze",
    code=20,
    label=N_("Word, or a few words"),
    section=Section.MAIN,
    doc=f"What the route spells, over and over: up to {MOST_LETTERS} letters, with commas or "
    "spaces between words.",
    example="necessary",
)


def letters_to_spell(options: Options) -> list[str]:
    return letters_of(options[WORD].replace(", ", ""))


def _room_for_the_word(options: Options, earlier: ByName) -> ByName:
    count = len(letters_to_spell(options))
    least = next(size for most, size in SIZE_FOR_LETTERS.items() if count <= most)
    is_roomy = (options.schema.defaults | earlier)["width"] >= least[0]
    return {} if is_roomy or options[TEXT] or options[MASK] or options[RINGS] else sized(least)


SPELLING_GROUP = Group([WORD], suggests=_room_for_the_word)
