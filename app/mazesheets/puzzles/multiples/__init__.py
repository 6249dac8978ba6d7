"""Multiples: every cell has a number, and the multiples of one number show the way."""

from mazesheets.layout.widths import ems
from mazesheets.options.option import Option, Section
from mazesheets.options.paper import translator
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import HEIGHT, WIDTH
from mazesheets.options.values import Choice, Whole
from mazesheets.puzzles.common.carving import carve, with_ends
from mazesheets.puzzles.common.labelled import (
    DIGIT_HEIGHT,
    LABELLED_GROUPS,
    LABELLED_SIZING,
    check_cell_count,
    labelled_puzzle,
    labelled_work,
)
from mazesheets.puzzles.common.levelling import FITTED_GROUP
from mazesheets.puzzles.common.rejoining import rejoined
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.multiples.numbers import TABLE, counting_up, in_any_order
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_, Refusal

OF = Option(
    "of",
    Whole(1, 100),
    default=3,
    code=18,
    label=N_("Multiples of"),
    section=Section.MAIN,
    doc="The table to follow.",
    example="7",
)
ORDER = Option(
    "order",
    Choice({"any": N_("In any order"), "counting": N_("Counting up")}, widget="segments"),
    default="any",
    code=19,
    label=N_("Order"),
    matters=lambda options: options[OF] != 1,
    section=Section.MAIN,
    doc="The route holds the table up to 12 times in any order, or counts up. With `of=1` the "
    "default is `counting`.",
)


def _count_by_ones(options: Options, _earlier: ByName) -> ByName:
    return {"order": "counting"} if options[OF] == 1 else {}


def _check(options: Options) -> None:
    if options[OF] == 1 and options[ORDER] == "any":
        raise Refusal(
            "order", N_("Every number is a multiple of 1, so choose counting up.")
        ).remedied_by(order="counting")


def puzzle(options: Options) -> Puzzle:
    check_cell_count(options)
    _, of = translator(options), options[OF]
    laid = rejoined(options, lambda trial: with_ends(carve(trial), trial), None)
    maze, route = laid.maze, laid.route
    if options[ORDER] == "counting":
        labels, times = counting_up(options, maze, route, of), len(maze.grid)
        title = _("Counting by {of}")
        instructions = _("Count up from start to finish: {of}, {twice}, {thrice} and so on.")
    else:
        labels, times = in_any_order(options, maze, route, of), TABLE[-1]
        title = _("Multiples of {of}")
        instructions = _("Follow the multiples of {of} from start to finish.")
    numbers = {"of": of, "twice": 2 * of, "thrice": 3 * of}
    box = ems(str(of * times + 20)), DIGIT_HEIGHT
    title, instructions = title.format_map(numbers), instructions.format_map(numbers)
    return labelled_puzzle(options, laid, labels, box, title, instructions)


KIND = Kind(
    name="multiples",
    number=1,
    groups=[
        *LABELLED_GROUPS,
        FITTED_GROUP,
        Group([OF, ORDER], suggests=_count_by_ones, check=_check),
    ],
    make=puzzle,
    rises_by=(WIDTH, HEIGHT),
    most_candidates=6_000,
    work=labelled_work,
    sizing=LABELLED_SIZING,
    label=N_("Multiples"),
    summary=N_("Only the multiples show the way."),
    starter={"of": "7"},
    sample="of=5&size=5x4&solution=true&seed=3",
)
