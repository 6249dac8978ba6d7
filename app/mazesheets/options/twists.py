"""What is asked of a carved maze: a difficulty, loops and bridges; and what that costs."""

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.difficulty import SAMPLE_SIZE
from mazesheets.core.grids import GRIDS
from mazesheets.options.carving import ALGORITHM, BIAS
from mazesheets.options.option import Option, Section
from mazesheets.options.scene import SCENE, WITHOUT_SCENE
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import cell_count, is_rectangle, size_of
from mazesheets.options.values import Choice, Whole
from mazesheets.words import N_, Refusal

DIFFICULTIES = {"none": N_("Any"), "easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}
MAX_MEASURED_CELLS = 10_000
MAX_WOVEN_CELLS = 100_000  # drawing more bridges would take a gigabyte
MAX_WORK = 3_500_000  # cells carved for one request: enough for 200 pupils at level 7
CLIPPING_WORK = 40_000  # fitting even a few cells to a scene takes as long as carving so many
USUAL_CANDIDATES = {"none": 1, "easy": 10, "medium": 8, "hard": 12}


DIFFICULTY = Option(
    "difficulty",
    Choice(DIFFICULTIES, widget="segments"),
    default="none",
    code=5,
    label=N_("Difficulty at this size"),
    section=Section.DIFFICULTY,
    doc="Aims route length and decisions at a target for this size and algorithm, for up to "
    f"{MAX_MEASURED_CELLS:,} cells. Implies `endpoints`.",
    follows=("level",),
)
BRAID = Option(
    "braid",
    Whole(0, 100),
    default=0,
    code=16,
    label=N_("Loops, %"),
    section=Section.TWISTS,
    doc="The share of dead ends that are opened. The solution is then the shortest route.",
)
WEAVE = Option(
    "weave",
    Whole(0, 100),
    default=0,
    code=17,
    label=N_("Bridges, %"),
    section=Section.TWISTS,
    doc="The density of crossings, where one passage runs over another.",
    only_with={"grid": [name for name, grid in GRIDS.items() if grid.has_columns]} | WITHOUT_SCENE,
)


def carving_work(options: Options) -> int:
    """Roughly what it costs to carve one maze, in cells."""
    wanders, cells = ALGORITHMS[options[ALGORITHM]].wanders, cell_count(options)
    passes = (options[BIAS] != "none") + (options[BRAID] > 0) + 3 * (options[WEAVE] > 0)
    return max(cells, wanders * max(size_of(options)) ** 2) + passes * cells


def maze_work(options: Options) -> int:
    """The same for all the candidates that are carved to find one of the difficulty."""
    return carving_work(options) * USUAL_CANDIDATES[options[DIFFICULTY]]


def setup_work(options: Options) -> int:
    """What a pack's mazes share: building the grid, and setting the difficulty's target."""
    building = 0 if is_rectangle(options) else 8 * cell_count(options)
    building += CLIPPING_WORK if options[SCENE] else 0
    return building + (0 if options[DIFFICULTY] == "none" else carving_work(options) * SAMPLE_SIZE)


def _for_difficulty(options: Options, earlier: ByName) -> ByName:
    """One that was chosen needs start and finish. A level's gives way in too large a maze."""
    suggested = options.following(earlier)
    ends = {} if options[DIFFICULTY] == "none" else {"endpoints": True}
    return ends | ({"difficulty": "none"} if _is_too_much_to_measure(suggested) else {})


def _is_too_much_to_measure(options: Options) -> bool:
    work = maze_work(options) + setup_work(options)
    too_much = cell_count(options) > MAX_MEASURED_CELLS or work > MAX_WORK
    return options[DIFFICULTY] != "none" and too_much


def _check(options: Options) -> None:
    if _is_too_much_to_measure(options):
        message = N_(
            "Difficulty is measured for up to {most} cells, and fewer with slow algorithms. "
            "Make the maze smaller, or choose any difficulty (none)."
        )
        raise Refusal("difficulty", message, most=MAX_MEASURED_CELLS).remedied_by(difficulty="none")
    if options[WEAVE] and cell_count(options) > MAX_WOVEN_CELLS:
        message = N_("Bridges go up to {most} cells. Make the maze smaller.")
        raise Refusal("weave", message, most=MAX_WOVEN_CELLS).remedied_by(weave=None)


TWISTS_GROUP = Group([DIFFICULTY, BRAID, WEAVE], suggests=_for_difficulty, check=_check)
