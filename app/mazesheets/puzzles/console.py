"""The controls of a puzzle that is solved on a screen with a program, and not with a line."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mazesheets.puzzles.course import Place

# A program: each block's boxes, and how often it runs. None is for the pupil to fill in.
Blocks = Sequence[tuple[Sequence[str | None], int | None]]


class Console(NamedTuple):
    """Its robot drives over the puzzle's `Course`, whose places are a unit apart."""

    task: str
    instructions: str
    steps: Mapping[str, str]  # the language, with each step's label
    heading: int  # quarter turns clockwise from up
    blocks: Blocks
    times: Sequence[int]  # what a loop's number may be
    choices: Sequence[Place]  # where the robot may stop, if that is the question
