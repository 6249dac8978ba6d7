"""The plain maze worksheet."""

from mazesheets.draw.figure import Figure
from mazesheets.layout.entry import Puzzle
from mazesheets.making.carving import carve, with_ends
from mazesheets.making.puzzle_kind import PuzzleKind, maze_groups
from mazesheets.making.walled import walled_puzzle
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.schema import Options
from mazesheets.words import N_


def puzzle(options: Options) -> Puzzle:
    _, look = translator(options), look_of(options)
    maze = with_ends(carve(options), options)
    if not maze.ends:
        instructions = _("Mark a start and a finish, then find the way between them.")
    elif look.theme:
        instructions = _(look.theme.instructions)
    else:
        instructions = _("Find the way from the dot to the star.")
    return walled_puzzle(options, Figure(maze, look), _("Maze"), instructions)


KIND = PuzzleKind(
    name="maze",
    number=0,
    path="/",
    groups=maze_groups(),
    make=puzzle,
    label=N_("Maze"),
    summary=N_("A maze worksheet, ready to print."),
    starter={"endpoints": "true", "width": "15", "height": "18"},
    sample="size=9x7&theme=rabbit&endpoints=true&seed=3",
)
