"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Sequence, Set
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
    seen: Counter[tuple[str, int | None]] = Counter()
    each = []
    for pupil in pupils:
        level = pupil.level or options[LEVEL]
        who = pupil.name.casefold(), level
        seen[who] += 1
        seed = short_seed(seed_number(options), "pupil", *who, seen[who])
        own = {"level": level, "seed": seed} | _shape_of(options, pupil)
        taken = {name: value for name, value in own.items() if name in kind.schema.options}
        each.append(kind.schema.resolve(shared | taken))
    check_amount(kind, each, "names")
    return each


def _shape_of(options: Options, pupil: Pupil) -> dict[str, str | None]:
    name = spelt(pupil.name) if options[CASE] else pupil.name
    name = name if options[CASE] == "as-typed" else name.upper()
    if options[FIRST_NAMES]:
        letters = name.split()[0].strip(",.")
    else:
        letters = next(filter(str.isalnum, name), "?")
    alphabet = LETTERS if options[CASE] else _FIRST_ALPHABET
    letters = "".join(_buildable(letter, alphabet) for letter in letters)
    is_built = len(letters) <= MOST_LETTERS and alphabet.issuperset(letters)
    if (options[FIRST_NAMES] or options[INITIALS]) and is_built and any(map(str.isalnum, letters)):
        return {"text": letters, "shape": "rectangle", "mask": None, "scene": None}
    return {}


def _buildable(letter: str, alphabet: Set[str]) -> str:
    """Without its accent, if `alphabet` lacks that."""
    return letter if letter in alphabet else normalize("NFD", letter.replace("’", "'"))[0]
