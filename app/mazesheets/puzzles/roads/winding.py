"""From straight roads between plots to smooth ones. This moves only the drawing.

Each road is a string of beads, which bend, keep their spacing and push other roads away. Their
number is fixed, and nothing moves at random. Points are complex numbers, in pitches.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazesheets.puzzles.roads.land import PITCH, SPARE_CORNER
from mazesheets.puzzles.roads.network import Network

Points = NDArray[np.complex128]
Indexes = NDArray[np.intp]
Floats = NDArray[np.float64]

BEADS_PER_STEP = 3  # from one plot to the next
SWELL = 1.26  # roads grow by this much, and so they curve
SPRING, STIFFNESS, PUSH = 0.3, 0.026, 0.22
LONGEST_MOVE = 0.04
ROUNDS, MOVES_PER_ROUND = 6, 25  # each round looks again at which beads are near each other
SETTLING_ROUNDS = 2  # in the last, roads that are cramped give back some of their length
ELBOW_ROOM = 0.1  # wanted between plots
VERGE = 0.46  # from the middle of a road to the edge of the land, at least
CUSHION = 0.1  # more that is wanted there, so that no road is pressed flat


class Winding(NamedTuple):
    beads: Points  # the plots come first
    strings: list[list[int]]  # the beads of each road


def wound(network: Network) -> Winding:
    land = network.land
    beads = [complex(x, y) / PITCH for x, y, _ in land.plots]
    radii = list(map(network.radius, range(len(beads))))
    strings = [_threaded(road, beads, radii) for road in network.roads]
    large = [plot for plot in range(len(land.plots)) if not land.is_road(plot)]
    in_use = np.unique([*large, *(bead for string in strings for bead in string)])
    points, sizes = np.array(beads), np.array(radii)

    links = np.array([link for string in strings for link in pairwise(string)]).T
    lengths = abs(points[links[1]] - points[links[0]])
    lengths *= np.where(sizes[links].max(axis=0) > 0.5, 1, SWELL)
    bends = np.array([s[i : i + 3] for s in strings for i in range(len(s) - 2)]).T
    crossings = np.array([_arms(strings, plot) for plot in network.tunnels], int).reshape(-1, 4).T
    strangers = ~_near_by_road(links, len(points))[np.ix_(in_use, in_use)]
    margin, corner = np.where(sizes > 0.5, sizes, VERGE), complex(*land.size) / PITCH
    mobility = (0.5 / sizes) ** 2
    mobility[: SPARE_CORNER + 1] = 0

    for rounds_left in reversed(range(ROUNDS)):
        if rounds_left < SETTLING_ROUNDS:
            lengths = np.minimum(lengths, abs(points[links[1]] - points[links[0]]) * 0.97)
        near = in_use[_near_pairs(points[in_use], sizes[in_use], strangers)]
        room = sizes[near].sum(axis=0) + ELBOW_ROOM
        # A road pushes with several beads, and a clearing with only one.
        strength = np.where(sizes[near].max(axis=0) > 0.5, 3 * PUSH, PUSH)
        for _ in range(MOVES_PER_ROUND):
            move = _springs(points, links, lengths) + _bending(points, bends)
            move += _pushes(points, near, room, strength) + _squaring(points, crossings)
            move += PUSH * (_inside(points, margin + CUSHION, corner) - points)
            move *= mobility
            points += move * (LONGEST_MOVE / np.maximum(abs(move), LONGEST_MOVE))
            points = _inside(points, margin, corner)
    return Winding(points, strings)


def _arms(strings: list[list[int]], crossing: int) -> list[int]:
    """The beads on both sides of a crossing, for one road and then the other."""
    return [s[s.index(crossing) + side] for s in strings if crossing in s for side in (-1, 1)]


def _inside(points: Points, margin: Floats, corner: complex) -> Points:
    x = np.minimum(np.maximum(points.real, margin), corner.real - margin)
    y = np.minimum(np.maximum(points.imag, margin), corner.imag - margin)
    return np.asarray(x + 1j * y)


def _threaded(road: tuple[int, ...], beads: list[complex], radii: list[float]) -> list[int]:
    """Adds beads between the plots of `road`, outside the clearings at its ends."""
    string = [road[0]]
    for a, b in pairwise(road):
        along = (beads[b] - beads[a]) / abs(beads[b] - beads[a])
        tail, head = beads[a] + along * (radii[a] - 0.5), beads[b] - along * (radii[b] - 0.5)
        for step in range(1, BEADS_PER_STEP):
            string.append(len(beads))
            beads.append(tail + (head - tail) * step / BEADS_PER_STEP)
            radii.append(0.5)
        string.append(b)
    return string


def _near_by_road(links: Indexes, count: int) -> NDArray[np.bool_]:
    """Which beads are within a step of each other along the roads, and so do not push."""
    near = np.eye(count, dtype=bool)
    ways: list[list[int]] = [[] for _ in range(count)]
    for a, b in links.T.tolist():
        ways[a].append(b)
        ways[b].append(a)
    for bead in range(count):
        reached = {bead}
        for _ in range(BEADS_PER_STEP):
            reached |= {to for each in reached for to in ways[each]}
        near[bead, list(reached)] = True
    return near


def _near_pairs(points: Points, sizes: Floats, allowed: NDArray[np.bool_]) -> Indexes:
    x, y, reach = (each.astype(np.float32) for each in (points.real, points.imag, sizes + 0.3))
    is_near = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < (reach[:, None] + reach) ** 2
    return np.array(np.nonzero(np.triu(is_near & allowed)))


def _springs(points: Points, links: Indexes, lengths: Floats) -> Points:
    along = points[links[1]] - points[links[0]]
    pull = SPRING * along * (1 - lengths / abs(along))
    return _summed(points, (links[0], pull), (links[1], -pull))


def _bending(points: Points, bends: Indexes) -> Points:
    before, after = np.diff(points[bends], axis=0)
    turn = STIFFNESS * (after / abs(after) - before / abs(before))
    return _summed(points, (bends[0], -turn), (bends[1], 2 * turn), (bends[2], -turn))


def _pushes(points: Points, near: Indexes, room: Floats, strength: Floats) -> Points:
    apart = points[near[1]] - points[near[0]]
    push = strength * apart * np.maximum(room / abs(apart) - 1, 0)
    return _summed(points, (near[0], -push), (near[1], push))


def _squaring(points: Points, crossings: Indexes) -> Points:
    """Turns two roads until they cross at right angles."""
    a, b, c, d = crossings
    one, other = points[b] - points[a], points[d] - points[c]
    skew = SPRING * (one * other.conj()).real / abs(one * other)
    return _summed(points, (a, skew * other), (b, -skew * other), (c, skew * one), (d, -skew * one))


def _summed(points: Points, *forces: tuple[Indexes, Points]) -> Points:
    total = np.zeros_like(points)
    for beads, force in forces:
        np.add.at(total, beads, force)
    return total
