"""The options of the carving itself: its algorithm, and what that takes."""

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS
from mazesheets.options.option import Option, Section
from mazesheets.options.schema import Group, Options
from mazesheets.options.shape import cell_count, is_rectangle
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Names, Phrase, Refusal


def _algorithms_taking(name: str) -> dict[str, list[str]]:
    return {"algorithm": [key for key, each in ALGORITHMS.items() if name in each.takes]}


def obstacle(options: Options, name: str) -> str | None:
    """Why that algorithm cannot carve this shape, if it cannot."""
    algorithm = ALGORITHMS[name]
    if algorithm.needs_rectangle and not is_rectangle(options):
        return N_("Needs a full rectangle of squares")
    if algorithm.most_cells and cell_count(options) > algorithm.most_cells:
        return N_("Too slow at this size")
    return None


ALGORITHM = Option(
    "algorithm",
    Choice(
        {name: algorithm.label for name, algorithm in ALGORITHMS.items()},
        widget="algorithms",
        hints={name: algorithm.feel for name, algorithm in ALGORITHMS.items()},
    ),
    default="backtracker",
    code=2,
    label=N_("Algorithm"),
    section=Section.ALGORITHM,
    doc="How the maze is carved.",
    follows=("level",),
)
PICK = Option(
    "pick",
    Choice({name: pick.label for name, pick in PICKS.items()}),
    default="mixed",
    code=3,
    label=N_("Cell to grow from"),
    section=Section.TWISTS,
    doc="How the growing tree chooses its next cell.",
    only_with=_algorithms_taking("pick"),
)
HUNT_AFTER = Option[int | None](
    "hunt_after",
    Whole(1, 250_000),
    default=None,
    code=4,
    label=N_("Hunt after this many steps"),
    section=Section.TWISTS,
    doc="Hunt-and-kill hunts after this many steps, not only when it is stuck.",
    blank=N_("Only when stuck"),
    only_with=_algorithms_taking("hunt_after"),
)
BIAS = Option(
    "bias",
    Choice(
        {
            "none": N_("Neither way"),
            "horizontal": N_("Across"),
            "vertical": N_("Up and down"),
        }
    ),
    default="none",
    code=15,
    label=N_("Passages lean"),
    section=Section.TWISTS,
    doc="Favour passages that run one way.",
    only_with={"algorithm": [key for key, each in ALGORITHMS.items() if not each.needs_rectangle]},
)


def _check(options: Options) -> None:
    if reason := obstacle(options, options[ALGORITHM]):
        others = {name: a.label for name, a in ALGORITHMS.items() if not obstacle(options, name)}
        message = N_("{reason}. These algorithms work here: {others}.")
        refusal = Refusal("algorithm", message, reason=Phrase(reason), others=Names.of(others))
        raise refusal.remedied_by(algorithm=next(iter(others)))


CARVING_GROUP = Group([ALGORITHM, PICK, HUNT_AFTER, BIAS], check=_check)
