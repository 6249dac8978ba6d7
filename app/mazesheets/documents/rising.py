"""Packs that rise on every page. Links depend on every step.

A kind's `rises_by` options, such as its size, move evenly from level to level. If its puzzles
have a `hardness`, each page is also chosen to be a little harder than the one before.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.schema import Options
from mazesheets.options.shape import TEXT, cell_count
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Entry

SEARCHED_CELLS, FEWEST_TRIES, MOST_TRIES = 30_000, 20, 500  # for one page


class Rest(NamedTuple):
    """What is left of a pack's rise, in hardness."""

    before: int
    end: int
    pages: int

    @property
    def aim(self) -> int:
        """The next page's, so that each is harder by the same ratio."""
        before, end, pages = self
        wanted = before ** (pages - 1) * end
        return bisect_left(range(max(before, end)), wanted, key=lambda value: value**pages)


@Revised
def rises_by_the_page(options: Options, kind: Kind, /) -> bool:
    """Letters have only a few sizes, and a size that was given does not change."""
    first, last = options[LEVEL], options[TO_LEVEL]
    if not (first and last and kind.rises_by) or first == last or options[TEXT]:
        return False
    is_free = options.given.isdisjoint(each.name for each in kind.rises_by)
    return is_free and options[COUNT] > abs(last - first) + 1


def stepped(kind: Kind, each: list[Options]) -> list[Options]:
    """`each` has a share of the pack at every level. Only its two ends stay as they are."""
    at_levels = list({own[LEVEL]: own for own in each}.values())
    gaps, last = len(at_levels) - 1, len(each) - 1

    def step(page: int, own: Options) -> Options:
        index, part = divmod(page * gaps, last)
        a, b = at_levels[index], at_levels[min(index + 1, gaps)]
        values = {
            by.name: (2 * (a[by] * (last - part) + b[by] * part) + last) // (2 * last)
            for by in kind.rises_by
        }
        if values.items() <= own.values.items():
            return own
        # They do not count as given, so a puzzle that lacks room may still grow.
        return replace(own.as_if_given(**values), given=own.given)

    return [step(page, own) for page, own in enumerate(each)]


def next_step(
    candidates: Callable[[Options], Iterable[Entry]], options: Options, rest: Rest, share: int
) -> Entry | None:
    """The candidate beyond the page before that is nearest to its aim, or else the nearest.

    `share` is this page's part of the candidates that the whole pack may try.
    """
    before, aim, sign = rest.before, rest.aim, 1 if rest.end >= rest.before else -1
    most = min(max(SEARCHED_CELLS // cell_count(options), FEWEST_TRIES), MOST_TRIES, share)

    def miss(entry: Entry) -> tuple[bool, bool, int]:
        gain = sign * (entry.puzzle.hardness - before)
        return gain < 0, gain == 0, abs(entry.puzzle.hardness - aim)

    best = None
    # A level's own difficulty would keep every candidate near the same hardness.
    for tried, entry in enumerate(islice(candidates(options.patched(difficulty="none")), most)):
        if entry.puzzle.hardness:
            *faults, distance = miss(best := min(best or entry, entry, key=miss))
            # A quarter of a step is near enough at first, and a twentieth of the aim more at last.
            if not any(faults) and distance <= abs(aim - before) // 4 + aim * tried // (20 * most):
                break
    return best
