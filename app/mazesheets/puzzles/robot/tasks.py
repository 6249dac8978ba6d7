"""What the pupil is asked to do with a program and its floor."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mazesheets.core.rng import Rng
from mazesheets.puzzles.console import Blocks
from mazesheets.puzzles.robot.floor import Floor
from mazesheets.puzzles.robot.making import Stage, drafted, is_tidy
from mazesheets.puzzles.robot.program import (
    Program,
    Spot,
    boxes_of,
    number_changes,
    step_changes,
)
from mazesheets.words import N_

DRAFTS_OF_A_FORM = 500
GOAL = "battery"
TOYS = (
    *("balloon", "apple", "cupcake", "kite", "teddy", "present", "key", "star", "umbrella"),
    *("rocket", "fish", "duck", "drum", "ice-cream", "sailboat", "gem"),
)


@dataclass(frozen=True)
class Exercise:
    floor: Floor
    program: Program  # a right one
    printed: Program | None = None  # none if the boxes are empty
    right_programs: int = 1
    toys: Mapping[Spot, str] = field(default_factory=dict)  # they hide which square is the finish

    @property
    def has_loops(self) -> bool:
        return any(block.is_loop for block in self.program)

    @property
    def shown(self) -> Blocks:
        empty = [([None] * len(b.steps), None if b.is_loop else 1) for b in self.program]
        return self.printed or empty

    @property
    def wrong_box(self) -> int | None:
        pairs = zip(boxes_of(self.program), boxes_of(self.printed or self.program), strict=True)
        return next((box for box, (right, shown) in enumerate(pairs) if right != shown), None)

    @property
    def pictures(self) -> Mapping[Spot, str]:
        return self.toys or {self.floor.finish: GOAL}

    @property
    def route(self) -> list[Spot]:
        return list(dict.fromkeys(pose.spot for pose in self.floor.run(self.program)))


def _to_write(program: Program, floor: Floor, _rng: Rng) -> Exercise | None:
    """Every right program needs every box."""
    full, shorter = floor.programs_like(program)
    return None if shorter else Exercise(floor, program, right_programs=full)


def _to_follow(program: Program, floor: Floor, rng: Rng) -> Exercise:
    """Where it can, a toy waits where a pupil who misreads one box would stop."""
    slips = [*step_changes(program, floor.language), *number_changes(program)]
    likely = rng.shuffled(sorted({floor.run(slip)[-1].spot for slip in slips}))[:2]
    spots = dict.fromkeys([floor.finish, *likely, *rng.shuffled(sorted(floor.free))])
    spots.pop(floor.start.spot)
    chosen = sorted(list(spots)[: floor.width + 1], key=floor.cell)
    return Exercise(
        floor, program, program, toys=dict(zip(chosen, rng.shuffled(TOYS), strict=False))
    )


def _to_debug(program: Program, floor: Floor, rng: Rng) -> Exercise | None:
    """Only one change mends it, and the robot gets past the wrong step before anything stops it."""
    right = floor.run(program)
    for faulty in rng.shuffled(list(filter(is_tidy, step_changes(program, floor.language)))):
        strayed = sum(a != b for a, b in zip(floor.run(faulty), right, strict=False))
        changes = [faulty, *step_changes(faulty, floor.language), *number_changes(faulty)]
        if strayed >= 2 and list(filter(floor.is_solved_by, changes)) == [program]:
            return Exercise(floor, program, faulty)
    return None


class Task(NamedTuple):
    title: str
    sentence: str
    on_screen: str
    set_on: Callable[[Program, Floor, Rng], Exercise | None]


TASKS = {
    "write": Task(
        N_("Program the robot"),
        N_("Take the robot to the battery. Draw one arrow in each box. Keep off the grey squares."),
        N_("Fill the boxes to take the robot to the battery. Then press Go."),
        _to_write,
    ),
    "follow": Task(
        N_("Follow the program"),
        N_("Do what each box says, in order. Circle the picture where the robot stops."),
        N_("Choose the picture where the robot will stop. Then press Go."),
        _to_follow,
    ),
    "debug": Task(
        N_("Find the bug"),
        N_(
            "The robot must reach the battery and keep off the grey squares. "
            "One step is wrong. Write its number, and draw the correct arrow."
        ),
        N_("One step is wrong. Choose its box, change it, and press Go."),
        _to_debug,
    ),
}


def exercise_for(task: Task, stage: Stage, rng: Rng) -> Exercise:
    """Each form has many drafts, or those that are easiest to fit would crowd out the rest."""
    while True:
        form = rng.choice(stage.forms)
        for _ in range(DRAFTS_OF_A_FORM):
            if (draft := drafted(stage, form, rng)) and (exercise := task.set_on(*draft, rng)):
                return exercise
