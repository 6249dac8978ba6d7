"""The three views of one maze: plain, with start and finish, and solved."""

from typing import Annotated, Any, Self

from mazesheets.core.placement import PLACEMENTS
from mazesheets.options.schema import Group, Option
from mazesheets.options.values import XY, Choice, Flag, Place
from mazesheets.words import N_


def _end(label: str, doc: str) -> Option:
    return Option(
        label,
        Place(),
        "ends",
        f"{doc}: a cell's index, or `x,y` from 0 at the top left. Implies `endpoints`.",
        blank=N_("Column,row"),
        follows=("width", "height", "grid", "rings", "shape", "text", "mask", "logo", "placement"),
    )


class ViewOptions(Group):
    endpoints: Annotated[
        bool, Option(N_("Start and finish"), Flag(), "view", "Show start and finish.")
    ] = False
    solution: Annotated[
        bool, Option(N_("Solution"), Flag(), "view", "Draw the route. Implies `endpoints`.")
    ] = False
    placement: Annotated[
        str,
        Option(
            N_("Suggest"),
            Choice({name: placement.label for name, placement in PLACEMENTS.items()}),
            "ends",
            "How start and finish are suggested.",
        ),
    ] = "corners"
    start: Annotated[int | XY | None, _end(N_("Start"), "The start")] = None
    finish: Annotated[int | XY | None, _end(N_("Finish"), "The finish")] = None
    answers: Annotated[
        str,
        Option(
            N_("Answers"),
            Choice(
                {
                    "none": N_("No answers"),
                    "after": N_("After the puzzles"),
                    "only": N_("Answers only"),
                }
            ),
            "pages",
            "Answer pages in the PDF. Any but `none` implies `endpoints`.",
        ),
    ] = "none"

    @property
    def needs_endpoints(self) -> bool:
        chosen = self.start is not None or self.finish is not None
        return chosen or self.solution or self.answers != "none"

    def implied(self) -> dict[str, Any]:
        return super().implied() | ({"endpoints": True} if self.needs_endpoints else {})

    def settled(self) -> Self:
        options = super().settled()
        return options.but(endpoints=True) if self.needs_endpoints else options
