"""The pages themselves, in reading order and as they are printed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from math import ceil

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.bookmarks import headed, outlined
from mazesheets.booklets.certificate import certificate
from mazesheets.booklets.chapter import Chapter, has_answer
from mazesheets.booklets.cover import cover
from mazesheets.booklets.front_matter import front_matter
from mazesheets.booklets.margins import Margins, Place
from mazesheets.booklets.options import FOLD
from mazesheets.booklets.paging import Paging
from mazesheets.booklets.volume import Volume
from mazesheets.documents.document import BLANK
from mazesheets.layout.deferred import Deferred, Run
from mazesheets.layout.folding import PAGES_ON_A_SHEET, folded
from mazesheets.layout.low_vision import document_as_seen
from mazesheets.layout.page import Document, Fact, Page
from mazesheets.layout.press import for_the_press
from mazesheets.options.paper import LANG, translator
from mazesheets.words import N_


def reading_order(paging: Paging) -> Document:
    runs = [Run(volume.page_count, partial(_pages, paging, volume)) for volume in paging.printed]
    return document_as_seen(_document(paging, Deferred(runs)), paging.booklet.options)


def as_printed(paging: Paging) -> Document:
    """If it is to be folded, each pupil's booklet and the key are folded by themselves."""
    if not paging.booklet.options[FOLD]:
        return reading_order(paging)
    _, unfilled = translator(paging.booklet.options), _document(paging, [])

    def on_sheets(pages: Sequence[Page]) -> Document:
        return folded(unfilled._replace(pages=pages), paging.binding.sheet)

    def sides(volume: Volume) -> Sequence[Page]:
        # Sides are not in reading order, so only the first of each volume has a bookmark.
        first, *rest = (outlined(page, depth=0) for page in _pages(paging, volume))
        label = volume.pupil or (paging.booklet.title if volume.chapters else _("Answers"))
        return on_sheets([headed(first, label), *rest]).pages

    runs = [
        Run(2 * ceil(volume.page_count / PAGES_ON_A_SHEET), partial(sides, volume))
        for volume in paging.printed
    ]
    return document_as_seen(on_sheets([])._replace(pages=Deferred(runs)), paging.booklet.options)


def _pages(paging: Paging, volume: Volume) -> Iterator[Page]:
    booklet, binding = paging.booklet, paging.binding
    margins = Margins(booklet.options, binding.area, is_for_class=bool(paging.copies[0].pupil))
    for number, (page, answers) in enumerate(_contents(paging, volume), 1):
        if answers is not None:
            place = Place(number, binding.is_left(number), volume.page_count)
            page = margins.around(page, volume.pupil, answers, place)
        if volume.pupil and number == 1:
            page = headed(page, volume.pupil)
        placed = [binding.placed(page, number)]
        yield from for_the_press(placed) if binding.is_trim else placed


def _contents(paging: Paging, volume: Volume) -> Iterator[tuple[Page, Sequence[int] | None]]:
    """Each page, with the pages of its answers; or with None, if nothing is in its margins."""
    booklet, area, blanks = paging.booklet, paging.binding.area, volume.blanks
    _, depth, blank = translator(booklet.options), 2 if volume.pupil else 1, (BLANK, None)
    if volume.extent.cover:
        front = outlined(cover(booklet, volume.pupil, volume.entries, area), depth=0)
        yield front if volume.pupil else headed(front, booklet.title), None
        yield from ((page, None) for page in front_matter(booklet, volume, area))
        yield from [blank] * blanks.cover
    yield from _inside(booklet, volume, depth)
    yield from [blank] * blanks.puzzles
    for index, page in enumerate(outlined(page, 2) for page in volume.key.pages()):
        yield page if index else headed(page, _("Answers")), ()
    yield from [(paging.spare, ())] * volume.spare_count
    yield from [blank] * blanks.answers
    if volume.extent.certificate:
        award = certificate(booklet, volume.pupil, volume.entries, area)
        yield headed(outlined(award, depth=0), _("Certificate"), depth), None
    yield from [blank] * blanks.certificate


def _inside(booklet: Booklet, volume: Volume, depth: int) -> Iterator[tuple[Page, list[int]]]:
    """The parts' pages, each with the pages of its answers if they are in the same volume."""
    answer_pages, worked_pages = iter(volume.answer_pages), iter(volume.worked_pages)

    def pages(chapter: Chapter) -> Iterator[tuple[Page, list[int]]]:
        for page in chapter.handout:
            yield page, list(islice(worked_pages, bool(chapter.worked)))
        for plan in chapter.plans:
            first, *overleaf = plan.pages(solved=False)
            answered = sum(has_answer(slot.entry) for slot in plan.slots)
            yield first, list(islice(answer_pages, answered))
            yield from ((page, []) for page in overleaf)

    for part, chapter in zip(booklet.parts, volume.chapters, strict=False):  # a key has none
        label = _bookmark(chapter, translator(booklet.options)(part.kind.label))
        for index, (page, answers) in enumerate(pages(chapter)):
            marked = outlined(page, depth + 1 if label else depth)
            yield headed(marked, label, depth) if label and not index else marked, answers


def _bookmark(chapter: Chapter, kind: str) -> str:
    """The one that those of its puzzles are under. A part with only one puzzle needs none."""
    if len(chapter.entries) > 1:
        first, *_, last = (entry.number for entry in chapter.entries)
        return f"{first}–{last}. {chapter.title or kind}"
    return chapter.title if len(chapter.handout) > 1 else ""


def _document(paging: Paging, pages: Sequence[Page]) -> Document:
    booklet, first = paging.booklet, paging.copies[0]
    facts = [Fact(N_("Puzzles"), str(len(first.entries))), Fact(N_("Pages"), str(len(pages)))]
    size, lang = paging.binding.size, booklet.options[LANG]
    return Document(booklet.title, lang, size, pages, facts, notes_on(paging))


def notes_on(paging: Paging) -> list[str]:
    _, first = translator(paging.booklet.options), paging.copies[0]
    slots = [slot for chapter in first.chapters for plan in chapter.plans for slot in plan.slots]
    notes = [note for entry in first.entries for note in entry.puzzle.notes]
    notes += [note for slot in slots for note in slot.entry.puzzle.cautions(slot.unit_mm)]
    if paging.spare_count:
        words = _("Book printers need at least {least} pages, so pages to draw on fill it up.")
        notes.append(words.format(least=paging.binding.fewest_pages))
    return list(dict.fromkeys(notes))
