"""Laying roads over the land: first the route, then wrong turns from all along it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise

from mazesheets.core.measure import DECISION_DEPTH
from mazesheets.core.rng import Rng
from mazesheets.puzzles.roads.land import FINISH, SPARE_CORNER, START, Land
from mazesheets.puzzles.roads.network import Network, Road

# Cosines, in hundredths, of the angle between two roads at a plot.
SHARPEST_BEND, SHARPEST_FORK, SHARPEST_CROSSING, NEARLY_STRAIGHT = 5, 35, 50, -60
LEAST_ROUTE_PERCENT = 32  # of the plots
ROUTES_PER_LAND = 40
WALKS = 6  # tried for each wrong turn
FORKS_WITHOUT_SIDE_ROADS = 4  # up to here, a wrong turn does not fork again


def network(forks: int, pitch: int, has_bridges: bool, rng: Rng) -> Network:
    """The fullest of a few whose routes have exactly `forks` wrong turns."""
    bridges = (forks + 2) // 3 if has_bridges else 0
    found = islice(_networks(forks, pitch, bridges, rng), max(24 // forks, 1))
    return max(found, key=lambda each: sum(map(len, each.roads)))


def _networks(forks: int, pitch: int, bridges: int, rng: Rng) -> Iterator[Network]:
    while True:
        ways = _Ways(Land(pitch, rng))
        for _ in range(ROUTES_PER_LAND):
            if not (route := ways.route(rng)):
                continue
            works = _Works(ways, route, bridges, rng)
            if works.open_wrong_turns(forks):
                works.lengthen_wrong_turns()
                if forks > FORKS_WITHOUT_SIDE_ROADS:
                    works.add_side_roads()
                made = works.finished()
                if made.blocked and 2 * len(made.tunnels) >= bridges:
                    yield made


class _Ways:
    """Where a road can go next without a sharp bend."""

    def __init__(self, land: Land) -> None:
        self.land = land
        self.clearings = [plot for plot in range(len(land.plots)) if not land.is_road(plot)]
        self.room = len(land.plots) - len(self.clearings)
        self.onward = cache(self._onward)

    def _onward(self, last: int, here: int) -> list[int]:
        """Gentle bends are listed more often."""
        cosines = {to: self.land.cosine(last, here, to) for to in self.land.neighbours[here]}
        return [
            to
            for to, cosine in cosines.items()
            if cosine <= SHARPEST_BEND
            for _ in range(3 if cosine < -40 else 1)
        ]

    def route(self, rng: Rng) -> Road | None:
        """A depth-first search for the finish, if it is of a good length.

        It keeps away from itself where it can, which leaves room for wrong turns beside it.
        """
        land, least = self.land, self.room * LEAST_ROUTE_PERCENT // 100
        route, doorstep = [START], set(land.neighbours[FINISH])
        seen, behind = set(self.clearings), set[int]()  # behind: the route but for its last two
        while route:
            ways = self.onward(*route[-2:]) if route[1:] else land.neighbours[START]
            is_long = len(route) > least
            if FINISH in ways:
                return (*route, FINISH) if len(route) <= least * 3 // 2 else None
            if new := [to for to in ways if to not in seen and (is_long or to not in doorstep)]:
                new = [to for to in new if behind.isdisjoint(land.neighbours[to])] or new
                route.append(min(new, key=land.to_finish) if is_long else rng.choice(new))
                seen.add(route[-1])
                behind.update(route[-3:-2])
            else:
                behind.difference_update(route[-3:-2])
                route.pop()
        return None


class _Works:
    """A network while it is being built."""

    def __init__(self, ways: _Ways, route: Road, bridges: int, rng: Rng) -> None:
        self.ways, self.land, self.rng, self.bridges_left = ways, ways.land, rng, bridges
        self.roads = [route]
        self.joined = defaultdict[int, list[int]](list, {SPARE_CORNER: []})
        self._join(route)

    def open_wrong_turns(self, forks: int) -> bool:
        """One from each stretch of the route, or else from wherever there is room."""
        places = self.roads[0][2:-2]
        size = len(places)
        stretches = [places[i * size // forks : (i + 1) * size // forks] for i in range(forks)]
        missing = sum(not self._open(stretch) for stretch in stretches)
        return missing <= forks // 3 and all(self._open(places) for _ in range(missing))

    def lengthen_wrong_turns(self) -> None:
        """Those nearest the start first, since every pupil meets them."""
        for index in range(1, count := len(self.roads)):
            self._lengthen(
                index, 2 * (self.ways.room - len(self.joined)) // (count - index + 1) + 2
            )

    def add_side_roads(self) -> None:
        """From the wrong turns, into the land that is left."""
        for road in islice(self.roads, 1, None):  # which grows
            while self._open(road[1:-2]):
                self._lengthen(-1, self.ways.room)

    def finished(self) -> Network:
        """Where a plot of road is large enough for a picture, every other dead end has one."""
        ends = [road[-1] for road in self.roads[1:] if self.land.holds_picture(road[-1])]
        large = [plot for plot in ends if not self.land.is_road(plot)]
        blocked = large + [plot for plot in ends if self.land.is_road(plot)][::2]
        crossings = [(plot, ways) for plot, ways in self.joined.items() if len(ways) == 4]
        tunnels = {plot: self.rng.choice([(a, b), (c, d)]) for plot, (a, b, c, d) in crossings}
        return Network(self.land, tuple(self.roads), frozenset(blocked), tunnels)

    def _open(self, places: Sequence[int]) -> bool:
        """Adds a road from one of `places` that is just deep enough to mislead, if it can."""
        for place in filter(self._is_plain, self.rng.shuffled(places)):
            for first in filter(self._is_free, self.land.neighbours[place]):
                angles = (self.land.cosine(side, place, first) for side in self.joined[place])
                if max(angles) <= SHARPEST_FORK and (road := self._deepened((place, first))):
                    self.roads.append(road)
                    self._join(road)
                    return True
        return False

    def _deepened(self, road: Road) -> Road | None:
        if len(road) > DECISION_DEPTH:
            return road
        ways = self.rng.shuffled(list(filter(self._is_free, self.ways.onward(*road[-2:]))))
        deeper = (self._deepened((*road, to)) for to in dict.fromkeys(ways) if to not in road)
        return next(filter(None, deeper), None)

    def _lengthen(self, index: int, most: int) -> None:
        """By the best of some random walks. One that ends at a picture counts for more."""
        road = self.roads[index]
        walks = (self._walk(road, most) for _ in range(WALKS))
        walk = max(walks, key=lambda walk: len(walk) + 3 * (not self.land.is_road(walk[-1])))
        self.bridges_left -= sum(plot in self.joined for plot in walk[len(road) :])
        self._join(walk[len(road) - 1 :])
        self.roads[index] = walk

    def _walk(self, road: Road, most: int) -> Road:
        """It crosses one road at most, and does not end just past that."""
        walk, may_cross = road, self.bridges_left > 0
        while len(walk) < len(road) + most and self.land.is_road(walk[-1]):
            ways = [to for to in self.ways.onward(*walk[-2:]) if to not in walk]
            steps = [(to,) for to in ways if to not in self.joined]
            crossings = [(over, to) for over in ways if may_cross for to in self._past(walk, over)]
            if not (crossings or steps):
                break
            walk += self.rng.choice(crossings or steps)
            may_cross &= not crossings
        return walk[:-2] if len(walk) > len(road) + 1 and walk[-2] in self.joined else walk

    def _is_free(self, plot: int) -> bool:
        return plot not in self.joined and self.land.is_road(plot)

    def _past(self, walk: Sequence[int], over: int) -> list[int]:
        """Where `walk` could come out by crossing the road at `over`."""
        if not (over in self.joined and self._is_plain(over)):
            return []
        cosine, sides, here = self.land.cosine, self.joined[over], walk[-1]
        if any(side in walk for side in sides):
            return []
        return [
            to
            for to in self.land.neighbours[over]
            if self._is_free(to) and to not in walk
            if max(cosine(here, over, to), cosine(sides[0], over, sides[1])) <= NEARLY_STRAIGHT
            if all(cosine(s, over, end) <= SHARPEST_CROSSING for s in sides for end in (here, to))
        ]

    def _is_plain(self, plot: int) -> bool:
        """Whether one road runs through it, with no bridge or large picture next to it."""
        sides = self.joined[plot]
        return len(sides) == 2 and all(
            len(self.joined[side]) < 4 and self.land.is_road(side) for side in sides
        )

    def _join(self, road: Road) -> None:
        for a, b in pairwise(road):
            self.joined[a].append(b)
            self.joined[b].append(a)
