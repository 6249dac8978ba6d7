"""Words that a puzzle spells a letter at a time: how they are read, and cut into letters."""

import re
from typing import Any

import regex

from mazesheets.options.lines import Lines, unmarked
from mazesheets.options.text import CLUSTER, letters_of, refuse_joined_script
from mazesheets.options.values import Text
from mazesheets.words import N_, Refusal

MOST_LETTERS = 60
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


def letters_in(entry: str, is_croatian: bool) -> list[str]:
    """A space is no letter."""
    if not is_croatian:
        return [letter for word in entry.split() for letter in letters_of(word)]
    parts = (part for word in entry.split() for part in _BETWEEN_TWO_LETTERS.split(word))
    return [letter for part in parts for letter in regex.findall(f"{DIGRAPH}|{CLUSTER}", part)]
