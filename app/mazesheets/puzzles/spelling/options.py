"""What a spelling maze spells."""

from itertools import chain

import regex

from mazesheets.options.edition import Revised
from mazesheets.options.option import Option, Section
from mazesheets.options.paper import LANG
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import MASK, RINGS, TEXT, sized
from mazesheets.options.values import Choice
from mazesheets.puzzles.common.spelt import DIGRAPH, MOST_LETTERS, Words, letters_in
from mazesheets.puzzles.spelling.decency import parted
from mazesheets.words import N_

# The least size for so many letters: its usual route is that long.
SIZE_FOR_LETTERS = {12: (5, 6), 21: (7, 9), 36: (10, 13), MOST_LETTERS: (14, 18)}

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
    matters=lambda options: bool(regex.search(DIGRAPH, options[WORD])),
)


@Revised
def settled_digraphs(options: Options) -> ByName:
    """The link names `spell` exactly when it matters, so that `lang` never changes a puzzle."""
    by_language = "croatian" if options[LANG] == "hr" else "letters"
    matters = regex.search(DIGRAPH, options[WORD])
    return {SPELL.name: (options[SPELL] or by_language) if matters else None}


@Revised
def cells_of(options: Options, word: str) -> list[str]:
    return letters_in(word, options[SPELL] == "croatian")


def words_to_spell(options: Options) -> list[list[str]]:
    """Each entry of the list, as what its cells hold."""
    entries = [
        [cell for word in entry.split() for cell in cells_of(options, word)]
        for entry in options[WORD].split(", ")
    ]
    return parted(options, entries)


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
