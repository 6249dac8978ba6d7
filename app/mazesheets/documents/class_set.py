"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from itertools import chain, count
from string import ascii_uppercase, digits
from typing import Any
from unicodedata import normalize

from mazesheets.core.masks.alphabet import LETTERS
from mazesheets.core.progress import MAKING, counting
from mazesheets.core.rng import short_seed
from mazesheets.documents.class_options import FIRST_NAMES, INITIALS, SHEET
from mazesheets.documents.document import check_amount, check_printable, document_of, longer_side
from mazesheets.documents.obstacles import Obstacles, obstacles
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
from mazesheets.options.shape import CASE, MOST_LETTERS
from mazesheets.options.shape_values import spelt
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.kind import data_of, puzzle_query
from mazesheets.puzzles.puzzle import Entry
from mazesheets.puzzles.table import PUZZLES
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal

_MAY_BLOCK_A_PUPIL = [
    ("width", "height"),
    ("per_page",),
    ("questions",),
    ("first_names",),
    ("initials",),
]
# All that a link without `letters` draws of a name, for ever.
_FIRST_ALPHABET = frozenset(ascii_uppercase + digits + "-' ÁÀÂÃÄÇĆČĐÉÈÊÍÌÑÓÒÔÕÖŠÚÙÜŽ")


def document(options: Options, pupils: Sequence[Pupil], site: Site) -> Document:
    return sheets_of(options, pupils, checked(options, pupils, site), site)


def sheets_of(
    options: Options, pupils: Sequence[Pupil], each: Sequence[Options], site: Site
) -> Document:
    """`each` has the pupils' options, from `checked`."""
    return document_of(options, _entries(options, pupils, each), site)


def checked(options: Options, pupils: Sequence[Pupil], site: Site) -> list[Options]:
    """Each pupil's options, if all can be printed. Advice has been tried on the whole class."""
    try:
        return _printable(options, pupils, site)
    except _OnePupil as fault:
        refusal, name = fault.refusal, fault.pupil.name

    def works(advice: Refusal) -> bool:
        try:
            return bool(
                advice.remedy and _printable(options.as_if_given(**advice.remedy), pupils, site)
            )
        except (Refusal, _OnePupil):
            return False

    is_own = len({(pupil.level, drawn_word(options, pupil)) for pupil in pupils}) > 1
    whose = N_("For {name}: {reason}") if is_own else "{reason}"
    first = Refusal(refusal.parameter, whose, name=name, reason=refusal)
    leave_out = N_("The sheet of {name} cannot be made with this. Leave it out.")
    advice = [
        first.remedied_by(**refusal.remedy),
        *(
            Refusal(names[0], leave_out, name=name).remedied_by(**dict.fromkeys(names))
            for names in _MAY_BLOCK_A_PUPIL
            if not options.parameters().keys().isdisjoint(names)
        ),
    ]
    raise next(filter(works, advice), None) or first.remedied_by()


class _OnePupil(Exception):
    def __init__(self, pupil: Pupil, refusal: Refusal) -> None:
        self.pupil, self.refusal = pupil, refusal


def _printable(options: Options, pupils: Sequence[Pupil], site: Site) -> list[Options]:
    kind, each = PUZZLES[options[SHEET]], list[Options]()
    for pupil in numbered(options, pupils):
        with _blamed_on(pupil):
            each.append(_options_for(options, pupil))
    _check_number(options, each)
    by_size = sorted(zip(pupils, each, strict=True), key=lambda one: longer_side(one[1]))
    for pupil, own in {own[LEVEL]: (pupil, own) for pupil, own in by_size}.values():
        with _blamed_on(pupil):
            check_printable(kind, [own] * len(each), site)
    return each


@contextmanager
def _blamed_on(pupil: Pupil) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _OnePupil(pupil, refusal) from None


