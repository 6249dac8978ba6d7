"""A sheet of wide paths with no choices."""

from typing import Any

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.content.stories.story import Story
from mazesheets.i18n import length_in
from mazesheets.options.level import LEVEL, level_in_span
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.tracing.figure import RoadsFigure
from mazesheets.puzzles.tracing.lanes import PAGE_HEIGHT, PAGE_WIDTH, WIDTHS, roads
from mazesheets.puzzles.tracing.options import DOTTED, PATH, PATH_WIDTH, PATHS
from mazesheets.words import N_


def paths_sheet(options: Options) -> Puzzle:
    _, path, width = translator(options), options[PATH], WIDTHS[options[PATH_WIDTH]]
    found = roads(path, width, stream(options, "roads"))
    stories = _cast(options, len(found))
    figure = RoadsFigure(found, stories, width, options[DOTTED])
    # Such pages have few layouts or only one, so their characters tell them apart.
    is_plain = path in ("down", "circles") or options[PATH_WIDTH] == "widest"

    def facts(unit_mm: float) -> dict[str, object]:
        across = length_in(options[LANG], unit_mm * width)
        return {N_("Paths"): len(found), N_("Path width"): across}

    return Puzzle(
        figure,
        _("Follow the paths") if path == "mixed" else _(PATHS[path]),
        _("Start at the big dot. Keep your pencil on the path."),
        details=[],
        level=level_in_span(options),
        identity=tuple(stories) if is_plain else found,
        data=lambda: _data(options, figure),
        facts=facts,
        course=figure.course,
        description=_("Paths to trace, each from a character to its goal"),
    )


def _cast(options: Options, count: int) -> list[Story]:
    """Stories of animals and vehicles, no two of which share a picture."""
    chosen, shown = list[Story](), set[str]()
    names = [*GROUPS["animals"].members, *GROUPS["vehicles"].members]
    for story in map(STORIES.__getitem__, stream(options, "characters").shuffled(names)):
        if shown.isdisjoint(pictures := {story.character, story.goal}):
            chosen.append(story)
            shown |= pictures
    return chosen[:count]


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
                "curves": road.curves,
            }
            for road in figure.roads
        ],
    }
