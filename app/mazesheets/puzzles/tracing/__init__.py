"""Before mazes: wide paths with no choices, for pencil control."""

from typing import Any

from babel.numbers import format_decimal

from mazesheets.content.scenes import CASTS, SCENES
from mazesheets.options.level import LEVEL, level_in_span
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.tracing.figure import RoadsFigure
from mazesheets.puzzles.tracing.lanes import PAGE_HEIGHT, PAGE_WIDTH, WIDTHS, roads
from mazesheets.puzzles.tracing.options import DOTTED, GROUPS, PATH, PATH_WIDTH, PATHS
from mazesheets.words import N_

WORK = 400  # a page counts as a maze of the usual size


def puzzle(options: Options) -> Puzzle:
    _, path, width = translator(options), options[PATH], WIDTHS[options[PATH_WIDTH]]
    found = roads(path, width, stream(options, "roads"))
    cast = stream(options, "characters").shuffled(CASTS)[: len(found)]
    figure = RoadsFigure(found, [SCENES[name] for name in cast], width, options[DOTTED])

    def facts(unit_mm: float) -> dict[str, object]:
        millimetres = format_decimal(unit_mm * width, "0.0", locale=options[LANG])
        return {N_("Paths"): len(found), N_("Path width"): f"{millimetres} mm"}

    return Puzzle(
        figure,
        _("Follow the paths") if path == "mixed" else _(PATHS[path]),
        _("Start at the big dot. Keep your pencil on the path."),
        details=[],
        level=level_in_span(options),
        identity=found,
        data=lambda: _data(options, figure),
        facts=facts,
        course=figure.course,
        description=_("Paths to trace, each from a character to its goal"),
    )


def _data(options: Options, figure: RoadsFigure) -> dict[str, Any]:
    return {
        "seed": seed_number(options),
        "level": options[LEVEL],
        "frame": [PAGE_WIDTH, PAGE_HEIGHT],
        "dotted": figure.is_dotted,
        "paths": [
            {
                "pattern": road.pattern,
                "width": figure.corridor,
                "curves": [curve for stretch in road.stretches for curve in stretch],
            }
            for road in figure.roads
        ],
    }


KIND = Kind(
    name="tracing",
    number=5,
    groups=GROUPS,
    make=puzzle,
    work=lambda options: WORK,
    sizing=None,
    label=N_("Before mazes"),
    summary=N_("Wide paths with no choices, for pencil control at ages 2 to 4."),
    sample="path=looped&dotted=false&seed=3",
)
