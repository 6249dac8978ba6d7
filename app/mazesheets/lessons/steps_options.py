"""The options of a step-by-step handout."""

from dataclasses import replace
from math import isqrt
from typing import Any, ClassVar

from mazesheets.options.carving import CARVING_GROUP
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.ranges import as_list, ranges
from mazesheets.options.schema import Group
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.shape import HEIGHT, SIDE, WIDTH, rings_within, shape_group
from mazesheets.options.values import Choice, Flag, Whole
from mazesheets.words import N_, Refusal

MOST_CELLS = 100
LONGEST_SIDE = 20
MOST_STEPS = 10_000
MOST_FRAMES = 240
SOLVER_LABELS = {
    "depth-first": N_("Depth-first search"),
    "breadth-first": N_("Breadth-first search"),
}


class StepList:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str | None:
        if text.lower() == "telling":
            return None
        if text.lower() in ("all", "*"):
            return "all"
        spans = ranges(text) if len(text) <= 1000 else None
        if spans is None:
            raise Refusal(name, N_("List steps such as 0, 1, 9-12, or write all."))
        return as_list(spans)

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^(all|telling|[0-9]+(-[0-9]+)?(,[0-9]+(-[0-9]+)?)*)$"}


SOLVER = Option(
    "solver",
    Choice(
        {
            "none": N_("Carving"),
            "depth-first": N_("Solving depth-first"),
            "breadth-first": N_("Solving breadth-first"),
        },
        widget="segments",
    ),
    default="none",
    code=Uncoded.NO_PUZZLE,
    label=N_("Show"),
    section=Section.MAIN,
    doc="Show this search solving the maze, instead of the carving.",
)
SOLVER_BRAID = Option(
    "braid",
    Whole(0, 100),
    default=0,
    code=Uncoded.NO_PUZZLE,
    label=N_("Loops, %"),
    section=Section.TWISTS,
    doc="The share of dead ends that are opened before the maze is solved.",
    only_with={"solver": list(SOLVER_LABELS)},
)
STEPS = Option[str | None](
    "steps",
    StepList(),
    default=None,
    code=Uncoded.NO_PUZZLE,
    label=N_("Steps"),
    section=Section.MAIN,
    doc=f"The handout's frames: `all`, or a list such as `0,1,9-12`; at most {MOST_FRAMES}. By "
    "default the main ones. The SVG shows the last of them.",
    hint=N_("For example 0, 1, 9-12, or all."),
    blank=N_("The main steps"),
)
EXERCISE = Option(
    "exercise",
    Flag(),
    default=False,
    code=Uncoded.NO_PUZZLE,
    label=N_("Exercise: leave frames blank, with a key"),
    section=Section.MAIN,
    doc="Leave some frames blank, give the choices made in them, and add a key.",
)
FRAMES_PER_PAGE = Option(
    "per_page",
    Choice({8: "8", 12: "12"}),
    default=8,
    code=Uncoded.NO_PUZZLE,
    label=N_("Frames per page"),
    section=Section.PAGES,
    doc="Frames on a page.",
)


_SIDES = range(SIDE.least, LONGEST_SIDE + 1)
_STEPS_GROUP = Group(
    [SOLVER, SOLVER_BRAID, STEPS, EXERCISE, FRAMES_PER_PAGE],
    defaults={WIDTH: 5, HEIGHT: 4},
    redeclares=[replace(WIDTH, doc=f"Cells across. The maze has at most {MOST_CELLS}.")],
    bounds={"width": _SIDES, "height": _SIDES, "rings": rings_within(isqrt(MOST_CELLS))},
)
STEPS_GROUPS = [shape_group(), SEED_GROUP, CARVING_GROUP, PAPER_GROUP, _STEPS_GROUP]
