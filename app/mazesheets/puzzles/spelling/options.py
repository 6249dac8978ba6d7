"""What a spelling maze spells."""

import re
from itertools import chain
from typing import Any, ClassVar

import regex

from mazesheets.options.option import Option, Section
from mazesheets.options.paper import LANG
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import MASK, RINGS, TEXT, sized
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Refusal

MOST_LETTERS = 60
# The least size for so many letters: its usual route is that long.
SIZE_FOR_LETTERS = {12: (5, 6), 21: (7, 9), 36: (10, 13), MOST_LETTERS: (14, 18)}
# Letters that change shape with their neighbours, as Arabic's do.
_JOINED = regex.compile(r"\p{Joining_Type=Dual_Joining}|\p{Joining_Type=Right_Joining}")
_CLUSTER = r"\X\p{M}*"  # Unicode parts some Burmese vowel signs from their letters
_DIGRAPH = "(?i:lj|nj|dž)"  # each is one letter of the Croatian alphabet


def letters_of(text: str) -> list[str]:
    """Its graphemes: an accent stays with its letter."""
    return list(regex.findall(_CLUSTER, text))


class Words:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        Text(200).read(name, text)
        words = [" ".join(each.split()) for each in re.split("[,;，、]", text) if each.strip()]
        letters = letters_of("".join(words).replace(" ", ""))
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
    doc=f"What the route spells, over and over: up to {MOST_LETTERS} letters, with commas "
    "between words. A space takes no cell.",
    example="necessary",
)
SPELL = Option[str | None](
    "spell",
    Choice({"letters": N_("Two cells each"), "croatian": N_("One cell each, as in Croatian")}),
    default=None,
    code=36,
    label=N_("lj, nj and dž"),
    section=Section.MAIN,
    doc="With either value the route always ends on a word's last letter. `croatian` also gives "
    "lj, nj and dž one cell each.",
    blank=N_("As in older links"),
    on_forms=lambda options: "croatian" if options[LANG] == "hr" else "letters",
    is_asked=lambda options: bool(regex.search(_DIGRAPH, options[WORD])),
)


def words_to_spell(options: Options) -> list[list[str]]:
    """Each entry of the list, as what its cells hold."""
    cell = rf"{_DIGRAPH}(?!\p{{M}})|{_CLUSTER}" if options[SPELL] == "croatian" else _CLUSTER
    return [
        [letter for part in entry.split() for letter in regex.findall(cell, part)]
        for entry in options[WORD].split(", ")
    ]


def letters_to_spell(options: Options) -> list[str]:
    if options[SPELL]:
        return list(chain.from_iterable(words_to_spell(options)))
    return letters_of(re.sub("[, ]", "", options[WORD]))


def _room_for_the_word(options: Options, earlier: ByName) -> ByName:
    count = len(letters_to_spell(options))
    least = next(
        size for most, size in SIZE_FOR_LETTERS.items() if min(count, MOST_LETTERS) <= most
    )
    is_roomy = (options.schema.defaults | earlier)["width"] >= least[0]
    return {} if is_roomy or options[TEXT] or options[MASK] or options[RINGS] else sized(least)


SPELLING_GROUP = Group([WORD, SPELL], suggests=_room_for_the_word)
