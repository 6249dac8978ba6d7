"""The three views of one maze: plain, with start and finish, and solved."""

from mazesheets.core.placement import PLACEMENTS
from mazesheets.options.edition import Revised
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.values import XY, Choice, Flag, Place
from mazesheets.words import N_, Refusal


def _end(name: str, code: int, label: str) -> Option[int | XY | None]:
    return Option(
        name,
        Place(),
        default=None,
        code=code,
        label=label,
        section=Section.ENDS,
        doc=f"The {name}: a cell's index, or `x,y` from 0 at the top left. "
        "Turns `endpoints` on by default.",
        blank=N_("Column,row"),
        # A cell that suits one maze can leave the others of a pack a route of a few steps.
        follows=("placement", "count", "to_level"),
    )


ENDPOINTS = Option(
    "endpoints",
    Flag(),
    default=False,
    code=6,
    label=N_("Start and finish"),
    section=Section.VIEW,
    doc="Show start and finish.",
)
SOLUTION = Option(
    "solution",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Solution"),
    section=Section.VIEW,
    doc="Draw the route. Implies `endpoints`.",
)
PLACEMENT = Option(
    "placement",
    Choice({name: placement.label for name, placement in PLACEMENTS.items()}),
    default="corners",
    code=7,
    label=N_("Where they stand"),
    section=Section.ENDS,
    doc="How start and finish are suggested.",
    matters=lambda options: options[ENDPOINTS],
)
START = _end("start", 8, N_("Start"))
FINISH = _end("finish", 9, N_("Finish"))
ANSWERS = Option(
    "answers",
    Choice(
        {
            "none": N_("No answers"),
            "after": N_("After the puzzles"),
            "only": N_("Answers only"),
        }
    ),
    default="none",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Answers"),
    section=Section.ANSWERS,
    doc="Answer pages in the PDF. Any but `none` implies `endpoints`.",
)


def draws_solution(options: Options) -> bool:
    return options[SOLUTION] or options[ANSWERS] != "none"


def ends_if_needed(options: Options) -> ByName:
    placed = options[START] is not None or options[FINISH] is not None
    return {"endpoints": True} if placed else _ends_for_answers(options)


def _ends_for_answers(options: Options) -> ByName:
    return {"endpoints": True} if draws_solution(options) else {}


@Revised
def forced_ends(options: Options) -> ByName:
    """Answers need their ends. Moved ends can be hidden, so that Plain does not lose them."""
    return _ends_for_answers(options)


def _check(options: Options) -> None:
    if options[START] is not None and options[START] == options[FINISH]:
        raise Refusal("finish", N_("Start and finish must be different cells."))


VIEW_GROUP = Group(
    [ENDPOINTS, SOLUTION, PLACEMENT, START, FINISH, ANSWERS],
    suggests=lambda options, _earlier: ends_if_needed(options),
    check=_check,
    forces=forced_ends,
)
