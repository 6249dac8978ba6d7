"""The plain maze worksheet."""

from app.draw.figure import Figure
from app.sheets.carving import carve, with_ends
from app.sheets.density import check_density
from app.sheets.kind import Kind
from app.sheets.page import Document, Fact
from app.sheets.puzzle import Puzzle, PuzzleOptions
from app.sheets.worksheet import answer_surround, best_paper, page, puzzle_surround
from app.words import N_


def puzzle(options: PuzzleOptions) -> Puzzle:
    _ = options.translate
    maze = with_ends(carve(options), options)
    if maze.ends:
        instructions = _("Find the way from the dot to the star.")
    else:
        instructions = _("Mark a start and a finish, then find the way between them.")
    return Puzzle(
        options, Figure(maze), options.title or _("Maze"), options.instructions or instructions
    )


def document(options: PuzzleOptions) -> Document:
    check_density(options, lambda trial: best_paper(puzzle(trial))[1])
    one = puzzle(options)
    size, corridor_mm = best_paper(one)
    pages = []
    if options.answers != "only":
        pages.append(page(one, puzzle_surround(one, size), options.solution))
    if options.answers != "none":
        pages.append(page(one, answer_surround(one, size), solved=True))
    facts = [Fact(N_("Corridors"), f"{corridor_mm:.1f} mm")]
    return Document(one.title, options.lang, size, pages, facts)


MAZE = Kind(
    name="maze",
    path="/",
    label=N_("Maze"),
    summary=N_("A maze worksheet, ready to print."),
    options=PuzzleOptions,
    starter={"endpoints": "true", "width": "15", "height": "18"},
    work=lambda options: options.width * options.height,
    document=document,
    data=lambda options: puzzle(options).data(),
    picture=lambda options: puzzle(options).alone(),
)
