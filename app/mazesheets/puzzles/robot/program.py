"""The robot's language: steps, blocks that repeat them, and what a step does to the robot."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from mazesheets.words import N_

Step = str
Spot = tuple[int, int]  # column and row

ARROWS = ("up", "right", "down", "left")  # clockwise, and also the names of the headings
FORWARD, TURN_LEFT, TURN_RIGHT = TURNING = ("forward", "turn-left", "turn-right")
STEP_LABELS = {
    "up": N_("up"),
    "right": N_("right"),
    "down": N_("down"),
    "left": N_("left"),
    FORWARD: N_("forward one square"),
    TURN_LEFT: N_("turn left on the spot"),
    TURN_RIGHT: N_("turn right on the spot"),
}
REPEAT = N_("repeat {number} times")
TIMES = range(2, 10)  # what a loop's number may be
OFFSETS = ((0, -1), (1, 0), (0, 1), (-1, 0))
QUARTER_TURNS = {TURN_LEFT: -1, TURN_RIGHT: 1}


class Pose(NamedTuple):
    spot: Spot
    heading: int  # an index of ARROWS


@cache
def after(pose: Pose, step: Step) -> Pose:
    """On an endless, empty floor. An arrow moves the robot without turning it."""
    (x, y), heading = pose
    if step in QUARTER_TURNS:
        return Pose((x, y), (heading + QUARTER_TURNS[step]) % 4)
    dx, dy = OFFSETS[heading if step == FORWARD else ARROWS.index(step)]
    return Pose((x + dx, y + dy), heading)


class Block(NamedTuple):
    """One step, or a loop of some."""

    steps: tuple[Step, ...]
    times: int = 1

    @property
    def is_loop(self) -> bool:
        return self.times > 1


Program = tuple[Block, ...]


def written_out(program: Program) -> list[Step]:
    return [step for steps, times in program for step in steps * times]


def boxes_of(program: Program) -> list[Step]:
    """Each step once, as the sheet prints and numbers them."""
    return [step for block in program for step in block.steps]


def with_step(program: Program, box: int, step: Step) -> Program:
    steps = (step if n == box else old for n, old in enumerate(boxes_of(program)))
    return tuple(Block(tuple(next(steps) for _ in old), times) for old, times in program)


def step_changes(program: Program, language: Iterable[Step]) -> Iterator[Program]:
    """Every program that differs in one box."""
    for step in language:
        for box, old in enumerate(boxes_of(program)):
            if step != old:
                yield with_step(program, box, step)


def number_changes(program: Program) -> Iterator[Program]:
    """Every program that differs in the number of one loop."""
    for n, block in enumerate(program):
        for times in TIMES:
            if block.is_loop and times != block.times:
                yield (*program[:n], block._replace(times=times), *program[n + 1 :])
