"""Puzzles become a document: first all the puzzles, then their answers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mazesheets.layout.entry import Entry
from mazesheets.layout.page import Document, Fact, Page, by_the_page, printable_area
from mazesheets.layout.site import Site
from mazesheets.layout.worksheet import Plan, answer_plan, puzzle_plan
from mazesheets.making.density import check_density
from mazesheets.making.puzzle_kind import PuzzleKind
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import ANSWERS_PER_PAGE, COUNT, PER_PAGE, QR, TWO_SIDED
from mazesheets.options.paper import LANG, paper_sizes, translator
from mazesheets.options.schema import Options
from mazesheets.options.shape import cell_count, size_of
from mazesheets.options.twists import MAX_WORK
from mazesheets.options.view import ANSWERS, SOLUTION
from mazesheets.words import N_, Refusal

BLANK = Page([])
MAX_CELLS = 450_000


class Layout(NamedTuple):
    size: tuple[float, float]
    puzzles: list[Plan]
    answers: list[Plan]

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
    handouts = [plan.pages(options[SOLUTION]) for plan in layout.puzzles]
    if options[TWO_SIDED] and (entries[0].name or any(plan.overleaf for plan in layout.puzzles)):
        handouts = [sides + [BLANK] * (len(sides) % 2) for sides in handouts]  # none shares paper
    pages = [page for sides in handouts for page in sides]
    if options[TWO_SIDED] and layout.answers and len(pages) % 2:
        pages.append(BLANK)
    pages += [page for plan in layout.answers for page in plan.pages(solved=True)]
    facts = _facts((layout.puzzles or layout.answers)[0], len(pages))
    said = [entry.puzzle.notes for entry in entries]
    said += [s.entry.puzzle.cautions(s.unit_mm) for plan in layout.puzzles for s in plan.slots]
    notes = list(dict.fromkeys(note for some in said for note in some))
    return Document(entries[0].title, options[LANG], layout.size, pages, facts, notes)


def _laid_out_as(trial: Options, entry: Entry) -> Options:
    declared = entry.options.schema.options
    of_layout = [
        name for name in trial.values if name in declared and not declared[name].shapes_puzzle
    ]
    return entry.options.patched(**{name: trial.values[name] for name in of_layout})


def _best_layout(options: Options, entries: Sequence[Entry], count: int, site: Site) -> Layout:
    """On the paper turned whichever way suits the largest maze."""

    def layout(size: tuple[float, float], entries: Sequence[Entry]) -> Layout:
        def plans(plan: Callable[..., Plan], per_page: int) -> list[Plan]:
            area = printable_area(size)
            return [plan(some, per_page, area, site) for some in by_the_page(entries, per_page)]

        def keys() -> list[Plan]:
            *crowded, roomiest = _keys_per_page(options, count)
            tries = (plans(answer_plan, per_page) for per_page in crowded)
            legible = (each for each in tries if all(plan.fit(solved=True) >= 1 for plan in each))
            return next(legible, None) or plans(answer_plan, roomiest)

        return Layout(
            size,
            plans(puzzle_plan, options[PER_PAGE]) if options[ANSWERS] != "only" else [],
            keys() if options[ANSWERS] != "none" else [],
        )

    def merit(size: tuple[float, float]) -> tuple[bool, float]:
        trial = layout(size, [max(entries, key=lambda entry: longer_side(entry.options))])
        first = (trial.puzzles or trial.answers)[0]
        return not first.overleaf, first.corridor_mm

    return layout(max(paper_sizes(options), key=merit), entries)


def _keys_per_page(options: Options, count: int) -> list[int]:
    """Those to try, in order: unless a number was given, keys get the room that they need."""
    if options[ANSWERS_PER_PAGE] or count == 1:
        return [options[ANSWERS_PER_PAGE] or 1]
    return [6, 4, 2, 1]


def _facts(first: Plan, page_count: int) -> list[Fact]:
    slot = first.slots[0]
    no_code = translator(slot.entry.options)(N_("no code, so keep the link"))
    figures = {
        **slot.entry.puzzle.facts(slot.unit_mm),
        N_("Reprint"): None if slot.entry.code else no_code,
        N_("Pages"): page_count if page_count > 1 else None,
    }
    return [Fact(label, str(value)) for label, value in figures.items() if value is not None]