def class_obstacles(options: Options, each: Sequence[Options], site: Site) -> Obstacles:
    largest = max(each, key=lambda own: (longer_side(own), own[LEVEL] or 0))
    return obstacles(PUZZLES[options[SHEET]], largest, len(each), site)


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
    has_accents = CASE.name in options.given or options[CASE] == "as-typed"
    name = spelt(name) if has_accents else name
    name = name if options[CASE] == "as-typed" else name.upper()
    if options[FIRST_NAMES]:
        letters = name if pupil.word else name.partition(" ")[0].strip(",.")
    else:
        letters = next(filter(str.isalnum, name), "?")
    alphabet = LETTERS if has_accents else _FIRST_ALPHABET
    letters = "".join(_buildable(letter, alphabet) for letter in letters)
    is_built = len(letters) <= MOST_LETTERS and alphabet.issuperset(letters)
    is_wanted = options[FIRST_NAMES] or options[INITIALS]
    return letters if is_wanted and is_built and any(map(str.isalnum, letters)) else None


def work(options: Options, pupils: Sequence[Pupil]) -> int:
    """Roughly how many cells the set must carve. A level that will be refused costs none."""
    kind, cells = PUZZLES[options[SHEET]], 0
    for level, many in Counter(pupil.level for pupil in pupils).items():
        with suppress(Refusal):
            cells += many * kind.work(_options_for(options, Pupil("", level)))
    return cells


def data(options: Options, pupils: Sequence[Pupil], site: Site) -> dict[str, Any]:
    def sheet(entry: Entry) -> dict[str, Any]:
        url = f"{site.root}/api/v1/{options[SHEET]}.json?{puzzle_query(entry.options)}"
        maze = data_of(entry) | {"url": url if entry.link else None}
        return {"name": entry.name, "code": entry.code, "maze": maze}

    entries = _entries(options, pupils, _options_of(options, pupils))
    return {"seed": seed_number(options), "sheets": list(map(sheet, entries))}


def _entries(options: Options, pupils: Sequence[Pupil], each: Sequence[Options]) -> list[Entry]:
    entries: list[Entry] = []
    with counting(MAKING, len(each)) as made:
        for pupil, own in made.each(zip(pupils, each, strict=True)):
            entries.append(PUZZLES[options[SHEET]].entry(own, entries)._replace(name=pupil.name))
    if options[FIRST_NAMES]:  # a code or a link would hold the name
        return [entry._replace(code=None, link=None) for entry in entries]
    return entries


def _options_of(options: Options, pupils: Sequence[Pupil]) -> list[Options]:
    each = [_options_for(options, pupil) for pupil in numbered(options, pupils)]
    _check_number(options, each)
    return each


def _check_number(options: Options, each: Sequence[Options]) -> None:
    if not each:
        raise Refusal("names", N_("Add at least one name."))
    check_amount(PUZZLES[options[SHEET]], each, "names")


def _options_for(options: Options, pupil: Pupil) -> Options:
    """A pupil's seed never depends on position, so a change to the list disturbs nobody else."""
    schema, (name, level) = PUZZLES[options[SHEET]].schema, _who(options, pupil)
    shared = options.patched(answers=options[ANSWERS]).given_to(schema)
    seed = short_seed(seed_number(options), "pupil", name, level, pupil.namesake)
    own = {"level": level, "seed": seed} | _shape_of(options, pupil)
    return schema.resolve(shared | {key: own[key] for key in own.keys() & schema.options.keys()})


def _who(options: Options, pupil: Pupil) -> tuple[str, int | None]:
    return pupil.name.casefold(), pupil.level or options[LEVEL]


def _shape_of(options: Options, pupil: Pupil) -> dict[str, str | None]:
    word = drawn_word(options, pupil)
    return {"text": word, "shape": "rectangle", "mask": None, "scene": None} if word else {}


def _buildable(letter: str, alphabet: Set[str]) -> str:
    """Without its accent, if `alphabet` lacks that."""
    return letter if letter in alphabet else normalize("NFD", letter.replace("’", "'"))[0]
