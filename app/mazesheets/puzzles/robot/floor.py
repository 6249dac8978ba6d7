"""The grid that the robot drives on, and which programs take it to the finish."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from mazesheets.core.grid import Cell, Pair
from mazesheets.puzzles.robot.program import (
    OFFSETS,
    TIMES,
    Block,
    Pose,
    Program,
    Spot,
    Step,
    after,
    written_out,
)


@dataclass(frozen=True)
class Floor:
    width: int
    height: int
    language: tuple[Step, ...]
    start: Pose
    finish: Spot
    walls: frozenset[Spot] = frozenset()  # whole squares

    @cached_property
    def spots(self) -> list[Spot]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    @cached_property
    def free(self) -> frozenset[Spot]:
        return frozenset(self.spots) - self.walls

    def cell(self, spot: Spot) -> Cell:
        return spot[1] * self.width + spot[0]

    @property
    def passages(self) -> list[Pair]:
        sides = (((x, y), side) for x, y in self.spots for side in ((x + 1, y), (x, y + 1)))
        return [(self.cell(a), self.cell(b)) for a, b in sides if {a, b} <= self.free]

    @property
    def cut_off(self) -> frozenset[Spot]:
        """The free squares that the robot cannot reach."""
        left, reached = set(self.free) - {self.start.spot}, [self.start.spot]
        for x, y in reached:
            sides = left & {(x + dx, y + dy) for dx, dy in OFFSETS}
            left -= sides
            reached += sides
        return frozenset(left)

    def run(self, program: Program) -> list[Pose]:
        """From the start until the program ends, or until the step that would hit something."""
        poses = [self.start]
        for step in written_out(program):
            if (pose := after(poses[-1], step)).spot not in self.free:
                break
            poses.append(pose)
        return poses

    def is_solved_by(self, program: Program) -> bool:
        poses = self.run(program)
        return len(poses) > len(written_out(program)) and poses[-1].spot == self.finish

    def shortest_run(self) -> list[Pose]:
        """To the finish, in the fewest steps. A turn is a step."""
        runs, seen = [[self.start]], {self.start}
        for run in runs:
            if run[-1].spot == self.finish:
                return run
            for step in self.language:
                if (pose := after(run[-1], step)).spot in self.free and pose not in seen:
                    seen.add(pose)
                    runs.append([*run, pose])
        raise ValueError("the finish is walled in")

    def programs_like(self, program: Program) -> tuple[int, int]:
        """How many right programs fill the same boxes, and how many leave a box or a loop idle."""
        ways = Counter({(self.start, True): 1})
        for block in program:
            before, ways = ways, Counter()
            poses = {pose for pose, _ in before}
            fillings = {pose: Counter(self._fillings(block, pose)) for pose in poses}
            for (pose, was_full), count in before.items():
                for (end, is_full), choices in fillings[pose].items():
                    ways[end, was_full and is_full] += count * choices
        ends = [Pose(self.finish, heading) for heading in range(4)]
        return sum(ways[end, True] for end in ends), sum(ways[end, False] for end in ends)

    def _fillings(self, block: Block, start: Pose) -> Iterator[tuple[Pose, bool]]:
        """Where each way to fill the block's boxes ends, and whether it uses all of the block."""
        yield start, False
        fewest, most = (TIMES[0], TIMES[-1]) if block.is_loop else (1, 1)
        for length in range(1, len(block.steps) + 1):
            for steps in product(self.language, repeat=length):
                for times, end in enumerate(self._rounds(start, steps, most), 1):
                    yield end, length == len(block.steps) and times >= fewest

    def _rounds(self, pose: Pose, steps: Sequence[Step], most: int) -> Iterable[Pose]:
        moves = self._moves
        for _ in range(most):
            for step in steps:
                if not (onward := moves[pose].get(step)):
                    return
                pose = onward
            yield pose

    @cached_property
    def _moves(self) -> dict[Pose, dict[Step, Pose]]:
        poses = (Pose(spot, heading) for spot in self.free for heading in range(4))
        return {
            pose: {s: end for s in self.language if (end := after(pose, s)).spot in self.free}
            for pose in poses
        }
