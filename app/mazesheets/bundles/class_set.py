"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections.abc import Sequence, Set
from itertools import chain, count
from string import ascii_uppercase, digits
from typing import Any
from unicodedata import normalize

from mazesheets.bundles.class_options import FIRST_NAMES, INITIALS, SHEET
from mazesheets.bundles.document import check_amount, check_printable, document_of
from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.rng import short_seed
from mazesheets.layout.entry import Entry
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.making.puzzle_kind import data_of, puzzle_query
from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import CASE, MOST_LETTERS
from mazesheets.options.shape_values import spelt
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles import PUZZLES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal

# All that a link without `letters` draws of a name, for ever.
_FIRST_ALPHABET = frozenset(ascii_uppercase + digits + "-' ÁÀÂÃÄÇĆČĐÉÈÊÍÌÑÓÒÔÕÖŠÚÙÜŽ")


def document(options: Options, pupils: Sequence[Pupil], site: Site) -> Document:
    each = _options_of(options, pupils)
    check_printable(PUZZLES[options[SHEET]], each, site)
    return document_of(options, _entries(options, pupils, each), site)


def own_sheet(options: Options, pupils: Sequence[Pupil], index: int, site: Site) -> Document:
    """One pupil's page of the whole set. Those above are made too: its picture avoids theirs."""
    each = _options_of(options, pupils)[: index + 1]
    check_printable(PUZZLES[options[SHEET]], each[index:], site)
    entry = _entries(options, pupils[: index + 1], each)[index]
    alone = options.patched(answers="none") if options[ANSWERS] == "after" else options
    return document_of(alone, [entry], site)


def numbered(options: Options, pupils: Sequence[Pupil]) -> list[Pupil]:
    """Namesakes at one level each get a number of their own. One who has a number keeps it."""
    holders: dict[tuple[str, int | None, int | None], int] = {}
    for index, pupil in enumerate(pupils):
        holders.setdefault((*_who(options, pupil), pupil.namesake), index)
    result = []
    for index, pupil in enumerate(pupils):
        who = _who(options, pupil)
        wanted = chain(filter(None, [pupil.namesake]), count(1))
        number = next(n for n in wanted if holders.setdefault((*who, n), index) == index)
        result.append(pupil._replace(namesake=number))
    return result


def drawn_word(options: Options, pupil: Pupil) -> str | None:
    """The first name or initial that the pupil's maze shows, if one is wanted and can be built."""
    name = pupil.word or pupil.name
    name = spelt(name) if options[CASE] else name
    name = name if options[CASE] == "as-typed" else name.upper()
    if options[FIRST_NAMES]:
        letters = name if pupil.word else name.partition(" ")[0].strip(",.")
    else:
        letters = next(filter(str.isalnum, name), "?")
    alphabet = LETTERS if options[CASE] else _FIRST_ALPHABET
    letters = "".join(_buildable(letter, alphabet) for letter in letters)
    is_built = len(letters) <= MOST_LETTERS and alphabet.issuperset(letters)
    is_wanted = options[FIRST_NAMES] or options[INITIALS]
    return letters if is_wanted and is_built and any(map(str.isalnum, letters)) else None


def data(options: Options, pupils: Sequence[Pupil], site: Site) -> dict[str, Any]:
    def sheet(entry: Entry) -> dict[str, Any]:
        url = f"{site.root}/api/v1/{options[SHEET]}.json?{puzzle_query(entry.options)}"
        maze = data_of(entry) | {"url": url if entry.link else None}
        return {"name": entry.name, "code": entry.code, "maze": maze}

    entries = _entries(options, pupils, _options_of(options, pupils))
    return {"seed": seed_number(options), "sheets": list(map(sheet, entries))}


def _entries(options: Options, pupils: Sequence[Pupil], each: Sequence[Options]) -> list[Entry]:
    entries: list[Entry] = []
    for pupil, own in zip(pupils, each, strict=True):
        entries.append(PUZZLES[options[SHEET]].entry(own, entries)._replace(name=pupil.name))
    if options[FIRST_NAMES]:  # a code or a link would hold the name
        return [entry._replace(code=None, link=None) for entry in entries]
    return entries


def _options_of(options: Options, pupils: Sequence[Pupil]) -> list[Options]:
    """A pupil's seed never depends on position, so a change to the list disturbs nobody else."""
    if not pupils:
        raise Refusal("names", N_("Add at least one name."))
    kind = PUZZLES[options[SHEET]]
    shared = options.patched(answers=options[ANSWERS]).given_to(kind.schema)
    each = []
    for pupil in numbered(options, pupils):
        name, level = _who(options, pupil)
        seed = short_seed(seed_number(options), "pupil", name, level, pupil.namesake)
        own = {"level": level, "seed": seed} | _shape_of(options, pupil)
        taken = {name: value for name, value in own.items() if name in kind.schema.options}
        each.append(kind.schema.resolve(shared | taken))
    check_amount(kind, each, "names")
    return each


def _who(options: Options, pupil: Pupil) -> tuple[str, int | None]:
    return pupil.name.casefold(), pupil.level or options[LEVEL]


def _shape_of(options: Options, pupil: Pupil) -> dict[str, str | None]:
    word = drawn_word(options, pupil)
    return {"text": word, "shape": "rectangle", "mask": None, "scene": None} if word else {}


def _buildable(letter: str, alphabet: Set[str]) -> str:
    """Without its accent, if `alphabet` lacks that."""
    return letter if letter in alphabet else normalize("NFD", letter.replace("’", "'"))[0]
