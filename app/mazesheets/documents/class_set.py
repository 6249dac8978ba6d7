"""Class sets: a named puzzle for each pupil, at that pupil's level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from mazesheets.core.progress import MAKING, counting
from mazesheets.documents.class_options import FIRST_NAMES, SHEET
from mazesheets.documents.document import check_amount, check_printable, document_of, longer_side
from mazesheets.documents.obstacles import Obstacles, obstacles
from mazesheets.documents.pupils import drawn_word, numbered, own_options
from mazesheets.layout.page import Document
from mazesheets.layout.site import Site
from mazesheets.options.level import LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number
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
            each.append(own_options(options, kind, pupil))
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
    """One pupil's page of the whole set."""
    own = _options_of(options, pupils)[index]
    check_printable(PUZZLES[options[SHEET]], [own], site)
    alone = options.patched(answers="none") if options[ANSWERS] == "after" else options
    return document_of(alone, _entries(options, [pupils[index]], [own]), site)


def work(options: Options, pupils: Sequence[Pupil]) -> int:
    """Roughly how many cells the set must carve. A level that will be refused costs none."""
    kind, cells = PUZZLES[options[SHEET]], 0
    for level, many in Counter(pupil.level for pupil in pupils).items():
        with suppress(Refusal):
            cells += many * kind.work(own_options(options, kind, Pupil("", level)))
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
            entries.append(PUZZLES[options[SHEET]].entry(own)._replace(name=pupil.name))
    if options[FIRST_NAMES]:  # a code or a link would hold the name
        return [entry._replace(code=None, link=None) for entry in entries]
    return entries


def _options_of(options: Options, pupils: Sequence[Pupil]) -> list[Options]:
    kind = PUZZLES[options[SHEET]]
    each = [own_options(options, kind, pupil) for pupil in numbered(options, pupils)]
    _check_number(options, each)
    return each


def _check_number(options: Options, each: Sequence[Options]) -> None:
    if not each:
        raise Refusal("names", N_("Add at least one name."))
    check_amount(PUZZLES[options[SHEET]], each, "names")
