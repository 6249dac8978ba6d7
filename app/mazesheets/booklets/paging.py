"""What goes on which page. No puzzle is drawn yet, so the data costs no more than the puzzles."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazesheets.booklets.binding import Binding, Extent
from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.chapter import Chapter, Typesetter, has_answer
from mazesheets.booklets.key import Key, key_plans
from mazesheets.booklets.margins import Margins
from mazesheets.booklets.options import CERTIFICATE, COVER
from mazesheets.booklets.orders import Order, Puzzles, puzzles_of
from mazesheets.booklets.parts import blamed_on_part
from mazesheets.booklets.volume import Volume
from mazesheets.layout.site import Site
from mazesheets.options.view import ANSWERS
from mazesheets.words import N_, Refusal

NO_KEY = Key()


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


def paged(booklet: Booklet, orders: Sequence[Order], site: Site) -> Paging:
    binding = Binding.for_pages(booklet.options, 1)
    _check_sizes(orders, _typesetter(booklet, binding, orders, site))
    made = puzzles_of(orders, booklet.options, site)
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
    area = Margins(booklet.options, binding.area).inside([order.pupil for order in orders])
    return Typesetter(booklet.options, area, site)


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

    def chapters(order: Order, puzzles: Puzzles) -> Iterator[Chapter]:
        for number, (part, entries) in enumerate(zip(order.parts, puzzles, strict=True), 1):
            with blamed_on_part(number, order.pupil):
                yield handouts.get(number) or typesetter.chapter(part, entries)

    def volume(pupil: str, chapters: Sequence[Chapter], key: Key = NO_KEY) -> Volume:
        extent = Extent(answers=key.page_count)
        if chapters:
            puzzles = sum(chapter.page_count for chapter in chapters)
            extent = Extent(options[COVER], puzzles, key.page_count, options[CERTIFICATE])
        return Volume(pupil, chapters, key, extent, binding.blanks(extent, is_followed=bool(pupil)))

    def key_to(copies: Sequence[Volume]) -> Key:
        answers = [answer for copy in copies for answer in copy.answers]
        worked = [page for chapter in handouts.values() for page in chapter.worked]
        return Key(list(key_plans(answers, booklet, typesetter.area, site)), worked)

    copies = [volume(o.pupil, list(chapters(o, p))) for o, p in zip(orders, made, strict=True)]
    key = NO_KEY if options[ANSWERS] == "none" else key_to(copies)
    if not key.page_count and options[ANSWERS] == "only":
        message = N_("No part of this booklet has answers.")
        raise Refusal("answers", message).remedied_by(answers=None)
    if not key.page_count:
        return Paging(booklet, binding, copies, None)
    _check_key(key, orders, copies, typesetter)
    if orders[0].pupil or options[ANSWERS] == "only":
        return Paging(booklet, binding, copies, volume("", [], key))
    whole = volume("", copies[0].chapters, key)
    if whole.blanks.cover != copies[0].blanks.cover:  # the pages that the answers name have moved
        whole = volume("", whole.chapters, key_to([whole]))
    return Paging(booklet, binding, [whole], None)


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
