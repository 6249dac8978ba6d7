"""What the mazes with a label in their cells have in common."""

from collections.abc import Mapping
from dataclasses import replace
from math import isqrt

from mazesheets.core.difficulty import Effort
from mazesheets.core.grid import Cell
from mazesheets.core.measure import decisions
from mazesheets.draw.labelled import LabelledFigure
from mazesheets.options.advice import Misfit, resetting
from mazesheets.options.carving import ALGORITHM
from mazesheets.options.level import EVERY_LEVEL, LEVEL, LEVELS, with_levels
from mazesheets.options.look import look_of
from mazesheets.options.paper import translator
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.seed import stream
from mazesheets.options.shape import (
    HEIGHT,
    MASK,
    RINGS,
    TEXT,
    WIDTH,
    cell_count,
    rings_within,
    sized,
)
from mazesheets.options.story import FRAME_GROUP
from mazesheets.options.twists import BRAID, DIFFICULTY, MAX_WORK, WEAVE, maze_work
from mazesheets.options.view import ANSWERS, ENDPOINTS
from mazesheets.puzzles.common.check import diamonds_for
from mazesheets.puzzles.common.levelling import at_measured_level
from mazesheets.puzzles.common.rejoining import Rejoined
from mazesheets.puzzles.common.sizing import Sizing
from mazesheets.puzzles.common.walled import walled_puzzle
from mazesheets.puzzles.kind import maze_groups
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_

LABELLED_LEVELS = range(1, 5)  # higher ones would leave no room for the labels
DIGIT_HEIGHT, LETTER_HEIGHT = 0.75, 1.2  # in ems; a letter may have an accent or a tail
LABEL_WORK = 10  # setting a label in the PDF takes as long as carving so many cells
MOST_CELLS = 10_000
_MARKERS_INSIDE: dict[tuple[str, ...], str] = {
    ("start",): N_("A grey circle marks the start."),
    ("finish",): N_("A grey square marks the finish."),
    ("start", "finish"): N_(
        "Inside the maze, a grey circle marks the start and a grey square the finish."
    ),
}

ONE_ROUTE_GROUP = Group(
    defaults={ENDPOINTS: True},
    cannot={
        BRAID: N_("This kind of sheet needs one route, so it cannot have loops."),
        WEAVE: N_("This kind of sheet cannot have bridges."),
        ENDPOINTS: N_("This kind of sheet needs its start and finish."),
    },
)


def labelled_levels(options: Options) -> Levels:
    """The table, words or sums are the teacher's, and they decide the age."""
    return Levels(EVERY_LEVEL if _sets_own_size(options) else LABELLED_LEVELS, has_ages=False)


def _sets_own_size(options: Options) -> bool:
    return bool(options[TEXT] or options[MASK] or options[RINGS])


def _room_for_labels(options: Options, earlier: ByName) -> ByName:
    if not options[LEVEL] or _sets_own_size(options):
        return {}
    largest = LEVELS[LABELLED_LEVELS[-1]]
    return sized(map(min, (earlier["width"], earlier["height"]), (largest.width, largest.height)))


_REFERENCE = Group(
    redeclares=[
        replace(
            LEVEL,
            doc="A preset of size and look, which other parameters override. One above "
            f"{LABELLED_LEVELS[-1]} is read as that, unless `text`, `mask`, `rings` or a quiz's "
            "`topic` is given.",
        ),
        replace(WIDTH, doc=f"Cells across. The maze has at most {MOST_CELLS:,}."),
    ],
    bounds={"rings": rings_within(isqrt(MOST_CELLS))},
)
LABELLED_GROUPS = [
    *maze_groups(),
    ONE_ROUTE_GROUP,
    # The lesson is in the forks, and the backtracker makes few.
    Group(defaults={WIDTH: 8, HEIGHT: 10, ALGORITHM: "hunt-and-kill"}, suggests=_room_for_labels),
    _REFERENCE,
    with_levels(labelled_levels),
    FRAME_GROUP,
]
LABELLED_SIZING = Sizing(smallest_cell_mm=4)


def labelled_work(options: Options) -> int:
    return maze_work(options) + printing_work(options, cell_count(options))


def printing_work(options: Options, labels: int) -> int:
    return labels * LABEL_WORK * (2 if options[ANSWERS] == "after" else 1)


def check_cell_count(options: Options, most: int = MOST_CELLS) -> None:
    if cell_count(options) > most:
        raise Misfit("width", N_("This kind of sheet goes up to {most} cells."), most=most)


def check_search(options: Options, work: int) -> None:
    """For a puzzle that may carve many mazes to find one that suits it."""
    if work > MAX_WORK:
        refusal = Misfit("algorithm", N_("This would take too long."))
        raise refusal.mended_by(resetting(options, ALGORITHM, DIFFICULTY))


def labelled_puzzle(
    options: Options,
    laid: Rejoined,
    labels: Mapping[Cell, str],
    label_box: tuple[float, float],
    title: str,
    instructions: str,
) -> Puzzle:
    carved, maze, route = laid
    diamonds = diamonds_for(maze, route, (), stream(options, "check"))
    figure = LabelledFigure(maze, look_of(options), labels, label_box, route, diamonds)
    listed = [{"cell": cell, "text": text} for cell, text in labels.items()]
    if inside := tuple(end.role for end in figure.ends if end.door is None):
        instructions = f"{translator(options)(_MARKERS_INSIDE[inside])} {instructions}"
    made = checked_puzzle(options, figure, title, instructions, labels=listed)
    made = at_measured_level(made, options, carved)
    if made.hardness:  # a rising pack counts the forks that the pupil meets
        made = replace(made, hardness=Effort(len(route), decisions(maze, route)).hardness)
    return replace(made, course=lambda: replace(made.course(), labels=labels, route=route))


def checked_puzzle(
    options: Options, figure: LabelledFigure, title: str, instructions: str, **more_data: object
) -> Puzzle:
    _, made = translator(options), walled_puzzle(options, figure, title, instructions, **more_data)
    if not (diamonds := figure.diamonds):
        return made
    how = _("The box says how many diamonds to pass.")
    return replace(
        made,
        instructions=f"{instructions} {how}",
        data=lambda: made.data() | {"diamonds": sorted(diamonds()), "check": figure.total},
    )
