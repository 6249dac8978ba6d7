"""Boxes on a grid, and the arrows between them. The first box is the start, the last the finish."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazesheets.core.rng import Rng

Place = tuple[int, int]  # column and row
Exits = list[list[int]]  # for each box, the boxes that its arrows lead to

ROUTE_PERCENT = 55, 80
LEAST_EXITS, MOST_EXITS = 2, 3
LEAST_WAYS, FROM_BOXES = 10, 12  # a smaller sheet has no room for so many ways


class Network(NamedTuple):
    exits: Exits  # the right one is first
    route: list[int]
    ways: list[tuple[int, ...]]  # all from start to finish that pass no box twice


def places_for(boxes: int, width: int, height: int) -> list[Place]:
    """In reading order. Up to three corners stay empty."""
    empty = [(width - 1, 0), (0, height - 1), (0, 0)][: width * height - boxes]
    return [(x, y) for y in range(height) for x in range(width) if (x, y) not in empty]


def networks(places: Sequence[Place], answers: Sequence[int], rng: Rng) -> Iterator[Network]:
    """Endlessly. No box has more ways out than it has `answers`."""
    while True:
        neighbours = _neighbours(places, rng)
        route = _walk(neighbours, rng)
        if not (_is_fair_length(route, len(places)) and (exits := _exits(neighbours, route, rng))):
            continue
        _add_spare_arrows(exits, neighbours, answers, rng)
        if not _mark_right_exits(exits, route, rng):
            continue
        ways = list(_ways(exits, (0,)))
        if _hides(route, ways, exits):
            yield Network(exits, route, ways)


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


def _add_spare_arrows(
    exits: Exits, neighbours: Sequence[Sequence[int]], answers: Sequence[int], rng: Rng
) -> None:
    for box in rng.shuffled(range(len(answers))):
        free = [b for b in neighbours[box] if b not in exits[box] and box not in exits[b]]
        exits[box] += rng.shuffled(free)[: min(answers[box], MOST_EXITS) - len(exits[box])]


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


def _ways(exits: Exits, so_far: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if so_far[-1] == len(exits) - 1:
        yield so_far
    for box in exits[so_far[-1]]:
        if box not in so_far:
            yield from _ways(exits, (*so_far, box))


def _hides(route: Sequence[int], ways: Sequence[tuple[int, ...]], exits: Exits) -> bool:
    """Whether the arrows alone rule out no box, and point to neither the route nor its end."""
    return (
        (len(exits) < FROM_BOXES or len(ways) >= LEAST_WAYS)
        and len(set().union(*ways)) == len(exits)
        and len({way[-2] for way in ways}) > 1
        and min(map(len, ways)) < len(route)
    )
