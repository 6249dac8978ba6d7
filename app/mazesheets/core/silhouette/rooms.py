"""Rooms: a sliced shape's pieces, with each sliver merged into a neighbour."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from math import isqrt

from mazesheets.core.grid import Pair, Spot, pair
from mazesheets.core.sets import Sets
from mazesheets.core.silhouette.curves import distance, side_of
from mazesheets.core.silhouette.slicing import Edge, Piece, Sliced

# In thousandths of a cell.
LEAST_ROOM = 660  # across the widest circle that a room holds
LEAST_GAP = 600
NOOK_WIDTH, NOOK_LENGTH = 200, 500
SEARCH_STEP = 80  # between the places that are tried for a room's centre

Room = Piece  # the first of its pieces
Gap = list[Edge]  # walls that open as one. The last is the longest, and a route goes through it


class Rooms:
    def __init__(
        self, sliced: Sliced, cell_centres: Sequence[Spot], corridor: int, least_gap: int
    ) -> None:
        """`corridor` is the narrowest way on the whole grid, which no room has to beat."""
        self.least_gap = min(least_gap, corridor * 4 // 5)
        self._least_room = min(max(LEAST_ROOM, self.least_gap), corridor)
        self._sets = Sets(max(sliced.cells) + 1)
        self._all_edges = sliced.edges
        self._edges: dict[Room, list[Edge]] = defaultdict(list)
        for edge in sliced.edges:
            for side in edge.between:
                if side >= 0:
                    self._edges[side].append(edge)
        self._usual = {piece: [cell_centres[cell]] for piece, cell in sliced.cells.items()}
        self._uncut = {p for p, edges in self._edges.items() if min(edges).between[0] >= 0}
        self.centres = {room: at for room in self._edges if (at := self._centre(room))}
        self._merge_slivers()
        self._open_nooks()
        self.gaps = self._gaps_that_join_all()

    def walls(self) -> list[Edge]:
        """Between rooms, and along the outline in its order."""
        walls = (Edge(self._rooms_beside(edge), edge.start, edge.end) for edge in self._all_edges)
        return [wall for wall in walls if wall.between[0] != wall.between[1]]

    def has_way_out(self, room: Room, through: Collection[Edge], to: Spot) -> bool:
        """Whether a pencil can go straight there from the centre, well clear of the other walls."""
        if room in self._uncut:
            return True
        centre, margin = self.centres[room], self.least_gap * 2 // 5
        near = _near(self._edges[room], centre, to, margin)
        others = [edge for edge in near if not _lies_on(edge, through)]
        return all(_clearance(at, others, margin) for at in _stops(centre, to, margin))

    def _rooms_beside(self, edge: Edge) -> Pair:
        (a, b), find = edge.between, self._sets.find
        return pair(a if a < 0 else find(a), b if b < 0 else find(b))

    def _centre(self, room: Room) -> Spot | None:
        """That of a cell if it has room, so that routes run straight. None for a sliver."""
        if room in self._uncut:
            return self._usual[room][0]
        edges, radius = self._edges[room], self._least_room // 2
        xs, ys = zip(*(end for edge in edges for end in edge[1:]), strict=True)
        across, down = (range(min(v) + radius, max(v) - radius + 1, SEARCH_STEP) for v in (xs, ys))
        for places in self._usual[room], product(across, down):
            roomy = [(c, at) for at in places if (c := _clearance(at, edges, radius))]
            if inside := [each for each in roomy if _is_within(each[1], edges)]:
                return max(inside)[1]
        return None

    def _merge_slivers(self) -> None:
        def size(room: Room) -> tuple[int, Room]:
            return sum(edge.length for edge in self._edges[room]), room

        while len(self._edges) > 1 and (slivers := self._edges.keys() - self.centres.keys()):
            for room in sorted(slivers, key=size):
                if room in self._edges and room not in self.centres:
                    self._merge(room, self._edges)

    def _open_nooks(self) -> None:
        """A wall that runs close beside the outline would make a slit that looks like a way."""
        for wall in self.walls():
            rooms = self._rooms_beside(wall)
            if 0 <= rooms[0] < rooms[1] and not self._uncut.issuperset(rooms):
                outline = [e for room in rooms for e in self._edges[room] if e.between[0] < 0]
                near = _near(outline, wall.start, wall.end, NOOK_WIDTH)
                stops = _stops(wall.start, wall.end, SEARCH_STEP) if near else []
                close = sum(not _clearance(stop, near, NOOK_WIDTH) for stop in stops)
                if close * SEARCH_STEP > NOOK_LENGTH:
                    self._merge(rooms[0], rooms[1:])

    def _merge(self, room: Room, hosts: Collection[Room]) -> None:
        """Into the one of `hosts` with which it shares the longest wall."""
        shared = Counter[Room]()
        for edge in self._edges[room]:
            if (other := sum(self._rooms_beside(edge)) - room) in hosts:
                shared[other] += edge.length
        if not shared:
            return
        host = max(shared, key=lambda other: (shared[other], other))
        self._sets.join(room, host)
        merged, centre = min(room, host), self.centres.pop(host, None)
        self.centres.pop(room, None)
        self._uncut -= {room, host}
        edges = self._edges.pop(room) + self._edges.pop(host)
        self._edges[merged] = [edge for edge in edges if len(set(self._rooms_beside(edge))) > 1]
        self._usual[merged] = self._usual.pop(host) + self._usual.pop(room)
        if centre := centre or self._centre(merged):
            self.centres[merged] = centre

    def _gaps_that_join_all(self) -> dict[Pair, Gap]:
        """A room that no gap leads to becomes part of one that can be reached."""
        while True:
            gaps, joined = self._gaps(), Sets(max(self._edges) + 1)
            for rooms in gaps:
                joined.join(*rooms)
            largest = Counter(map(joined.find, sorted(self._edges))).most_common(1)[0][0]
            cut_off = [room for room in sorted(self._edges) if joined.find(room) != largest]
            if not cut_off:
                return gaps
            for room in cut_off:
                if room in self._edges:
                    self._merge(room, self._edges.keys() - cut_off or self._edges.keys() - {room})

    def _gaps(self) -> dict[Pair, Gap]:
        shared: dict[Pair, list[Edge]] = defaultdict(list)
        for wall in self.walls():
            if wall.between[0] >= 0:
                shared[wall.between].append(wall)
        gaps = {rooms: _around_the_longest(straightened(walls)) for rooms, walls in shared.items()}
        return {
            rooms: gap
            for rooms, gap in gaps.items()
            if gap[-1].length >= self.least_gap
            and all(self.has_way_out(room, gap, gap[-1].middle) for room in rooms)
        }


def straightened(walls: Iterable[Edge]) -> list[Edge]:
    """With those that continue one another in a line made one."""
    long: list[Edge] = []
    for wall in sorted(Edge(wall.between, *sorted(wall[1:])) for wall in walls):
        before = [w for w in long if w.end == wall.start and not side_of(w.start, w.end, wall.end)]
        long = [w for w in long if w not in before]
        long.append(wall._replace(start=before[0].start) if before else wall)
    return long


def _around_the_longest(walls: list[Edge]) -> Gap:
    """Two rooms may touch in two places, and opening both would make a loop."""
    gap = [max(walls, key=lambda wall: wall.length)]
    for wall in gap:
        gap += [w for w in walls if w not in gap and not set(w[1:]).isdisjoint(wall[1:])]
    return gap[::-1]


def _stops(start: Spot, end: Spot, step: int) -> list[Spot]:
    """Points along the line, at most `step` apart."""
    (x, y), count = start, distance(start, end) // step + 1
    dx, dy = end[0] - x, end[1] - y
    return [(x + dx * i // count, y + dy * i // count) for i in range(count + 1)]


def _near(edges: Iterable[Edge], start: Spot, end: Spot, reach: int) -> list[Edge]:
    """Without those whose boxes show that they are out of `reach` of the line."""
    left, right = min(start[0], end[0]) - reach, max(start[0], end[0]) + reach
    top, bottom = min(start[1], end[1]) - reach, max(start[1], end[1]) + reach
    near = []
    for edge in edges:
        _, (x0, y0), (x1, y1) = edge
        is_aside = (x0 < left and x1 < left) or (x0 > right and x1 > right)
        if not (is_aside or (y0 < top and y1 < top) or (y0 > bottom and y1 > bottom)):
            near.append(edge)
    return near


def _lies_on(edge: Edge, walls: Iterable[Edge]) -> bool:
    return not _clearance(edge.middle, walls, 3)


def _clearance(point: Spot, edges: Iterable[Edge], least: int) -> int:
    """The distance to the nearest of `edges`, or 0 if that is under `least`."""
    x, y = point
    nearest = 10**12
    for _, (x0, y0), (x1, y1) in edges:
        dx, dy, px, py = x1 - x0, y1 - y0, x - x0, y - y0
        along, length = px * dx + py * dy, dx * dx + dy * dy
        if along <= 0:
            squared = px * px + py * py
        elif along >= length:
            squared = (x - x1) ** 2 + (y - y1) ** 2
        else:
            squared = (px * dy - py * dx) ** 2 // length
        if squared < nearest:
            if squared < least * least:
                return 0
            nearest = squared
    return isqrt(nearest)


def _is_within(point: Spot, edges: Iterable[Edge]) -> bool:
    """A ray from inside crosses the boundary an odd number of times."""
    level = (edge for edge in edges if (edge.start[1] > point[1]) != (edge.end[1] > point[1]))
    return sum((side_of(a, b, point) > 0) == (b[1] > a[1]) for _, a, b in level) % 2 == 1
