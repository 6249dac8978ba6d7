"""The options that decide where the walls stand."""

from typing import Annotated, Any, Self

from app.maze.algorithms import ALGORITHMS
from app.maze.algorithms.growing_tree import PICKS
from app.maze.difficulty import SAMPLE_SIZE
from app.maze.grids import GRIDS
from app.maze.rng import hashed
from app.options.group import Option
from app.options.shape import ShapeOptions
from app.options.values import Choice, Seed, Whole
from app.words import N_, Phrase, Refusal

DIFFICULTIES = {"none": N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
MAX_MEASURED_CELLS = 10_000
MAX_WORK = 5_000_000  # cells carved for one request, well inside a job's time limit
USUAL_CANDIDATES = {"none": 1, "easy": 10, "medium": 8, "hard": 12}


def _algorithms_taking(name: str) -> dict[str, list[str]]:
    return {"algorithm": [key for key, each in ALGORITHMS.items() if name in each.takes]}


def _obstacle(options: "MazeOptions", name: str) -> str | None:
    algorithm = ALGORITHMS[name]
    if algorithm.needs_rectangle and not options.is_rectangle:
        return N_("Needs a full rectangle of squares")
    if algorithm.most_cells and options.cell_count > algorithm.most_cells:
        return N_("Too slow at this size")
    return None


class MazeOptions(ShapeOptions):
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
    difficulty: Annotated[
        str,
        Option(
            N_("Difficulty at this size"),
            Choice(DIFFICULTIES, widget="segments"),
            "difficulty",
            "Aims route length and decisions at a target for this size and algorithm, for up to "
            f"{MAX_MEASURED_CELLS:,} cells. Implies `endpoints`.",
            follows=("level",),
        ),
    ] = "none"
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
            obstacle=_obstacle,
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
    braid: Annotated[
        int,
        Option(
            N_("Loops, %"),
            Whole(0, 100),
            "twists",
            "The share of dead ends that are opened. The solution is then the shortest route.",
        ),
    ] = 0
    weave: Annotated[
        int,
        Option(
            N_("Bridges, %"),
            Whole(0, 100),
            "twists",
            "The density of crossings, where one passage runs over another.",
            only_with={"grid": [name for name, grid in GRIDS.items() if grid.has_columns]},
        ),
    ] = 0

    @property
    def seed_number(self) -> int:
        return self.seed if isinstance(self.seed, int) else hashed(str(self.seed))

    @property
    def _carving_work(self) -> int:
        wanders = ALGORITHMS[self.algorithm].wanders
        passes = (self.bias != "none") + (self.braid > 0) + 3 * (self.weave > 0)
        carving = max(self.cell_count, wanders * max(self.width, self.height) ** 2)
        return carving + passes * self.cell_count

    @property
    def work(self) -> int:
        """Roughly how many cells are carved to find one maze."""
        return self._carving_work * USUAL_CANDIDATES[self.difficulty]

    @property
    def sample_work(self) -> int:
        """And the work done once: building the grid, and setting the difficulty's target."""
        building = 0 if self.is_rectangle else 8 * self.cell_count
        return building + (0 if self.difficulty == "none" else self._carving_work * SAMPLE_SIZE)

    def implied(self) -> dict[str, Any]:
        return super().implied() | ({} if self.difficulty == "none" else {"endpoints": True})

    def settled(self) -> Self:
        if obstacle := _obstacle(self, self.algorithm):
            others = ", ".join(name for name in ALGORITHMS if not _obstacle(self, name))
            message = N_("{reason}. These algorithms work here: {others}.")
            raise Refusal("algorithm", message, reason=Phrase(obstacle), others=others)
        too_much = self.cell_count > MAX_MEASURED_CELLS or self.work + self.sample_work > MAX_WORK
        if self.difficulty != "none" and too_much:
            message = N_(
                "Difficulty is measured for up to {most} cells, and fewer with slow algorithms. "
                "Make the maze smaller, or choose any difficulty (none)."
            )
            raise Refusal("difficulty", message, most=MAX_MEASURED_CELLS)
        return super().settled()
