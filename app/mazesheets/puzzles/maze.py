"""The plain maze worksheet."""

from mazesheets.collections.pack import SheetOptions, puzzle_kind
from mazesheets.draw.figure import Figure
from mazesheets.making.carving import carve, with_ends
from mazesheets.making.walled import Puzzle, PuzzleOptions
from mazesheets.words import N_


def puzzle(options: PuzzleOptions) -> Puzzle:
    _, look = options.translate, options.look
    maze = with_ends(carve(options), options)
    if not maze.ends:
        instructions = _("Mark a start and a finish, then find the way between them.")
    elif look.theme:
        instructions = _(look.theme.instructions)
    else:
        instructions = _("Find the way from the dot to the star.")
    title = options.title or _("Maze")
    return Puzzle(options, Figure(maze, look), title, options.instructions or instructions)


MAZE = puzzle_kind(
    SheetOptions,
    puzzle,
    label=N_("Maze"),
    summary=N_("A maze worksheet, ready to print."),
    starter={"endpoints": "true", "width": "15", "height": "18"},
    sample="size=9x7&theme=rabbit&endpoints=true&seed=3",
)
