"""What the mazes that teach have in common."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from mazesheets.collections.pack import SheetOptions
from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.draw.labelled import LabelledFigure
from mazesheets.making.walled import Puzzle
from mazesheets.options.twists import MAX_WORK, MazeOptions
from mazesheets.words import N_, Refusal

LARGEST_LEVEL_SIZE = 14, 18  # higher levels would leave no room for the labels
DIGIT_HEIGHT, LETTER_HEIGHT = 0.75, 1.2  # in ems; a letter may have an accent or a tail
LABEL_WORK = 200  # setting a label in the PDF takes as long as carving so many cells


class OneRouteOptions(SheetOptions):
    """For a puzzle that needs its start and finish, and exactly one route between them."""

    most_cells: ClassVar[int] = 10_000

    endpoints: Annotated[bool, SheetOptions.declared()["endpoints"]] = True

    def applies(self, name: str) -> bool:
        return name not in ("braid", "weave", "endpoints") and super().applies(name)

    def settled(self) -> Self:
        if self.braid:
            raise Refusal(
                "braid", N_("This kind of sheet needs one route, so it cannot have loops.")
            )
        if self.weave:
            raise Refusal("weave", N_("This kind of sheet cannot have bridges."))
        if not self.endpoints:
            raise Refusal("endpoints", N_("This kind of sheet needs its start and finish."))
        return super().settled()


class LabelledOptions(OneRouteOptions):
    smallest_cell_mm: ClassVar[int] = 4

    width: Annotated[int, MazeOptions.declared()["width"]] = 8
    height: Annotated[int, MazeOptions.declared()["height"]] = 10
    # The lesson is in the forks, and the backtracker makes few.
    algorithm: Annotated[str, MazeOptions.declared()["algorithm"]] = "hunt-and-kill"

    @property
    def work(self) -> int:
        return super().work + self.printing_work(self.cell_count)

    def printing_work(self, labels: int) -> int:
        return labels * LABEL_WORK * (2 if self.answers == "after" else 1)

    def implied(self) -> dict[str, Any]:
        preset = super().implied()
        if self.level and not (self.text or self.mask or self.rings):
            width, height = map(min, (preset["width"], preset["height"]), LARGEST_LEVEL_SIZE)
            return preset | {"width": width, "height": height}
        return preset


def check_cell_count(options: OneRouteOptions) -> None:
    if options.cell_count > options.most_cells:
        message = N_("This kind of sheet goes up to {most} cells. Make the maze smaller.")
        raise Refusal("width", message, most=options.most_cells)


def check_search(work: int) -> None:
    """For a puzzle that may carve many mazes to find one that suits it."""
    if work > MAX_WORK:
        message = N_("This would take too long. Make the maze smaller, or use another algorithm.")
        raise Refusal("algorithm", message)


def labelled_puzzle(
    options: LabelledOptions,
    maze: Maze,
    labels: Mapping[Cell, str],
    label_box: tuple[float, float],
    title: str,
    instructions: str,
) -> Puzzle:
    figure = LabelledFigure(maze, options.look, labels, label_box)
    listed = [{"cell": cell, "text": text} for cell, text in labels.items()]
    if any(end.door is None for end in figure.ends):
        legend = options.translate(
            N_("Inside the maze, a grey circle marks the start and a grey square the finish.")
        )
        instructions = f"{legend} {instructions}"
    words = options.title or title, options.instructions or instructions
    return Puzzle(options, figure, *words, more_data={"labels": listed})
