"""Makes a program first, and then a floor on which no way to the finish takes fewer steps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise, product, starmap
from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.puzzles.robot.floor import Floor
from mazesheets.puzzles.robot.program import (
    ARROWS,
    FORWARD,
    QUARTER_TURNS,
    TURNING,
    Block,
    Pose,
    Program,
    Spot,
    Step,
    after,
    written_out,
)

USUAL_WALLS, MOST_WALLS = 22, 36  # per cent of the squares
NEAREST_FINISH = 3  # squares from the start


class Stage(NamedTuple):
    """What a level asks. Links and codes depend on the table."""

    width: int
    height: int
    language: tuple[Step, ...]
    steps: range  # with loops written out
    forms: Sequence[str]  # a dot is one step, and a digit a loop of so many


STAGES = {
    1: Stage(5, 4, ARROWS, range(4, 5), ["...."]),
    2: Stage(6, 5, ARROWS, range(7, 8), ["......."]),
    3: Stage(6, 5, TURNING, range(9, 10), ["........."]),
    4: Stage(7, 6, TURNING, range(10, 15), ["..4", "4..", "3..", "1.1"]),
    5: Stage(8, 6, TURNING, range(15, 20), ["..4..", "5...", "..5", "..5.", "4...."]),
    6: Stage(9, 7, TURNING, range(20, 26), ["5.1", "1.5", "3.4"]),
    7: Stage(11, 8, TURNING, range(26, 37), [".4.4", "5.4", "4.5"]),
}


def drafted(stage: Stage, form: str, rng: Rng) -> tuple[Program, Floor] | None:
    """None if this draw is no good, as most are."""
    program = _program(stage.language, form, rng)
    steps = written_out(program)
    if len(steps) not in stage.steps or len(set(steps)) < 2 or not is_tidy(program):
        return None
    if not (route := _placed(stage, steps, rng)):
        return None
    bare = Floor(stage.width, stage.height, stage.language, route[0], route[-1].spot)
    floor = _without_short_cuts(bare, route, rng)
    return (program, _furnished(floor, route, rng)) if floor else None


def is_tidy(program: Program) -> bool:
    """It never turns twice running, steps straight back or ends on a turn."""
    steps = written_out(program)
    return steps[-1] not in QUARTER_TURNS and all(starmap(_may_follow, pairwise(steps)))


def _may_follow(a: Step, b: Step) -> bool:
    if a in ARROWS:
        return abs(ARROWS.index(a) - ARROWS.index(b)) != 2
    return FORWARD in (a, b)


def _program(language: tuple[Step, ...], form: str, rng: Rng) -> Program:
    program: list[Block] = []
    for mark in form:
        last = program[-1].steps[-1] if program else None
        program.append(rng.choice(_blocks(language, mark, last)))
    return tuple(program)


@cache
def _blocks(language: tuple[Step, ...], mark: str, last: Step | None) -> list[Block]:
    """Those that may follow the step `last`. Forward counts twice, to match the two turns."""
    if mark == ".":
        blocks = [Block((step,)) for step in language for _ in range(1 + (step == FORWARD))]
    elif mark == "1":
        blocks = [Block((FORWARD,), times) for times in range(3, 9)]
    else:
        bodies = filter(_is_worth_repeating, product(language, repeat=int(mark)))
        blocks = [Block(body, times) for body in bodies for times in range(2, 6)]
    return [block for block in blocks if not last or _may_follow(last, block.steps[0])]


def _is_worth_repeating(body: tuple[Step, ...]) -> bool:
    """It can follow itself, and is not a shorter loop written out."""
    rotations = {body[n:] + body[:n] for n in range(len(body))}
    return len(rotations) == len(body) and all(starmap(_may_follow, pairwise(body * 2)))


def _placed(stage: Stage, steps: Sequence[Step], rng: Rng) -> list[Pose] | None:
    """The robot's poses, somewhere on the floor, if they fit and end well away from the start."""
    heading = 0 if stage.language == ARROWS else rng.below(4)
    poses = list(accumulate(steps, after, initial=Pose((0, 0), heading)))
    xs, ys = zip(*(pose.spot for pose in poses), strict=True)
    across, down = stage.width - max(xs) + min(xs), stage.height - max(ys) + min(ys)
    if min(across, down) < 1 or abs(xs[-1]) + abs(ys[-1]) < NEAREST_FINISH:
        return None
    left, top = rng.below(across) - min(xs), rng.below(down) - min(ys)
    return [Pose((x + left, y + top), heading) for (x, y), heading in poses]


def _without_short_cuts(floor: Floor, route: Sequence[Pose], rng: Rng) -> Floor | None:
    kept = {pose.spot for pose in route}
    while len(shortest := floor.shortest_run()) < len(route):
        if not (astray := [pose.spot for pose in shortest if pose.spot not in kept]):
            return None
        floor = _walled(floor, rng.choice(astray))
    floor = _walled(floor, *floor.cut_off)
    return floor if 100 * len(floor.walls) <= MOST_WALLS * len(floor.spots) else None


def _furnished(floor: Floor, route: Sequence[Pose], rng: Rng) -> Floor:
    """With more walls, so that those along the route do not point it out."""
    for spot in rng.shuffled(sorted(floor.free - {pose.spot for pose in route})):
        if 100 * len(floor.walls) >= USUAL_WALLS * len(floor.spots):
            break
        if not (fuller := _walled(floor, spot)).cut_off:
            floor = fuller
    return floor


def _walled(floor: Floor, *spots: Spot) -> Floor:
    return replace(floor, walls=floor.walls.union(spots))
