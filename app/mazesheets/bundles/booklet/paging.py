"""What goes on which page. Nothing is drawn yet, so the data costs no more than the puzzles."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from mazesheets.bundles.booklet.binding import Binding, Extent
from mazesheets.bundles.booklet.booklet import Booklet
from mazesheets.bundles.booklet.chapter import (
    Chapter,
    entries_of,
    handout_chapter,
    has_answer,
    puzzle_chapter,
    too_small,
)
from mazesheets.bundles.booklet.key import Answer, Key
from mazesheets.bundles.booklet.limits import check_class_size, check_limits
from mazesheets.bundles.booklet.margins import above_foot
from mazesheets.bundles.booklet.options import CERTIFICATE, COVER, PAGE_NUMBERS
from mazesheets.bundles.booklet.parts import Part, blamed_on_part
from mazesheets.bundles.booklet.pupils import parts_for
from mazesheets.bundles.class_set import numbered
from mazesheets.core.grid import Box
from mazesheets.layout.entry import Entry
from mazesheets.layout.site import Site
from mazesheets.layout.worksheet import Plan
from mazesheets.options.view import ANSWERS
from mazesheets.readers.class_list.pupil import Pupil
from mazesheets.words import N_, Refusal


class Order(NamedTuple):
    """The parts of one pupil's booklet, or of the only one."""

    pupil: str
    parts: Sequence[Part]


class Volume(NamedTuple):
    """Pages that are bound together and numbered from 1: a booklet, or a class's key."""

    pupil: str
    chapters: Sequence[Chapter]
    keys: Sequence[Plan]
    extent: Extent
    blanks: Extent

    @property
    def page_count(self) -> int:
        return sum(self.extent) + sum(self.blanks)

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]

    @property
    def chapter_pages(self) -> list[int]:
        """The first page of each."""
        lengths = [chapter.page_count for chapter in self.chapters]
        return list(accumulate(lengths, initial=1 + self.extent.cover + self.blanks.cover))[:-1]

    @property
    def puzzle_pages(self) -> list[int]:
        """The page of each of its entries."""
        starts = zip(self.chapters, self.chapter_pages, strict=True)
        return [page for chapter, first in starts for page in _slot_pages(chapter.plans, first)]

    @property
    def answer_pages(self) -> list[int]:
        """The page of each answer in it."""
        return list(_slot_pages(self.keys, 1 + sum(self.extent[:2]) + sum(self.blanks[:2])))

    @property
    def answers(self) -> list[Answer]:
        """To its puzzles, wherever they are printed."""
        placed = zip(self.entries, self.puzzle_pages, strict=True)
        return [Answer(entry, self.pupil, page) for entry, page in placed if has_answer(entry)]


class Paging(NamedTuple):
    booklet: Booklet
    binding: Binding
    copies: Sequence[Volume]
    key: Volume | None  # if the answers are apart from the puzzles

    @property
    def printed(self) -> list[Volume]:
        copies = [] if self.booklet.options[ANSWERS] == "only" else self.copies
        return [*copies, *filter(None, [self.key])]

    @property
    def page_count(self) -> int:
        return sum(volume.page_count for volume in self.printed)


def orders_of(booklet: Booklet, pupils: Sequence[Pupil]) -> list[Order]:
    """Refuses what is past the limits, and makes no puzzle."""
    if not booklet.parts:
        raise Refusal("part", N_("Add at least one part."))
    if not pupils:
        return [Order("", booklet.parts)]
    check_class_size(booklet.parts, len(pupils))
    orders = [Order(p.name, parts_for(p, booklet.parts)) for p in numbered(booklet.options, pupils)]
    check_limits([order.parts for order in orders])
    return orders


def paged(booklet: Booklet, orders: Sequence[Order], site: Site) -> Paging:
    made = [_numbered_entries(booklet, order, site) for order in orders]
    binding = Binding.for_pages(booklet.options, 1)
    while True:  # a thicker book needs a wider gutter, which can take more pages
        paging = _paged_for(binding, booklet, orders, made, site)
        binding = Binding.for_pages(booklet.options, paging.page_count)
        if binding.gutter_mm <= paging.binding.gutter_mm:
            return paging


