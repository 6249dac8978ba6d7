"""The answers: as many to a page as can be read, each naming its puzzle and that one's page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazesheets.booklets.booklet import Booklet
from mazesheets.booklets.options import PAGE_NUMBERS
from mazesheets.core.grid import Box
from mazesheets.documents.worksheet import Plan, answer_plan
from mazesheets.layout.page import Page
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import isolated
from mazesheets.options.pages import ANSWERS_PER_PAGE, SHARES
from mazesheets.options.paper import translator
from mazesheets.puzzles.puzzle import Entry

USUAL_PER_PAGE = 6


class Answer(NamedTuple):
    entry: Entry
    pupil: str
    page: int  # of its puzzle, as printed there


class Key(NamedTuple):
    plans: Sequence[Plan] = ()
    worked: Sequence[Page] = ()  # the answers to lessons' exercises

    @property
    def page_count(self) -> int:
        return sum(1 + len(plan.overleaf) for plan in self.plans) + len(self.worked)

    def pages(self) -> Iterator[Page]:
        for plan in self.plans:
            yield from plan.pages(solved=True)
        yield from self.worked


def key_plans(answers: Sequence[Answer], booklet: Booklet, area: Box, site: Site) -> Iterator[Plan]:
    """In order. One that needs room thins out its own page and no other."""
    most = booklet.options[ANSWERS_PER_PAGE] or USUAL_PER_PAGE
    entries = [_cited(answer, booklet) for answer in answers]
    while entries:
        enough = min(share for share in SHARES if share >= min(len(entries), most))
        for share in (share for share in reversed(SHARES) if share <= enough):
            plan = answer_plan(entries[:share], share, area, site)
            if plan.fit(solved=True) >= 1:
                break
        yield plan
        del entries[:share]


def _cited(answer: Answer, booklet: Booklet) -> Entry:
    entry, _ = answer.entry, translator(booklet.options)
    has_page = booklet.options[PAGE_NUMBERS]
    words = _("Puzzle {number}, page {page}") if has_page else _("Puzzle {number}")
    cited = words.format(number=entry.number, page=answer.page)
    return entry._replace(
        cited=f"{isolated(answer.pupil)} · {cited}" if answer.pupil else cited,
        options=entry.options.patched(title=booklet.title),
    )
