"""The options that decide where the walls stand."""

from typing import Annotated

from app.maze.algorithms import ALGORITHMS
from app.maze.algorithms.growing_tree import PICKS
from app.maze.rng import hashed
from app.options.group import Group, Option
from app.options.values import Choice, Seed, Whole
from app.words import N_

SIDE = Whole(2, 500)


def _algorithms_taking(name: str) -> dict[str, list[str]]:
    return {"algorithm": [key for key, each in ALGORITHMS.items() if name in each.takes]}


class MazeOptions(Group):
    width: Annotated[int, Option(N_("Width"), SIDE, "size", "Cells across.")] = 20
    height: Annotated[int, Option(N_("Height"), SIDE, "size", "Cells down.")] = 20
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

    @property
    def seed_number(self) -> int:
        return self.seed if isinstance(self.seed, int) else hashed(str(self.seed))
