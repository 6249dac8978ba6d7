"""The one way from a batch to a document: make each puzzle, plan each page, then draw."""

from collections.abc import Callable, Iterator
from functools import partial

from mazesheets.documents.batch import Batch
from mazesheets.documents.fitting import could_fit, fit_of, sample_of, samples, too_dense
from mazesheets.documents.planning import Layout, Planner
from mazesheets.documents.poster import Surface
from mazesheets.documents.worksheet import Plan
from mazesheets.layout.deferred import Deferred, Run
from mazesheets.layout.low_vision import document_as_seen
from mazesheets.layout.page import Document, Fact, Page
from mazesheets.layout.site import Site
from mazesheets.options.advice import advised
from mazesheets.options.pages import QR, TWO_SIDED
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.puzzle import Entry
from mazesheets.words import N_, Refusal

BLANK = Page([])


def laid_out(batch_of: Callable[[Options], Batch], options: Options, site: Site) -> Layout:
    """Refuses what is too fine to print, with advice that has been tried."""

    def make(asked: Options) -> Layout:
        check_qr(asked, site)
        return _fitted(batch_of(asked), site)

    return advised(make, options, partial(try_layout, batch_of, site))


def try_layout(batch_of: Callable[[Options], Batch], site: Site, options: Options) -> None:
    """Refuses what `laid_out` would, from as few puzzles as can tell, and with no advice."""
    check_qr(options, site)
    batch = batch_of(options)
    _fitted(batch if batch.kind.room_varies else samples(batch), site)


def made(batch_of: Callable[[Options], Batch], options: Options) -> list[Entry]:
    """As `laid_out`, for files that have no pages."""
    return advised(lambda asked: batch_of(asked).entries(), options, partial(try_making, batch_of))


def try_making(batch_of: Callable[[Options], Batch], options: Options) -> None:
    samples(batch_of(options)).entries()


def check_qr(options: Options, site: Site) -> None:
    if options[QR] and not site.public_url:
        message = N_(
            "QR codes need an address that pupils can reach. "
            "Let pupils join under Play on screen, or set MAZESHEETS_PUBLIC_URL."
        )
        raise Refusal("qr", message).remedied_by(qr=None)


def _fitted(batch: Batch, site: Site) -> Layout:
    kind, planner = batch.kind, Planner(batch.options, batch.total, site)

    def refusal(own: Options, name: str) -> Refusal:
        def fit(changed: Options) -> float:
            return fit_of(sample_of(kind, changed)._replace(name=name), batch.total, site)

        return too_dense(batch.options, own, kind.sizing, fit)

    def check(entry: Entry) -> None:
        if planner.layout([entry]).fit < 1:
            raise refusal(entry.options, entry.name)

    for index in batch.firsts():
        with batch.blamed(index):
            if not could_fit(batch.each[index], kind.sizing):
                raise refusal(batch.each[index], batch.name(index))
    entries = batch.entries(check)
    layout = planner.layout(entries)
    if kind.room_varies and layout.fit < 1:
        raise refusal(entries[0].options, entries[0].name)
    return layout


def document_of(layout: Layout) -> Document:
    options, entries = layout.planner.options, layout.entries
    pages = _pages(options, layout)
    facts = _facts(*layout.front, len(pages))
    paper = layout.surface.paper
    document = Document(entries[0].title, options[LANG], paper, pages, facts, notes_on(layout))
    return document_as_seen(document, options)


def _pages(options: Options, layout: Layout) -> Deferred:
    def printed(plan: Plan, surface: Surface, solved: bool) -> Run:
        back = [BLANK] if options[TWO_SIDED] and surface.tiling else []  # it will be glued

        def draw() -> list[Page]:
            fronts = surface.printed(plan.pages(solved), translator(options))
            return [side for front in fronts for side in (front, *back)]

        tiles = surface.tiling.tiles.pages if surface.tiling else 1
        return Run((1 + len(plan.overleaf)) * tiles * (1 + len(back)), draw)

    def evened(runs: list[Run]) -> list[Run]:
        is_odd = options[TWO_SIDED] and sum(run.length for run in runs) % 2
        return [*runs, Run(1, lambda: [BLANK])] if is_odd else runs

    handouts = [printed(plan, layout.surface, options[SOLUTION]) for plan in layout.puzzles]
    if layout.entries[0].name or any(plan.overleaf for plan in layout.puzzles):
        handouts = [run for one in handouts for run in evened([one])]  # none shares paper
    keys = [printed(plan, layout.answer_surface, solved=True) for plan in layout.answers]
    return Deferred([*evened(handouts), *keys] if keys else handouts)


def notes_on(layout: Layout) -> list[str]:
    def said() -> Iterator[str]:
        _ = translator(layout.planner.options)
        for entry in layout.entries:
            yield from entry.puzzle.notes
        for slot in (slot for plan in layout.puzzles for slot in plan.slots):
            yield from slot.entry.puzzle.cautions(slot.unit_mm * layout.surface.zoom)
        yield from layout.front[0].notes(_)
        if layout.answers and layout.answer_surface.tiling:
            yield _("The answer is too fine for one page, so it is a poster too.")

    return list(dict.fromkeys(said()))


def _facts(surface: Surface, plans: list[Plan], page_count: int) -> list[Fact]:
    """Those of the puzzle with the narrowest corridors."""
    slots = (slot for plan in plans for slot in plan.slots)
    slot = min(slots, key=lambda slot: round(slot.unit_mm * slot.figure.corridor, 3))
    no_code = translator(slot.entry.options)(N_("no code, so keep the link"))
    figures = {
        **slot.entry.puzzle.facts(slot.unit_mm * surface.zoom),
        **{fact.label: fact.value for fact in surface.facts(slot.entry.options[LANG])},
        N_("Reprint"): None if slot.entry.code else no_code,
        N_("Pages"): page_count if page_count > 1 else None,
    }
    return [Fact(label, str(value)) for label, value in figures.items() if value is not None]