def _numbered_entries(booklet: Booklet, order: Order, site: Site) -> list[list[Entry]]:
    """Those of each part, numbered through the whole booklet."""
    made, first = [], 1
    for number, part in enumerate(order.parts, 1):
        with blamed_on_part(number, order.pupil):
            own = [] if part.is_handout else entries_of(part, booklet.options, order.pupil, site)
        made.append([entry._replace(number=n) for n, entry in enumerate(own, first)])
        first += len(own)
    return made


def _paged_for(
    binding: Binding,
    booklet: Booklet,
    orders: Sequence[Order],
    made: Sequence[Sequence[Sequence[Entry]]],
    site: Site,
) -> Paging:
    options, area = booklet.options, binding.area
    if options[PAGE_NUMBERS] or orders[0].pupil:
        area = min((above_foot(area, order.pupil) for order in orders), key=lambda box: box.height)
    handouts = _handouts(booklet, area, site)
    key, is_key_apart = Key(booklet, area, site), orders[0].pupil or options[ANSWERS] == "only"

    def chapters(order: Order, entries: Sequence[Sequence[Entry]]) -> Iterator[Chapter]:
        for number, (part, own) in enumerate(zip(order.parts, entries, strict=True), 1):
            with blamed_on_part(number, order.pupil):
                yield handouts.get(number) or puzzle_chapter(part, own, options, area, site)

    def volume(pupil: str, chapters: Sequence[Chapter], keys: Sequence[Plan] = ()) -> Volume:
        extent = Extent(answers=sum(1 + len(plan.overleaf) for plan in keys))
        if chapters:
            puzzles = sum(chapter.page_count for chapter in chapters)
            extent = Extent(options[COVER], puzzles, extent.answers, options[CERTIFICATE])
        blanks = binding.blanks(extent, is_followed=bool(pupil))
        return Volume(pupil, chapters, keys, extent, blanks)

    copies = [volume(o.pupil, list(chapters(o, e))) for o, e in zip(orders, made, strict=True)]
    if options[ANSWERS] == "none":
        return Paging(booklet, binding, copies, None)
    answers = [answer for copy in copies for answer in copy.answers]
    if not answers and options[ANSWERS] == "only":
        raise Refusal("answers", N_("No part of this booklet has answers.")).remedied_by(
            answers=None
        )
    keys = key.plans(answers)
    _check_keys(keys, orders, copies, key)
    if is_key_apart:
        return Paging(booklet, binding, copies, volume("", [], keys) if keys else None)
    whole = volume("", copies[0].chapters, keys)
    if whole.blanks.cover != copies[0].blanks.cover:  # the pages that the answers name have moved
        whole = whole._replace(keys=key.plans(whole.answers))
    return Paging(booklet, binding, [whole], None)


def _handouts(booklet: Booklet, area: Box, site: Site) -> dict[int, Chapter]:
    """By their parts' numbers. Every pupil gets the same."""
    chapters = {}
    for number, part in enumerate(booklet.parts, 1):
        if part.is_handout:
            with blamed_on_part(number):
                chapters[number] = handout_chapter(part, booklet.options, area, site)
    return chapters


def _check_keys(
    keys: Sequence[Plan], orders: Sequence[Order], copies: Sequence[Volume], key: Key
) -> None:
    """A route needs a wider corridor, so a puzzle can fit where its answer does not."""
    sources = (
        (order.pupil, number, part, entry)
        for order, copy in zip(orders, copies, strict=True)
        for number, (part, chapter) in enumerate(zip(order.parts, copy.chapters, strict=True), 1)
        for entry in filter(has_answer, chapter.entries)
    )
    fits = (plan.fit(solved=True) for plan in keys for _ in plan.slots)
    for (pupil, number, part, entry), fit in zip(sources, fits, strict=True):
        if fit < 1:
            with blamed_on_part(number, pupil):
                raise too_small(part, [entry], key.booklet.options, key.area, key.site)


def _slot_pages(plans: Sequence[Plan], page: int) -> Iterator[int]:
    for plan in plans:
        yield from [page] * len(plan.slots)
        page += 1 + len(plan.overleaf)
