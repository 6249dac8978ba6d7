"""Which puzzles and answers go on which page, and which way the paper lies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mazesheets.core.grid import Box
from mazesheets.documents.poster import Surface, surfaces
from mazesheets.documents.worksheet import Plan, answer_plan, puzzle_plan
from mazesheets.layout.page import by_the_page
from mazesheets.layout.site import Site
from mazesheets.options.pages import ANSWERS_PER_PAGE, PER_PAGE
from mazesheets.options.schema import Options
from mazesheets.options.shape import size_of
from mazesheets.options.view import ANSWERS
from mazesheets.puzzles.puzzle import Entry

Planning = Callable[[Sequence[Entry], int, Box, Site], Plan]


class Layout(NamedTuple):
    planner: "Planner"
    entries: Sequence[Entry]
    surface: Surface
    puzzles: list[Plan]
    answer_surface: Surface
    answers: list[Plan]

    @property
    def front(self) -> tuple[Surface, list[Plan]]:
        """The puzzles' pages, or the answers' if only they are printed."""
        return (self.surface, self.puzzles) if self.puzzles else (self.answer_surface, self.answers)

    @property
    def fit(self) -> float:
        """Under 1, some figure is too small to use."""
        puzzles = [plan.fit(solved=False) for plan in self.puzzles]
        return min(puzzles + [plan.fit(solved=True) for plan in self.answers])


@dataclass
class Planner:
    """It keeps its plans, so no page is planned twice on the same surface."""

    options: Options
    total: int  # of puzzles in the whole document, though it may be given only some
    site: Site
    _plans: dict[object, tuple[Sequence[Entry], Plan]] = field(default_factory=dict)

    def layout(self, entries: Sequence[Entry]) -> Layout:
        *bolder, plainest = (self._best_first(ways, entries) for ways in surfaces(self.options))
        for surface, *_ in bolder:
            tried = self.on(surface, entries)
            if tried.fit >= 1 and not any(plan.overleaf for plan in tried.puzzles):
                return tried
        layouts = (self.on(surface, entries) for surface in plainest)
        return next((one for one in layouts if one.fit >= 1), None) or self.on(plainest[0], entries)

    def on(self, surface: Surface, entries: Sequence[Entry]) -> Layout:
        answers, per_page = self.options[ANSWERS], self.options[PER_PAGE]
        puzzles = () if answers == "only" else self._pages(puzzle_plan, entries, per_page, surface)
        keys = (surface, []) if answers == "none" else self._keys(entries, surface)
        return Layout(self, entries, surface, list(puzzles), *keys)

    def _best_first(self, ways: list[Surface], entries: Sequence[Entry]) -> list[Surface]:
        """The paper is turned only if the largest figure gains by it, and even the tallest."""

        def merit(surface: Surface, page: Sequence[Entry]) -> tuple[bool, float]:
            if self.options[ANSWERS] == "only":
                surface, [plan, *_] = self._keys(page, surface)
            else:
                [plan] = self._pages(puzzle_plan, page, self.options[PER_PAGE], surface)
            return not plan.overleaf, plan.corridor_mm * surface.zoom

        pages = by_the_page(entries, self.options[PER_PAGE])
        deciding = (max(pages, key=lambda page: max(map(by, page))) for by in (_side, _tallness))
        is_turned = all(merit(ways[-1], page) > merit(ways[0], page) for page in deciding)
        return ways[::-1] if is_turned else ways

    def _keys(self, entries: Sequence[Entry], surface: Surface) -> tuple[Surface, list[Plan]]:
        """As many to a page as fit. Those of a tiled poster are tiled only if no page will do."""
        asked = self.options[ANSWERS_PER_PAGE]
        shares = [asked or 1] if asked or self.total == 1 else [6, 4, 2, 1]
        plain = Surface(surface.paper) if surface.tiling else surface
        for on, per_page in [*((plain, share) for share in shares), (surface, shares[-1])]:
            plans = self._pages(answer_plan, entries, per_page, on)
            if all(plan.fit(solved=True) >= 1 for plan in plans):
                break
        return on, list(self._pages(answer_plan, entries, per_page, on))

    def _pages(
        self, planning: Planning, entries: Sequence[Entry], per_page: int, on: Surface
    ) -> Iterator[Plan]:
        for page in by_the_page(entries, per_page):
            key = planning, per_page, on, *map(id, page)
            if key not in self._plans:
                plan = planning(list(map(on.holding, page)), per_page, on.area, self.site)
                self._plans[key] = page, plan  # while its entries are kept, their ids are theirs
            yield self._plans[key][1]


def _side(entry: Entry) -> float:
    return max(size_of(entry.options))


def _tallness(entry: Entry) -> float:
    frame = entry.puzzle.figure.frame
    return frame.height / frame.width
