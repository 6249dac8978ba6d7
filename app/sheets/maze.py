"""The plain maze worksheet."""

from functools import partial

from app.draw.figure import Figure
from app.sheets.carving import carve, with_ends
from app.sheets.kind import Kind
from app.sheets.pack import SheetOptions, pack, pack_work
from app.sheets.puzzle import Puzzle, PuzzleOptions
from app.words import N_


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
    return Puzzle("maze", options, Figure(maze, look), title, options.instructions or instructions)


MAZE = Kind(
    name="maze",
    path="/",
    label=N_("Maze"),
    summary=N_("A maze worksheet, ready to print."),
    options=SheetOptions,
    starter={"endpoints": "true", "width": "15", "height": "18"},
    work=pack_work,
    document=partial(pack, puzzle),
    data=lambda options: puzzle(options).data(),
    picture=lambda options: puzzle(options).alone(),
)
