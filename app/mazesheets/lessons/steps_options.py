"""The options of a step-by-step handout."""

from typing import Annotated, Any, ClassVar, Self

from mazesheets.options.carving import CarvingOptions
from mazesheets.options.paper import PaperOptions
from mazesheets.options.ranges import as_list, ranges
from mazesheets.options.schema import Option
from mazesheets.options.twists import MazeOptions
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


class StepsOptions(PaperOptions, CarvingOptions):
    width: Annotated[int, CarvingOptions.declared()["width"]] = 5
    height: Annotated[int, CarvingOptions.declared()["height"]] = 4
    solver: Annotated[
        str,
        Option(
            N_("Show"),
            Choice(
                {
                    "none": N_("Carving"),
                    "depth-first": N_("Solving depth-first"),
                    "breadth-first": N_("Solving breadth-first"),
                },
                widget="segments",
            ),
            "main",
            "Show this search solving the maze, instead of the carving.",
        ),
    ] = "none"
    braid: Annotated[
        int,
        Option(
            N_("Loops, %"),
            Whole(0, 100),
            "twists",
            "The share of dead ends that are opened before the maze is solved.",
            only_with={"solver": list(SOLVER_LABELS)},
        ),
    ] = 0
    steps: Annotated[
        str | None,
        Option(
            N_("Steps"),
            StepList(),
            "main",
            f"The handout's frames: `all`, or a list such as `0,1,9-12`; at most {MOST_FRAMES}. By "
            "default the telling ones. The SVG shows the last of them.",
            hint=N_("For example 0, 1, 9-12, or all."),
            blank=N_("The telling ones"),
        ),
    ] = None
    exercise: Annotated[
        bool,
        Option(
            N_("Exercise: leave frames blank, with a key"),
            Flag(),
            "main",
            "Leave some frames blank, give the choices made in them, and add a key.",
        ),
    ] = False
    per_page: Annotated[
        int, Option(N_("Frames per page"), Choice({8: "8", 12: "12"}), "pages", "Frames on a page.")
    ] = 8

    @property
    def maze(self) -> MazeOptions:
        return MazeOptions.completed(
            {name: value for name, value in self if name in MazeOptions.declared()}
        )

    def settled(self) -> Self:
        if self.width * self.height > MOST_CELLS or max(self.width, self.height) > LONGEST_SIDE:
            message = N_("Steps are shown for up to {most} cells and {side} a side, such as 10x10.")
            raise Refusal("width", message, most=MOST_CELLS, side=LONGEST_SIDE)
        return super().settled()
