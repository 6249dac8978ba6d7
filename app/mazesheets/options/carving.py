"""The options of the carving itself: its seed, its algorithm, and what that takes."""

from typing import Annotated, Self

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.algorithms.growing_tree import PICKS
from mazesheets.core.rng import hashed
from mazesheets.options.schema import Option
from mazesheets.options.shape import ShapeOptions
from mazesheets.options.values import Choice, Seed, Whole
from mazesheets.words import N_, Phrase, Refusal


def _algorithms_taking(name: str) -> dict[str, list[str]]:
    return {"algorithm": [key for key, each in ALGORITHMS.items() if name in each.takes]}


def obstacle(options: ShapeOptions, name: str) -> str | None:
    """Why that algorithm cannot carve this shape, if it cannot."""
    algorithm = ALGORITHMS[name]
    if algorithm.needs_rectangle and not options.is_rectangle:
        return N_("Needs a full rectangle of squares")
    if algorithm.most_cells and options.cell_count > algorithm.most_cells:
        return N_("Too slow at this size")
    return None


class CarvingOptions(ShapeOptions):
    seed: Annotated[
        int | str | None,
        Option(
            N_("Seed"),
            Seed(64),
            "size",
            "A number up to 2^53-1, or any text. The same seed always gives the same maze.",
            example="3",
        ),
    ] = None
    algorithm: Annotated[
        str,
        Option(
            N_("Algorithm"),
            Choice(
                {name: algorithm.label for name, algorithm in ALGORITHMS.items()},
                widget="cards",
                hints={name: algorithm.feel for name, algorithm in ALGORITHMS.items()},
            ),
            "algorithm",
            "How the maze is carved.",
            obstacle=obstacle,
            follows=("level",),
        ),
    ] = "backtracker"
    pick: Annotated[
        str,
        Option(
            N_("Cell to grow from"),
            Choice({name: pick.label for name, pick in PICKS.items()}),
            "algorithm",
            "How the growing tree chooses its next cell.",
            only_with=_algorithms_taking("pick"),
        ),
    ] = "mixed"
    hunt_after: Annotated[
        int | None,
        Option(
            N_("Hunt after this many steps"),
            Whole(1, 250_000),
            "algorithm",
            "Hunt-and-kill hunts after this many steps, not only when it is stuck.",
            blank=N_("Only when stuck"),
            only_with=_algorithms_taking("hunt_after"),
        ),
    ] = None
    bias: Annotated[
        str,
        Option(
            N_("Passages lean"),
            Choice(
                {
                    "none": N_("Neither way"),
                    "horizontal": N_("Across"),
                    "vertical": N_("Up and down"),
                }
            ),
            "twists",
            "Favour passages that run one way.",
            only_with={
                "algorithm": [key for key, each in ALGORITHMS.items() if not each.needs_rectangle]
            },
        ),
    ] = "none"

    @property
    def seed_number(self) -> int:
        return self.seed if isinstance(self.seed, int) else hashed(str(self.seed))

    def settled(self) -> Self:
        if reason := obstacle(self, self.algorithm):
            others = ", ".join(name for name in ALGORITHMS if not obstacle(self, name))
            message = N_("{reason}. These algorithms work here: {others}.")
            raise Refusal("algorithm", message, reason=Phrase(reason), others=others)
        return super().settled()
