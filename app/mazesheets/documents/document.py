"""Puzzles become a document: first all the puzzles, then their answers."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from mazesheets.documents.density import check_density
from mazesheets.documents.poster import Surface, surfaces
from mazesheets.documents.worksheet import Plan, answer_plan, puzzle_plan
from mazesheets.layout.page import Document, Fact, Page, by_the_page
from mazesheets.layout.site import Site
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import ANSWERS_PER_PAGE, COUNT, PER_PAGE, QR, TWO_SIDED
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.shape import cell_count, size_of
from mazesheets.options.tiles import check_tiles
from mazesheets.options.twists import MAX_WORK
from mazesheets.options.view import ANSWERS, SOLUTION
from mazesheets.puzzles.kind import PuzzleKind
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

BLANK = Page([])
MAX_CELLS = 450_000


class Layout(NamedTuple):
    surface: Surface
    puzzles: list[Plan]
    answer_surface: Surface
    answers: list[Plan]

    @property
    def first(self) -> tuple[Surface, Plan]:
        if self.puzzles:
            return self.surface, self.puzzles[0]
        return self.answer_surface, self.answers[0]

    @property
    def fit(self) -> float:
        puzzles = [plan.fit(solved=False) for plan in self.puzzles]
        return min(puzzles + [plan.fit(solved=True) for plan in self.answers])


def check_amount(kind: PuzzleKind, each: Sequence[Options], parameter: str) -> None:
    """`parameter` is the one that says how many there are."""
    cells, work = sum(map(cell_count, each)), sum(map(kind.work, each))
    if len(each) > 1 and (cells > MAX_CELLS or work > MAX_WORK):
        most = max(1, min(MAX_CELLS * len(each) // cells, MAX_WORK * len(each) // work))
        message = N_("That is too much at once. Ask for smaller mazes, or at most {most} of these.")
        refusal = Refusal(parameter, message, most=most)
        raise refusal.remedied_by(count=most) if parameter == COUNT.name else refusal
    check_tiles(each[0], posters=ceil(len(each) / each[0][PER_PAGE]))


def check_printable(kind: PuzzleKind, each: Sequence[Options], site: Site) -> None:
    """Refuse, before the work begins, what is too fine to print."""
    check_qr(each[0], site)

    def fit(trial: Options) -> float:
        return fit_of(sample_of(kind, trial), len(each), site)

    for one in {one[LEVEL]: one for one in sorted(each, key=longer_side)}.values():
        check_density(one, kind.sizing, fit)  # the largest of each level


def check_qr(options: Options, site: Site) -> None:
    if options[QR] and not site.public_url:
        message = N_("QR codes need the server's MAZESHEETS_PUBLIC_URL to be set.")
        raise Refusal("qr", message).remedied_by(qr=None)


def sample_of(kind: PuzzleKind, options: Options) -> Entry:
    """Any maze of the size will do to try the layout, so no candidates are tried."""
    return kind.entry(options.patched(difficulty="none"))


def fit_of(sample: Entry, count: int, site: Site) -> float:
    """Under 1, `count` such puzzles would be too small with the options of `sample`."""
    numbered = sample._replace(number=1 if count > 1 else None)
    return _best_layout(sample.options, [numbered], count, site).fit


def longer_side(options: Options) -> int:
    return max(size_of(options))


def document_of(options: Options, entries: Sequence[Entry], site: Site) -> Document:
    layout = _best_layout(options, entries, len(entries), site)
    if entries[0].puzzle.refit:  # each has its own words, so a sample proves nothing of the rest

        def fit(trial: Options) -> float:
            relaid = [entry._replace(options=_laid_out_as(trial, entry)) for entry in entries]
            return _best_layout(trial, relaid, len(entries), site).fit

        if layout.fit < 1:
            check_density(options, None, fit)
    pages = _pages(options, layout, has_names=bool(entries[0].name))
    said = [entry.puzzle.notes for entry in entries]
    slots = [slot for plan in layout.puzzles for slot in plan.slots]
    said += [slot.entry.puzzle.cautions(slot.unit_mm * layout.surface.zoom) for slot in slots]
    said.append(list(_about_tiles(options, layout)))
    notes = list(dict.fromkeys(note for some in said for note in some))
    facts = _facts(*layout.first, len(pages))
    return Document(entries[0].title, options[LANG], layout.surface.paper, pages, facts, notes)


def _pages(options: Options, layout: Layout, has_names: bool) -> list[Page]:
    def printed(plan: Plan, surface: Surface, solved: bool) -> list[Page]:
        back = [BLANK] if options[TWO_SIDED] and surface.tiling else []  # it will be glued
        fronts = surface.printed(plan.pages(solved), translator(options))
        return [side for front in fronts for side in (front, *back)]

    handouts = [printed(plan, layout.surface, options[SOLUTION]) for plan in layout.puzzles]
    if options[TWO_SIDED] and (has_names or any(plan.overleaf for plan in layout.puzzles)):
        handouts = [sides + [BLANK] * (len(sides) % 2) for sides in handouts]  # none shares paper
    pages = [page for sides in handouts for page in sides]
    if options[TWO_SIDED] and layout.answers and len(pages) % 2:
        pages.append(BLANK)
    keys = [printed(plan, layout.answer_surface, solved=True) for plan in layout.answers]
    return pages + [page for sides in keys for page in sides]


def _about_tiles(options: Options, layout: Layout) -> Iterator[str]:
    _ = translator(options)
    yield from layout.first[0].notes(_)
    if layout.answers and layout.answer_surface.tiling:
        yield _("The answer is too fine for one page, so it is a poster too.")


def _laid_out_as(trial: Options, entry: Entry) -> Options:
    declared = entry.options.schema.options
    of_layout = [
        name for name in trial.values if name in declared and not declared[name].shapes_puzzle
    ]
    return entry.options.patched(**{name: trial.values[name] for name in of_layout})


def _best_layout(options: Options, entries: Sequence[Entry], count: int, site: Site) -> Layout:
    """On the paper turned whichever way suits the largest maze."""

    def layout(surface: Surface, entries: Sequence[Entry]) -> Layout:
        def plans(plan: Callable[..., Plan], per_page: int, on: Surface) -> list[Plan]:
            held = by_the_page(list(map(on.holding, entries)), per_page)
            return [plan(some, per_page, on.area, site) for some in held]

        def keys() -> tuple[Surface, list[Plan]]:
            """Those of a tiled poster are tiled only if no single page will do."""
            shares = _keys_per_page(options, count)
            plain = Surface(surface.paper) if surface.tiling else surface
            ways = [(plain, per_page) for per_page in shares]
            for on, per_page in [*ways, (surface, shares[-1])] if surface.tiling else ways:
                each = plans(answer_plan, per_page, on)
                if all(plan.fit(solved=True) >= 1 for plan in each):
                    break
            return on, each

        return Layout(
            surface,
            plans(puzzle_plan, options[PER_PAGE], surface) if options[ANSWERS] != "only" else [],
            *(keys() if options[ANSWERS] != "none" else (surface, [])),
        )

    def merit(surface: Surface) -> tuple[bool, float]:
        on, first = layout(surface, [max(entries, key=lambda e: longer_side(e.options))]).first
        return not first.overleaf, first.corridor_mm * on.zoom

    *bolder, plainest = surfaces(options)
    for ways in bolder:
        tried = layout(max(ways, key=merit), entries)
        if tried.fit >= 1 and not any(plan.overleaf for plan in tried.puzzles):
            return tried
    return layout(max(plainest, key=merit), entries)


def _keys_per_page(options: Options, count: int) -> list[int]:
    """Those to try, in order: unless a number was given, keys get the room that they need."""
    if options[ANSWERS_PER_PAGE] or count == 1:
        return [options[ANSWERS_PER_PAGE] or 1]
    return [6, 4, 2, 1]


def _facts(surface: Surface, first: Plan, page_count: int) -> list[Fact]:
    slot = first.slots[0]
    no_code = translator(slot.entry.options)(N_("no code, so keep the link"))
    figures = {
        **slot.entry.puzzle.facts(slot.unit_mm * surface.zoom),
        **{fact.label: fact.value for fact in surface.facts},
        N_("Reprint"): None if slot.entry.code else no_code,
        N_("Pages"): page_count if page_count > 1 else None,
    }
    return [Fact(label, str(value)) for label, value in figures.items() if value is not None]
