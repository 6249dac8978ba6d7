"""A total by which a pupil checks a route, where wrong ways reach the finish too."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from mazesheets.core.grid import Cell, Pair, pair
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.puzzles.common.rejoining import Detour, detours_from

WAYS_TO_A_FALSE_TOTAL = 20  # of so many wrong ways, at most one adds up as the route does
PASSAGES_TO_A_DIAMOND = 5
MIXED_WAYS = 60
MOST_MOVES = 400


def is_telling(total: int, totals: Sequence[int]) -> bool:
    """`totals` are those of several ways, of which the route is one."""
    return (totals.count(total) - 1) * WAYS_TO_A_FALSE_TOTAL <= len(totals) - 1


def diamonds_for(
    maze: Maze, route: Route, clear: Iterable[Cell], rng: Rng
) -> Callable[[], frozenset[Pair]] | None:
    """Gives the passages with a diamond, none beside a `clear` cell. One way out needs no check.

    They are dealt only when asked for, as a pack throws most of its candidates away.
    """
    detours = detours_from(maze, route, rng)
    if maze.is_perfect or not (first := next(detours, None)):
        return None
    return cache(lambda: _dealt(maze, route, [first, *detours], clear, rng))


def _dealt(
    maze: Maze, route: Route, detours: Sequence[Detour], clear: Iterable[Cell], rng: Rng
) -> frozenset[Pair]:
    """As thick on the route as off it, and then moved until wrong ways have other totals.

    No cell has two beside it, as they would crowd its label.
    """
    passages = sorted(filter(set(clear).isdisjoint, maze.passages))
    bits = {passage: 1 << number for number, passage in enumerate(passages)}
    around = {a: sum(bits.get(pair(a, b), 0) for b in maze.ways[a]) for a in maze.grid.cells}
    touching = {bit: around[a] | around[b] for (a, b), bit in bits.items()}

    def as_bits(way: Route) -> int:
        return sum(bits.get(pair(*step), 0) for step in pairwise(way))

    right = as_bits(route)
    one_slip = [as_bits(_way(route, [detour])) for detour in detours]
    more_slips = [as_bits(_way(route, slips)) for slips in _mixtures(detours, rng)]

    def faults(dealt: int) -> tuple[int, int]:
        total = (dealt & right).bit_count()
        totals = [(dealt & way).bit_count() for way in (right, *more_slips)]
        unnoticed = sum((dealt & way).bit_count() == total for way in one_slip)
        return unnoticed, 0 if is_telling(total, totals) else totals.count(total)

    on_and_off = [[b for b in bits.values() if bool(b & right) == is_on] for is_on in (True, False)]
    dealt = 0
    for some in on_and_off:
        wanted = dealt.bit_count() + len(some[::PASSAGES_TO_A_DIAMOND])
        for bit in rng.shuffled(some):
            if dealt.bit_count() < wanted and not touching[bit] & dealt:
                dealt |= bit
    least = faults(dealt)
    for _ in range(MOST_MOVES):
        if not any(least):
            break
        if moved := _one_moved(dealt, rng.choice(on_and_off), touching, rng):
            dealt, least = (moved, now) if (now := faults(moved)) <= least else (dealt, least)
    return frozenset(passage for passage, bit in bits.items() if bit & dealt)


def _one_moved(
    dealt: int, among: Sequence[int], touching: Mapping[int, int], rng: Rng
) -> int | None:
    if not (full := [bit for bit in among if bit & dealt]):
        return None
    rest = dealt ^ rng.choice(full)
    return rest | rng.choice([bit for bit in among if not touching[bit] & rest])


def _mixtures(detours: Sequence[Detour], rng: Rng) -> Iterator[list[Detour]]:
    """Two or three wrong turns, one after another."""
    for _ in range(MIXED_WAYS):
        slips: list[Detour] = []
        for each in sorted(rng.choice(detours) for _ in range(2 + rng.below(2))):
            if all(s.rejoins <= each.leaves and not {*s.cells} & {*each.cells} for s in slips):
                slips.append(each)
        yield slips


def _way(route: Route, detours: Sequence[Detour]) -> Route:
    way = list(route)
    for leaves, rejoins, cells in reversed(detours):
        way[leaves + 1 : rejoins] = cells
    return way
