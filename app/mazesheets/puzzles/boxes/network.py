"""Boxes on a grid, and the arrows between them. The first box is the start, the last the finish."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options

Place = tuple[int, int]  # column and row
Exits = list[list[int]]  # for each box, the boxes that its arrows lead to
Answers = Sequence[Sequence[str]]  # by box

ROUTE_PERCENT = 55, 80
LEAST_EXITS, MOST_EXITS = 2, 3
ROOM_FOR_THREES = 9  # boxes
WIDEST_ABREAST = 21  # characters in an answer, times the columns
LEAST_WAYS, FROM_BOXES = 10, 12  # a smaller sheet has no room for so many ways
MOST_SLIPS = 3  # ways with more wrong turns are too many to list, and nobody takes them


class Network(NamedTuple):
    exits: Exits  # the right one is first
    route: list[int]
    ways: list[tuple[int, ...]]  # from start to finish, passing no box twice


def places_for(boxes: int, width: int, height: int) -> list[Place]:
    """In reading order. Up to three corners stay empty."""
    empty = [(width - 1, 0), (0, height - 1), (0, 0)][: width * height - boxes]
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in empty]


@Revised
def networks(
    _options: Options, places: Sequence[Place], answers: Answers, rng: Rng
) -> Iterator[Network]:
    """Endlessly. No box has more ways out than it has `answers`."""
    has_enough = min(map(len, answers)) >= MOST_EXITS and len(places) >= ROOM_FOR_THREES
    for route, exits, neighbours in drafts(places, rng):
        _add_third_arrows(exits, neighbours, route, places, answers, rng)
        if has_enough and not _is_mostly_threes(exits, route):
            continue
        if network := finished(exits, route, MOST_SLIPS, rng):
            yield network


def drafts(places: Sequence[Place], rng: Rng) -> Iterator[tuple[list[int], Exits, Exits]]:
    """Endlessly: a route, two ways out of each box, and each box's neighbours."""
    while True:
        neighbours = _neighbours(places, rng)
        route = _walk(neighbours, rng)
        if _is_fair_length(route, len(places)) and (exits := _exits(neighbours, route, rng)):
            yield route, exits, neighbours


def finished(exits: Exits, route: list[int], slips: int, rng: Rng) -> Network | None:
    """With its ways of up to so many `slips`; or none, if its arrows give the route away."""
    if not _mark_right_exits(exits, route, rng):
        return None
    ways = list(_ways(exits, (0,), slips))
    return Network(exits, route, ways) if _hides(route, ways, exits) else None


def _neighbours(places: Sequence[Place], rng: Rng) -> list[list[int]]:
    """Across, down, and along one diagonal of each square, so that no two arrows cross."""
    index = {place: box for box, place in enumerate(places)}
    neighbours: list[list[int]] = [[] for _ in places]
    width, height = (max(along) + 1 for along in zip(*places, strict=True))
    # Without its diagonal, a corner would have two ways out and none in.
    corners = {(width - 1, 0), (0, height - 1)}
    for x, y in ((x, y) for y in range(height) for x in range(width)):
        diagonals = [((x, y), (x + 1, y + 1)), ((x + 1, y), (x, y + 1))]
        diagonals = [(a, b) for a, b in diagonals if a in index and b in index]
        diagonals = [pair for pair in diagonals if corners.intersection(pair)] or diagonals
        for a, b in ((x, y), (x + 1, y)), ((x, y), (x, y + 1)), *rng.shuffled(diagonals)[:1]:
            if a in index and b in index:
                neighbours[index[a]].append(index[b])
                neighbours[index[b]].append(index[a])
    return neighbours


def _walk(neighbours: Sequence[Sequence[int]], rng: Rng) -> list[int]:
    """From the start, until it meets the finish or has walled itself in."""
    walk, finish = [0], len(neighbours) - 1
    while walk[-1] != finish and (free := [b for b in neighbours[walk[-1]] if b not in walk]):
        walk.append(rng.choice(free))
    return walk


