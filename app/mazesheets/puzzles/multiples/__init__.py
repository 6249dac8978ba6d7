"""Multiples: every cell has a number, and the multiples of one number lead out."""

from typing import Any, ClassVar, Self

from mazesheets.collections.pack import puzzle_kind
from mazesheets.core.rng import Rng, derived
from mazesheets.core.solve import solve
from mazesheets.layout.typeset import ems
from mazesheets.making.carving import carve, with_ends
from mazesheets.making.labelled import (
    DIGIT_HEIGHT,
    LabelledOptions,
    check_cell_count,
    labelled_puzzle,
)
from mazesheets.making.walled import Puzzle
from mazesheets.puzzles.multiples.numbers import TABLE, counting_up, in_any_order
from mazesheets.puzzles.multiples.options import MultiplesRule
from mazesheets.words import N_, Refusal


class MultiplesOptions(MultiplesRule, LabelledOptions):
    kind: ClassVar[str] = "multiples"

    def implied(self) -> dict[str, Any]:
        return super().implied() | ({"order": "counting"} if self.of == 1 else {})

    def settled(self) -> Self:
        if self.of == 1 and self.order == "any":
            raise Refusal("order", N_("Every number is a multiple of 1, so choose counting up."))
        return super().settled()


def puzzle(options: MultiplesOptions) -> Puzzle:
    check_cell_count(options)
    _, of, maze = options.translate, options.of, with_ends(carve(options), options)
    assert maze.ends
    route, rng = solve(maze, *maze.ends), Rng(derived(options.seed_number, "labels"))
    if options.order == "counting":
        labels, times = counting_up(maze, route, of, rng), len(maze.grid)
        title = _("Counting by {of}")
        instructions = _("Count up from start to finish: {of}, {twice}, {thrice} and so on.")
    else:
        labels, times = in_any_order(maze, route, of, rng), TABLE[-1]
        title = _("Multiples of {of}")
        instructions = _("Follow the multiples of {of} from start to finish.")
    numbers = {"of": of, "twice": 2 * of, "thrice": 3 * of}
    box = ems(str(of * times + 20)), DIGIT_HEIGHT
    return labelled_puzzle(
        options, maze, labels, box, title.format_map(numbers), instructions.format_map(numbers)
    )


MULTIPLES = puzzle_kind(
    MultiplesOptions,
    puzzle,
    label=N_("Multiples"),
    summary=N_("Only the multiples lead out."),
    starter={"of": "7"},
    sample="of=5&size=5x4&solution=true&seed=3",
)
