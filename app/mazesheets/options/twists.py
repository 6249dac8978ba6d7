"""The options that decide where the walls stand."""

from typing import Annotated, Any, Self

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.difficulty import SAMPLE_SIZE
from mazesheets.core.grids import GRIDS
from mazesheets.options.carving import CarvingOptions
from mazesheets.options.schema import Option
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

DIFFICULTIES = {"none": N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
MAX_MEASURED_CELLS = 10_000
MAX_WOVEN_CELLS = 100_000  # drawing more bridges would take a gigabyte
MAX_WORK = 3_500_000  # cells carved for one request: enough for 200 pupils at level 7
USUAL_CANDIDATES = {"none": 1, "easy": 10, "medium": 8, "hard": 12}


class MazeOptions(CarvingOptions):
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
    def carving_work(self) -> int:
        wanders = ALGORITHMS[self.algorithm].wanders
        passes = (self.bias != "none") + (self.braid > 0) + 3 * (self.weave > 0)
        carving = max(self.cell_count, wanders * max(self.width, self.height) ** 2)
        return carving + passes * self.cell_count

    @property
    def work(self) -> int:
        """Roughly how many cells are carved to find one maze."""
        return self.carving_work * USUAL_CANDIDATES[self.difficulty]

    @property
    def sample_work(self) -> int:
        """And the work done once: building the grid, and setting the difficulty's target."""
        building = 0 if self.is_rectangle else 8 * self.cell_count
        return building + (0 if self.difficulty == "none" else self.carving_work * SAMPLE_SIZE)

    def implied(self) -> dict[str, Any]:
        return super().implied() | ({} if self.difficulty == "none" else {"endpoints": True})

    def settled(self) -> Self:
        too_much = self.cell_count > MAX_MEASURED_CELLS or self.work + self.sample_work > MAX_WORK
        if self.difficulty != "none" and too_much:
            message = N_(
                "Difficulty is measured for up to {most} cells, and fewer with slow algorithms. "
                "Make the maze smaller, or choose any difficulty (none)."
            )
            raise Refusal("difficulty", message, most=MAX_MEASURED_CELLS)
        if self.weave and self.cell_count > MAX_WOVEN_CELLS:
            message = N_("Bridges go up to {most} cells. Make the maze smaller.")
            raise Refusal("weave", message, most=MAX_WOVEN_CELLS)
        return super().settled()