def _is_fair_length(walk: Sequence[int], boxes: int) -> bool:
    """Whether it is a route with the right share of the boxes, with or without the finish."""
    (least, most), finish = ROUTE_PERCENT, boxes - 1
    is_long_enough = 100 * (len(walk) - 1) >= least * finish
    return walk[-1] == finish and is_long_enough and 100 * len(walk) <= most * boxes


def _exits(neighbours: Sequence[Sequence[int]], route: Sequence[int], rng: Rng) -> Exits | None:
    """The route's arrows, and others so that each question has two: a bipartite matching."""
    exits: Exits = [[] for _ in neighbours]
    steps = dict(pairwise(route))
    for box, following in steps.items():
        exits[box].append(following)

    def gain_exit(box: int, asked: set[int]) -> bool:
        asked.add(box)
        for other in rng.shuffled(neighbours[box]):
            if other in exits[box] or steps.get(other) == box:
                continue
            if box in exits[other]:  # that arrow can turn round, if its box finds another
                if other in asked or not gain_exit(other, asked):
                    continue
                exits[other].remove(box)
            exits[box].append(other)
            return True
        return False

    for box in rng.shuffled(range(len(neighbours) - 1)):
        while len(exits[box]) < LEAST_EXITS:
            if not gain_exit(box, set()):
                return None
    return exits


def _add_third_arrows(
    exits: Exits,
    neighbours: Exits,
    route: Sequence[int],
    places: Sequence[Place],
    answers: Answers,
    rng: Rng,
) -> None:
    """A grid has too few edges for them, so boxes that share a side may have an arrow each way.

    Boxes off the route get them too, and some lead straight back along it. Otherwise the number
    of arrows, or the one-way ones, would show the route.
    """
    widest = max(len(answer) for own in answers for answer in own) * (places[-1][0] + 1)
    # The axes on which such boxes may agree: upright pairs need room for two answers abreast.
    axes = (0, 1) if widest <= WIDEST_ABREAST else (1,)
    before = {box: earlier for earlier, box in pairwise(route)}
    for box in rng.shuffled([box for box, own in enumerate(answers) if len(own) >= MOST_EXITS]):
        free = [
            other
            for other in rng.shuffled(neighbours[box])
            if other not in exits[box]
            and (box not in exits[other] or any(places[box][a] == places[other][a] for a in axes))
        ]
        free.sort(key=lambda other: (other == before.get(box), box in exits[other]))
        exits[box] += free[:1]


def _is_mostly_threes(exits: Exits, route: Sequence[int]) -> bool:
    return 2 * sum(len(exits[box]) == MOST_EXITS for box in route) >= len(route)


def _mark_right_exits(exits: Exits, route: Sequence[int], rng: Rng) -> bool:
    """Off the route they lead back to it, so that a pupil who slips once never goes in circles."""
    settled = set(route)
    while choices := [
        (box, to)
        for box, targets in enumerate(exits)
        for to in targets
        if box not in settled and to in settled
    ]:
        box, to = rng.choice(choices)
        exits[box].remove(to)
        exits[box].insert(0, to)
        settled.add(box)
    return len(settled) == len(exits)


def _ways(exits: Exits, so_far: tuple[int, ...], slips: int) -> Iterator[tuple[int, ...]]:
    if so_far[-1] == len(exits) - 1:
        yield so_far
    for index, box in enumerate(exits[so_far[-1]]):
        if box not in so_far and (slips or not index):
            yield from _ways(exits, (*so_far, box), slips - bool(index))


def _hides(route: Sequence[int], ways: Sequence[tuple[int, ...]], exits: Exits) -> bool:
    """Whether the arrows alone rule out no box, and point to neither the route nor its end."""
    return (
        (len(exits) < FROM_BOXES or len(ways) >= LEAST_WAYS)
        and len(set().union(*ways)) == len(exits)
        and len({way[-2] for way in ways}) > 1
        and min(map(len, ways)) < len(route)
    )
