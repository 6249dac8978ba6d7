"""Puzzles become a document: first all the puzzles, then their answers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from babel.numbers import format_decimal

from mazesheets.collections.density import check_density
from mazesheets.layout.page import Document, Fact, Page, by_the_page, printable_area
from mazesheets.layout.site import Site
from mazesheets.layout.worksheet import Entry, Plan, answer_plan, puzzle_plan
from mazesheets.making.shaping import shaped
from mazesheets.making.walled import Puzzle, PuzzleOptions
from mazesheets.options.twists import MAX_WORK
from mazesheets.words import N_, Refusal

MakePuzzle = Callable[[Any], Puzzle]  # from the options of its own kind

BLANK = Page([])
MAX_CELLS = 450_000


class Layout(NamedTuple):
    size: tuple[float, float]
    puzzles: list[Plan]
    answers: list[Plan]

    @property
    def slack(self) -> float:
        puzzles = [plan.slack(solved=False) for plan in self.puzzles]
        return min(puzzles + [plan.slack(solved=True) for plan in self.answers])


def check_amount(each: Sequence[PuzzleOptions], parameter: str) -> None:
    """`parameter` is the one that says how many there are."""
    cells, work = sum(one.cell_count for one in each), sum(one.work for one in each)
    if len(each) > 1 and (cells > MAX_CELLS or work > MAX_WORK):
        most = max(1, min(MAX_CELLS * len(each) // cells, MAX_WORK * len(each) // work))
        message = N_("That is too much at once. Ask for smaller mazes, or at most {most} of these.")
        raise Refusal(parameter, message, most=most)


def check_printable(each: Sequence[PuzzleOptions], make: MakePuzzle, site: Site) -> None:
    """Refuse, before the work begins, what is too fine to print."""
    if each[0].qr and not site.public_url:
        raise Refusal("qr", N_("QR codes need the server's MAZESHEETS_PUBLIC_URL to be set."))

    def slack(trial: PuzzleOptions) -> float:
        # Any maze of the size will do, so no candidates are tried.
        sample = Entry(make(trial.but(difficulty="none")), number=1 if len(each) > 1 else None)
        return _best_layout(trial, [sample], len(each), site).slack

    check_density(max(each, key=_longer_side), slack)


def _longer_side(options: PuzzleOptions) -> int:
    return max(options.width, options.height)


def booklet(options: PuzzleOptions, entries: Sequence[Entry], site: Site) -> Document:
    layout = _best_layout(options, entries, len(entries), site)
    pages = [plan.page(options.solution) for plan in layout.puzzles]
    if options.two_sided and entries[0].name:
        pages = [side for page in pages for side in (page, BLANK)]
    if options.two_sided and layout.answers and len(pages) % 2:
        pages.append(BLANK)
    pages += [plan.page(solved=True) for plan in layout.answers]
    facts = _facts((layout.puzzles or layout.answers)[0], len(pages), options.lang)
    return Document(entries[0].puzzle.title, options.lang, layout.size, pages, facts)


def _best_layout(
    options: PuzzleOptions, entries: Sequence[Entry], count: int, site: Site
) -> Layout:
    """On the paper turned whichever way suits the largest maze."""
    answers_per_page = options.answers_per_page or (1 if count == 1 else 6)

    def layout(size: tuple[float, float], entries: Sequence[Entry]) -> Layout:
        def plans(plan: Callable[..., Plan], per_page: int) -> list[Plan]:
            area = printable_area(size)
            return [plan(some, per_page, area, site) for some in by_the_page(entries, per_page)]

        return Layout(
            size,
            plans(puzzle_plan, options.per_page) if options.answers != "only" else [],
            plans(answer_plan, answers_per_page) if options.answers != "none" else [],
        )

    def corridor_mm(size: tuple[float, float]) -> float:
        trial = layout(size, [max(entries, key=lambda entry: _longer_side(entry.puzzle.options))])
        return (trial.puzzles or trial.answers)[0].corridor_mm

    return layout(max(options.paper_sizes(), key=corridor_mm), entries)


def _facts(first: Plan, page_count: int, lang: str) -> list[Fact]:
    slot = first.slots[0]
    stats = slot.puzzle.stats()
    corridor = format_decimal(slot.puzzle.corridor_mm(slot.space), "0.0", locale=lang)
    options = slot.puzzle.options
    picture = shaped(options.form) if options.mask else None
    has_code = slot.puzzle.code is not None
    figures = {
        N_("Route length"): stats["route_length"],
        N_("Decisions"): stats["decisions"],
        N_("Corridors"): f"{corridor} mm",
        N_("Islands joined by bridges"): (picture and picture.islands_joined) or None,
        N_("Specks dropped"): (picture and picture.specks_dropped) or None,
        N_("Reprint"): None if has_code else options.translate(N_("no code, so keep the link")),
        N_("Pages"): page_count if page_count > 1 else None,
    }
    return [Fact(label, str(value)) for label, value in figures.items() if value is not None]
