"""Difficulty: a fixed sample of mazes sets a target, and candidates are compared with it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from mazesheets.core.maze import Maze
from mazesheets.core.measure import decisions, decisions_by_signposts
from mazesheets.core.progress import MEASURING, counting
from mazesheets.core.rng import derived
from mazesheets.core.solve import followed, signposts, solve

Carver = Callable[[int], Maze]  # from a seed

SAMPLE_SIZE = 41
RANKS = {"easy": 8, "medium": 20, "hard": 32}  # in the sample: a fifth, half and four fifths up
MAX_CANDIDATES = 400


class Effort(NamedTuple):
    """How hard a maze is to solve."""

    route_length: int
    decisions: int

    @classmethod
    def of(cls, maze: Maze) -> "Effort":
        """A candidate has no ends yet, so moving start or finish never moves a wall."""
        start, finish = maze.ends or maze.grid.corners
        if maze.is_perfect:
            route = followed(onward := signposts(maze, finish), start)
            return cls(len(route), decisions_by_signposts(onward, route))
        route = solve(maze, start, finish)
        return cls(len(route), decisions(maze, route))

    def miss(self, target: "Effort") -> Fraction:
        """How far this is from `target`. Up to 1 is within its band."""
        length_band = max(Fraction(target.route_length, 10), Fraction(2))
        decision_band = max(Fraction(target.decisions * 15, 100), Fraction(1))
        return max(
            abs(self.route_length - target.route_length) / length_band,
            abs(self.decisions - target.decisions) / decision_band,
        )

    @property
    def hardness(self) -> int:
        """One figure for any maze: a longer route makes up for fewer decisions."""
        return self.route_length * (self.decisions + 1)

    def ratio_to(self, other: "Effort") -> Fraction:
        """How many times harder the harder of the two is."""
        low, high = sorted((self.hardness, other.hardness))
        return Fraction(high, low)

    def miss_in_hardness(self, target: "Effort") -> Fraction:
        """As `miss`, with a band that takes any maze up to a quarter harder or easier."""
        return (self.ratio_to(target) - 1) * 4


class Aim(NamedTuple):
    target: Effort
    miss: Callable[[Effort, Effort], Fraction] = Effort.miss


def sampled(carve: Carver) -> list[Effort]:
    with counting(MEASURING, SAMPLE_SIZE) as measured:
        return [Effort.of(carve(seed)) for seed in measured.each(range(SAMPLE_SIZE))]


def targets(sample: Sequence[Effort]) -> dict[str, Effort]:
    lengths, choices = (sorted(figures) for figures in zip(*sample, strict=True))
    # Small mazes have few different lengths, and easy must still differ from medium where it can.
    middle = lengths[RANKS["medium"]]
    wanted = {
        "easy": min(lengths[RANKS["easy"]], max(lengths[0], middle - 2)),
        "medium": middle,
        "hard": max(lengths[RANKS["hard"]], min(lengths[-1], middle + 2)),
    }
    return {name: Effort(wanted[name], max(choices[rank], 1)) for name, rank in RANKS.items()}


def aimed_at(aim: Aim, carve: Carver, seed: int) -> Maze:
    """The first candidate in the band with a decision to make; failing that, the nearest."""
    tried = []
    for attempt in range(MAX_CANDIDATES):
        candidate = derived(seed, "candidate", attempt)
        effort = Effort.of(maze := carve(candidate))
        miss = aim.miss(effort, aim.target)
        if effort.decisions and miss <= 1:
            return maze
        tried.append((not effort.decisions, miss, candidate))
    return carve(min(tried)[-1])
