"""What goes on which page. No puzzle is drawn yet, so the data costs no more than the puzzles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazesheets.booklets.binding import Binding, Extent
from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.chapter import Chapter, Typesetter, has_answer, on_spreads
from mazesheets.booklets.front_matter import front_matter
from mazesheets.booklets.key import Key, key_plans
from mazesheets.booklets.margins import Margins
from mazesheets.booklets.options import CERTIFICATE, COVER
from mazesheets.booklets.orders import Order, Puzzles, puzzles_of
from mazesheets.booklets.parts import blamed_on_part
from mazesheets.booklets.spare import spare_page
from mazesheets.booklets.volume import Volume
from mazesheets.layout.page import Page
from mazesheets.layout.site import Site
from mazesheets.options.paper import translator
from mazesheets.options.view import ANSWERS
from mazesheets.words import N_, Refusal

NO_KEY = Key()


class Paging(NamedTuple):
    booklet: Booklet
    binding: Binding
    copies: Sequence[Volume]
    spare: Page  # one with no puzzle on it
    key: Volume | None = None  # if the answers are apart from the puzzles

    @property
    def printed(self) -> list[Volume]:
        copies = [] if self.booklet.options[ANSWERS] == "only" else self.copies
        return [*copies, *filter(None, [self.key])]

    @property
    def page_count(self) -> int:
        return sum(volume.page_count for volume in self.printed)

    @property
    def spare_count(self) -> int:
        """The pages that fill short books up to what printers take."""
        return sum(volume.spare_count for volume in self.printed)


def paged(booklet: Booklet, orders: Sequence[Order], site: Site) -> Paging:
    binding = Binding.for_pages(booklet.options, 1)
    _check_sizes(orders, typesetter := _typesetter(booklet, binding, orders, site))
    made = puzzles_of(orders, booklet.options, site, typesetter.advised)
    while True:  # a thicker book needs a wider gutter, which can take more pages
        paging = _paged_for(booklet, binding, orders, made, site)
        # With `only`, the key must name the pages of a booklet that was printed with `none`.
        thickest = max(volume.page_count for volume in [*paging.copies, *paging.printed])
        binding = Binding.for_pages(booklet.options, thickest)
        if binding.gutter_mm <= paging.binding.gutter_mm:
            return paging


def _typesetter(
    booklet: Booklet, binding: Binding, orders: Sequence[Order], site: Site
) -> Typesetter:
    pupils = [order.pupil for order in orders]
    margins = Margins(booklet.options, binding.area, is_for_class=any(pupils))
    return Typesetter(booklet.options, margins.inside(pupils), site)


def _check_sizes(orders: Sequence[Order], typesetter: Typesetter) -> None:
    for order in orders:
        for number, part in enumerate(order.parts, 1):
            with blamed_on_part(number, order.pupil):
                typesetter.check_size(part)


def _paged_for(
    booklet: Booklet, binding: Binding, orders: Sequence[Order], made: Sequence[Puzzles], site: Site
) -> Paging:
    options, typesetter = booklet.options, _typesetter(booklet, binding, orders, site)
    handouts = _handouts(booklet, typesetter)
    spare = spare_page(typesetter.area, translator(options))

    def chapters(order: Order, puzzles: Puzzles) -> Iterator[Chapter]:
        for number, (part, entries) in enumerate(zip(order.parts, puzzles, strict=True), 1):
            with blamed_on_part(number, order.pupil):
                yield handouts.get(number) or typesetter.chapter(part, entries)

    def copy_for(order: Order, puzzles: Puzzles) -> Volume:
        own = list(chapters(order, puzzles))
        unpaged = Volume(order.pupil, own, NO_KEY, Extent(), Extent())
        front = options[COVER] + len(front_matter(booklet, unpaged, binding.area))
        spread = list(on_spreads(own, 1 + front, spare))
        return _volume(binding, order.pupil, spread, NO_KEY, binding.fewest_pages, front)

    def key_to(copies: Sequence[Volume]) -> Key:
        answers = [answer for copy in copies for answer in copy.answers]
        worked = [page for chapter in handouts.values() for page in chapter.worked]
        return Key(list(key_plans(answers, booklet, typesetter.area, site)), worked)

    copies = [copy_for(order, puzzles) for order, puzzles in zip(orders, made, strict=True)]
    key = NO_KEY if options[ANSWERS] == "none" else key_to(copies)
    if not key.page_count and options[ANSWERS] == "only":
        message = N_("No part of this booklet has answers.")
        raise Refusal("answers", message).remedied_by(answers=None)
    if not key.page_count:
        return Paging(booklet, binding, copies, spare)
    _check_key(key, orders, copies, typesetter)
    if options[ANSWERS] == "only":
        return Paging(
            booklet, binding, copies, spare, _volume(binding, "", [], key, binding.fewest_pages)
        )
    if orders[0].pupil:
        return Paging(
            booklet, binding, copies, spare, _volume(binding, "", [], key, fewest_pages=0)
        )
    front = copies[0].extent.cover
    whole = _volume(binding, "", copies[0].chapters, key, binding.fewest_pages, front)
    if whole.blanks.cover != copies[0].blanks.cover:  # the pages that the answers name have moved
        whole = _volume(binding, "", whole.chapters, key_to([whole]), binding.fewest_pages, front)
    return Paging(booklet, binding, [whole], spare)


def _volume(
    binding: Binding,
    pupil: str,
    chapters: Sequence[Chapter],
    key: Key,
    fewest_pages: int,
    front_pages: int = 0,
) -> Volume:
    """With the blank pages that its binding needs, and spare ones to reach `fewest_pages`."""
    options, extent = binding.options, Extent(answers=key.page_count)
    if chapters:
        puzzles = sum(chapter.page_count for chapter in chapters)
        extent = Extent(front_pages, puzzles, key.page_count, options[CERTIFICATE])
    has_spreads = any(chapter.has_spreads for chapter in chapters)
    while True:
        blanks = binding.blanks(extent, is_followed=bool(pupil), has_spreads=has_spreads)
        if sum(extent) + sum(blanks) >= fewest_pages:
            return Volume(pupil, chapters, key, extent, blanks)
        extent = extent._replace(answers=extent.answers + 1)


def _handouts(booklet: Booklet, typesetter: Typesetter) -> dict[int, Chapter]:
    """By their parts' numbers. Every pupil gets the same."""
    chapters = {}
    for number, part in enumerate(booklet.parts, 1):
        if part.is_handout:
            with blamed_on_part(number):
                chapters[number] = typesetter.handout(part)
    return chapters


def _check_key(
    key: Key, orders: Sequence[Order], copies: Sequence[Volume], typesetter: Typesetter
) -> None:
    """A route needs a wider corridor, so a puzzle can fit where its answer does not."""
    sources = (
        (order.pupil, number, part, entry)
        for order, copy in zip(orders, copies, strict=True)
        for number, (part, chapter) in enumerate(zip(order.parts, copy.chapters, strict=True), 1)
        for entry in filter(has_answer, chapter.entries)
    )
    fits = (plan.fit(solved=True) for plan in key.plans for _ in plan.slots)
    for (pupil, number, part, entry), fit in zip(sources, fits, strict=True):
        if fit < 1:
            with blamed_on_part(number, pupil):
                raise typesetter.too_small(part, entry.options)
