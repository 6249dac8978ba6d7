"""What a spelling maze spells."""

import re
from itertools import chain
from typing import Any

import regex

from mazesheets.options.edition import Revised
from mazesheets.options.lines import Lines, unmarked
from mazesheets.options.option import Option, Section
from mazesheets.options.paper import LANG
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import MASK, RINGS, TEXT, sized
from mazesheets.options.text import CLUSTER, letters_of, refuse_joined_script
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Refusal

MOST_LETTERS = 60
# The least size for so many letters: its usual route is that long.
SIZE_FOR_LETTERS = {12: (5, 6), 21: (7, 9), 36: (10, 13), MOST_LETTERS: (14, 18)}
DIGRAPH = r"(?i:lj|nj|dž)(?!\p{M})"  # each is one letter of the Croatian alphabet
# Where a prefix meets its stem, or in a few loanwords, those pairs are two letters.
_BETWEEN_TWO_LETTERS = regex.compile(
    r"(?<=in)(?=j(?:ek|ic|unk))|(?<=kon)(?=j(?:ug|unk|ekt))|(?<=\btan)(?=jug)"
    r"|(?<=van)(?=j(?:ez|av|ug|ed))"
    r"|(?<=\b(?:ne|po|is)?(?:nad|od|pod|pred))"
    r"(?=ž(?:iv|up|an[rj]|al|el|et|eć|eg|ež|nj|ar|va|bu|ig|dr|lij))",
    regex.IGNORECASE,
)


class Words(Lines):
    """In a row or a column. A first line that ends in a colon is the list's title."""

    def read(self, name: str, text: str) -> str:
        Text(200).read(name, text)
        lines = map(unmarked, re.sub(r"\A.*:\n", "", text).splitlines())
        entries = (entry for line in lines for entry in re.split("[,;，、\t]", line))
        words = [" ".join(entry.split()) for entry in entries if entry.strip()]
        letters = letters_of("".join(words).replace(" ", ""))
        refuse_joined_script(name, text)
        if odd := [c for c in letters if not c[0].isalpha() and c not in "-'’"]:
            raise Refusal(name, N_("“{letter}” is not a letter. Leave it out."), letter=odd[0])
        if not 2 <= len(letters) <= MOST_LETTERS or not any(c[0].isalpha() for c in letters):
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
    "or line ends between words. A space takes no cell.",
    example="necessary",
)
SPELL = Option[str | None](
    "spell",
    Choice({"letters": N_("Two cells each"), "croatian": N_("One cell each, as in Croatian")}),
    default=None,
    code=36,
    label=N_("lj, nj and dž"),
    section=Section.LANGUAGE,
    doc="`croatian` gives lj, nj and dž one cell where each is one letter. By default it follows "
    "`lang`.",
    blank=N_("Automatic"),
    follows=("word",),
)


@Revised
def settled_digraphs(options: Options) -> ByName:
    """The link names `spell` exactly when it matters, so that `lang` never changes a puzzle."""
    by_language = "croatian" if options[LANG] == "hr" else "letters"
    matters = regex.search(DIGRAPH, options[WORD])
    return {SPELL.name: (options[SPELL] or by_language) if matters else None}


@Revised
def cells_of(options: Options, word: str) -> list[str]:
    if options[SPELL] != "croatian":
        return letters_of(word)
    parts = _BETWEEN_TWO_LETTERS.split(word)
    return [cell for part in parts for cell in regex.findall(f"{DIGRAPH}|{CLUSTER}", part)]


def words_to_spell(options: Options) -> list[list[str]]:
    """Each entry of the list, as what its cells hold."""
    return [
        [cell for word in entry.split() for cell in cells_of(options, word)]
        for entry in options[WORD].split(", ")
    ]


def letters_to_spell(options: Options) -> list[str]:
    return list(chain.from_iterable(words_to_spell(options)))


def _room_for_the_word(options: Options, earlier: ByName) -> ByName:
    count = len(letters_to_spell(options.patched(**settled_digraphs(options))))
    least = next(
        size for most, size in SIZE_FOR_LETTERS.items() if min(count, MOST_LETTERS) <= most
    )
    is_roomy = (options.schema.defaults | earlier)["width"] >= least[0]
    return {} if is_roomy or options[TEXT] or options[MASK] or options[RINGS] else sized(least)


SPELLING_GROUP = Group([WORD, SPELL], suggests=_room_for_the_word, forces=settled_digraphs)
