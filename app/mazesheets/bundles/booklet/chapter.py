"""One part's puzzles, and the plans of their pages."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazesheets.bundles.booklet.options import COVER, FOLD
from mazesheets.bundles.booklet.parts import Part
from mazesheets.bundles.document import check_qr, longer_side, sample_of
from mazesheets.bundles.pack import at_each_level, pack_entries
from mazesheets.core.grid import Box
from mazesheets.layout.entry import Entry
from mazesheets.layout.page import MARGIN_MM, Page, by_the_page, moved
from mazesheets.layout.site import Site
from mazesheets.layout.typeset import isolated
from mazesheets.layout.worksheet import Plan, answer_plan, puzzle_plan
from mazesheets.making.density import TooDense, check_density
from mazesheets.options.look import LARGE_PRINT
from mazesheets.options.pages import PER_PAGE
from mazesheets.options.paper import LANG, PAPER, PAPERS
from mazesheets.options.schema import Options
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles import PUZZLES
from mazesheets.words import N_, Refusal


class Chapter(NamedTuple):
    title: str
    entries: Sequence[Entry] = ()
    plans: Sequence[Plan] = ()
    handout: Sequence[Page] = ()

    @property
    def page_count(self) -> int:
        return len(self.handout) + sum(1 + len(plan.overleaf) for plan in self.plans)


def governed(part: Part, booklet: Options, pupil: str) -> Options:
    """The part's options, with those that the booklet decides.

    Answers are always on, so that a maze has its start and finish whether they are printed or not.
    """
    decided = {"paper": booklet[PAPER], "lang": booklet[LANG], "answers": "after"}
    lines = {"name_line": False, "date_line": False} if booklet[COVER] or pupil else {}
    taken = part.options.schema.options
    return part.options.as_if_given(**{n: v for n, v in (decided | lines).items() if n in taken})


def entries_of(part: Part, booklet: Options, pupil: str, site: Site) -> list[Entry]:
    def adapted(entry: Entry) -> Entry:
        if pupil:  # classmates see each other's pages, so none tells its level
            entry = entry._replace(puzzle=replace(entry.puzzle, details=()))
        if PAPERS[booklet[PAPER]].is_trim and not entry.code:  # its footer would be a link
            entry = entry._replace(options=entry.options.patched(footer=False))
        return entry

    options = governed(part, booklet, pupil)
    check_qr(options, site)
    return list(map(adapted, pack_entries(PUZZLES[part.kind.name], at_each_level(options))))


def has_answer(entry: Entry) -> bool:
    return entry.options[ANSWERS] != "none"


def handout_chapter(part: Part, booklet: Options, area: Box, site: Site) -> Chapter:
    paper = area.grown(MARGIN_MM)
    options = governed(part, booklet, "").patched(page_size=(paper.width, paper.height))
    document = part.kind.document(options, site)
    pages = [Page(moved(page.blocks, paper.left, paper.top)) for page in document.pages]
    return Chapter(document.title, handout=pages)


def puzzle_chapter(
    part: Part, entries: Sequence[Entry], booklet: Options, area: Box, site: Site
) -> Chapter:
    """`entries` have their numbers in the booklet."""
    plans = []
    for some in by_the_page(entries, part.options[PER_PAGE]):
        plan = _plan(some, area, site)
        if plan.fit(solved=False) < 1 and LARGE_PRINT.name not in part.options.given:
            plain = [e._replace(options=e.options.patched(large_print=False)) for e in some]
            plan = _plan(plain, area, site)
        if plan.fit(solved=False) < 1:
            raise too_small(part, some, booklet, area, site)
        plans.append(plan)
    is_alike = len({entry.title for entry in entries}) == 1
    return Chapter(entries[0].title if is_alike else "", entries, plans)


def _plan(entries: Sequence[Entry], area: Box, site: Site) -> Plan:
    per_page = entries[0].options[PER_PAGE]
    if per_page == 1:
        entries = [e._replace(cited=f"{e.number}. {isolated(e.title)}") for e in entries]
    return puzzle_plan(entries, per_page, area, site)


def too_small(
    part: Part, entries: Sequence[Entry], booklet: Options, area: Box, site: Site
) -> Refusal:
    """With advice that has been tried on the booklet's own page."""
    kind = PUZZLES[part.kind.name]
    largest = max(entries, key=lambda entry: longer_side(entry.options))

    def fit(trial: Options) -> float:
        sample = [sample_of(kind, trial)._replace(number=largest.number)]
        key = answer_plan(sample, 1, area, site).fit(solved=True) if has_answer(largest) else 1
        return min(_plan(sample, area, site).fit(solved=False), key)

    message = N_("That would be too small to use. Choose larger paper, or fewer to a page.")
    refusal: Refusal = TooDense("paper", message)
    try:
        check_density(largest.options, kind.sizing, fit)
    except TooDense as advice:
        refusal = advice
    if booklet[FOLD]:
        message = N_("Folding halves the page. {reason}")
        return Refusal(refusal.parameter, message, reason=refusal)
    return refusal
