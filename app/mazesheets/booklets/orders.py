"""The copies that are asked for, and the puzzles of each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.limits import check_class_size, check_limits
from mazesheets.booklets.options import COVER, FOR_SALE
from mazesheets.booklets.parts import Part, blamed_on_part
from mazesheets.booklets.pupils import parts_for
from mazesheets.core.progress import MAKING, counting
from mazesheets.documents.batch import Batch
from mazesheets.documents.document import check_qr
from mazesheets.documents.pack import at_each_level
from mazesheets.layout.site import Site
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import COUNT
from mazesheets.options.paper import LANG, PAPER
from mazesheets.options.schema import Options
from mazesheets.puzzles.puzzle import Entry
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal

Puzzles = Sequence[Sequence[Entry]]  # those of each part, numbered through the whole booklet


class Order(NamedTuple):
    """The parts of one pupil's booklet, or of the only one."""

    pupil: str
    parts: Sequence[Part]


def orders_of(booklet: Booklet, pupils: Sequence[Pupil]) -> list[Order]:
    """Refuses what is past the limits, and makes no puzzle."""
    if not booklet.parts:
        raise Refusal("part", N_("Add at least one part."))
    if not pupils:
        return [Order("", booklet.parts)]
    check_class_size(booklet.parts, len(pupils))
    each = zip(pupils, parts_for(pupils, booklet.parts), strict=True)
    orders = [Order(pupil.name, parts) for pupil, parts in each]
    check_limits([order.parts for order in orders])
    return orders


def governed(part: Part, booklet: Options, pupil: str = "") -> Options:
    """The part's options, with those that the booklet decides.

    Answers are always on, so that a maze has its start and finish whether they are printed or not.
    """
    decided = {"paper": booklet[PAPER], "lang": booklet[LANG], "answers": "after"}
    lines = {"name_line": False, "date_line": False} if booklet[COVER] or pupil else {}
    if booklet[FOR_SALE]:  # a buyer has nowhere to type a code
        lines["footer"] = False
    taken = part.options.schema.options
    return part.options.as_if_given(**{n: v for n, v in (decided | lines).items() if n in taken})


def puzzles_of(
    orders: Sequence[Order],
    booklet: Options,
    site: Site,
    advised: Callable[[Part, Refusal], Refusal],
) -> list[Puzzles]:
    """Made a part and a level at a time, because only the last few grids and targets are cached."""
    made: list[list[list[Entry]]] = [[] for _ in orders]
    parts = [part for order in orders for part in order.parts if not part.is_handout]
    with counting(MAKING, sum(part.options[COUNT] for part in parts)):
        for index in range(len(orders[0].parts)):
            levels = [order.parts[index].options[LEVEL] or 0 for order in orders]
            for _, order, own in sorted(zip(levels, orders, made, strict=True), key=itemgetter(0)):
                with blamed_on_part(index + 1, order.pupil):
                    try:
                        own.append(_entries(order.parts[index], booklet, order.pupil, site))
                    except Refusal as refusal:
                        raise advised(order.parts[index], refusal) from None
    return list(map(_numbered, made))


def _entries(part: Part, booklet: Options, pupil: str, site: Site) -> list[Entry]:
    def adapted(entry: Entry) -> Entry:
        if pupil:  # classmates see each other's pages, so none tells its level
            entry = entry._replace(puzzle=replace(entry.puzzle, details=()))
        return entry

    if part.is_handout:
        return []
    options = governed(part, booklet, pupil)
    check_qr(options, site)
    batch = Batch(part.kind, options, at_each_level(part.kind, options), options[COUNT])
    return list(map(adapted, batch.entries()))


def _numbered(puzzles: Puzzles) -> Puzzles:
    numbers = count(1)
    return [[entry._replace(number=next(numbers)) for entry in own] for own in puzzles]
