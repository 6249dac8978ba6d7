"""One part's pages, planned at the size at which they will be read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mazesheets.booklets.options import COVER, FOLD, MAX_PUZZLES, PAGE_NUMBERS
from mazesheets.booklets.orders import governed
from mazesheets.booklets.parts import Part
from mazesheets.core.grid import Box
from mazesheets.documents.document import check_qr
from mazesheets.documents.fitting import could_fit, sample_of, samples, too_dense
from mazesheets.documents.pack import pack
from mazesheets.documents.worksheet import Plan, answer_plan, puzzle_plan
from mazesheets.layout.page import MARGIN_MM, Page, by_the_page, moved
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import isolated
from mazesheets.options.advice import with_advice
from mazesheets.options.pages import FOOTER, PER_PAGE
from mazesheets.options.paper import PAPER, translator
from mazesheets.options.schema import Options
from mazesheets.options.shape import size_of
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal


class Chapter(NamedTuple):
    title: str  # empty if its puzzles have different ones
    entries: Sequence[Entry] = ()
    plans: Sequence[Plan] = ()
    handout: Sequence[Page] = ()
    worked: Sequence[Page] = ()  # the answers to a handout's exercise

    @property
    def page_count(self) -> int:
        return len(self.handout) + sum(1 + len(plan.overleaf) for plan in self.plans)

    @property
    def has_spreads(self) -> bool:
        """Whether any puzzle has its questions on a page of their own."""
        return any(plan.overleaf for plan in self.plans)


def on_spreads(chapters: Iterable[Chapter], number: int, spare: Page) -> Iterator[Chapter]:
    """With `spare` before each figure whose questions would be on its back, and not facing it.

    `number` is that of the first chapter's first page. Even pages are on the left.
    """
    for chapter in chapters:
        number += len(chapter.handout)
        plans = []
        for plan in chapter.plans:
            if plan.overleaf and number % 2:
                plans.append(Plan(spare.blocks, slots=()))
                number += 1
            plans.append(plan)
            number += 1 + len(plan.overleaf)
        yield chapter._replace(plans=plans)


def has_answer(entry: Entry) -> bool:
    return entry.options[ANSWERS] != "none"


class Typesetter(NamedTuple):
    booklet: Options
    area: Box
    site: Site

    def handout(self, part: Part) -> Chapter:
        assert part.kind.handout
        paper = self.area.grown(MARGIN_MM)
        document = part.kind.handout(governed(part, self.booklet)).document(
            (paper.width, paper.height)
        )
        pages = [Page(moved(page.blocks, paper.left, paper.top)) for page in document.pages]
        asked = len(pages) - document.key_pages
        return Chapter(document.title, handout=pages[:asked], worked=pages[asked:])

    def chapter(self, part: Part, entries: Sequence[Entry]) -> Chapter:
        """`entries` have their numbers in the booklet."""
        plans = []
        for some in by_the_page(entries, part.options[PER_PAGE]):
            plan = self._plan(some)
            if plan.fit(solved=False) < 1:
                raise self.too_small(part, max((e.options for e in some), key=size_of))
            plans.append(plan)
        is_alike = len({entry.title for entry in entries}) == 1
        return Chapter(entries[0].title if is_alike else "", entries, plans)

    def check_size(self, part: Part) -> None:
        """Refuse, before any is carved, what could not fit even on the bare paper."""
        if not part.is_handout:
            options = governed(part, self.booklet)
            if not could_fit(options, part.kind.sizing):
                raise self.too_small(part, options)

    def too_small(self, part: Part, own: Options) -> Refusal:
        """For the part's puzzle with the options `own`."""
        refusal = self.advised(part, self._too_dense(part, governed(part, self.booklet), own))
        if self.booklet[FOLD]:
            message = N_("Folding halves the page. {reason}")
            return Refusal(refusal.parameter, message, reason=refusal)
        return refusal

    def advised(self, part: Part, refusal: Refusal) -> Refusal:
        """With advice that has been tried on the booklet's own page."""

        def trial(changed: Options) -> None:
            check_qr(changed, self.site)
            for own in samples(pack(part.kind, changed)).each:
                if not could_fit(own, part.kind.sizing) or self._fit(part, own) < 1:
                    raise self._too_dense(part, changed, own)

        return with_advice(refusal, governed(part, self.booklet), trial)

    def _too_dense(self, part: Part, options: Options, own: Options) -> Refusal:
        refusal = too_dense(options, own, part.kind.sizing, partial(self._fit, part))
        changes = refusal.changes  # the booklet decides the paper
        return refusal.mended_by(each for each in changes if PAPER.name not in each.parameters)

    def _fit(self, part: Part, options: Options) -> float:
        sample = sample_of(part.kind, options)._replace(number=MAX_PUZZLES)
        fit = self._plan([sample]).fit(solved=False)
        if self.booklet[ANSWERS] == "none" or not has_answer(sample):
            return fit
        return min(fit, answer_plan([sample], 1, self.area, self.site).fit(solved=True))

    def _plan(self, entries: Sequence[Entry]) -> Plan:
        per_page = entries[0].options[PER_PAGE]
        if per_page == 1:
            entries = list(map(self._numbered, entries))
        return puzzle_plan(entries, per_page, self.area, self.site)

    def _numbered(self, entry: Entry) -> Entry:
        """With no cover or page numbers they are loose sheets, which pupils will compare."""
        if self.booklet[COVER] or self.booklet[PAGE_NUMBERS] or not entry.options[FOOTER]:
            return entry._replace(cited=f"{entry.number}. {isolated(entry.title)}")
        mark = translator(self.booklet)("Puzzle {number}").format(number=entry.number)
        return entry._replace(number=None, puzzle=replace(entry.puzzle, details=[mark]))
