"""Winding roads from a character to its goal, among pictures to colour."""

from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from mazesheets.content.stories import STORIES
from mazesheets.content.stories.things import COUNTING as COUNTING_TASKS
from mazesheets.core.grid import Point, pair
from mazesheets.i18n import length_in
from mazesheets.options.level import LEVEL
from mazesheets.options.look import look_of
from mazesheets.options.pages import PER_PAGE
from mazesheets.options.paper import LANG, ORIENTATION, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import seed_number, stream
from mazesheets.options.story import STORY, STORY_DECK
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.levelling import at_level
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.puzzles.roads import laying
from mazesheets.puzzles.roads.land import PITCH
from mazesheets.puzzles.roads.options import (
    BRIDGES,
    COUNTING,
    FORKS,
    GROUPS,
    level_of,
    pitch_for,
)
from mazesheets.puzzles.roads.things import scattered
from mazesheets.words import N_

if TYPE_CHECKING:
    from mazesheets.puzzles.roads.figure import RoadsFigure


def puzzle(options: Options) -> Puzzle:
    # These need numpy, and the server's own process needs only this kind's options.
    from mazesheets.puzzles.roads.figure import RoadsFigure
    from mazesheets.puzzles.roads.winding import wound

    _, story, forks = translator(options), STORIES[options[STORY] or ""], options[FORKS]
    network = laying.network(forks, pitch_for(forks), options[BRIDGES], stream(options, "roads"))
    figure = RoadsFigure(
        network,
        cache(partial(wound, network)),
        story,
        look_of(options),
        things=scattered(network, stream(options, "things")) if options[COUNTING] else (),
        scenery=stream(options, "scenery").shuffled(story.scenery),
    )
    counting = [_(COUNTING_TASKS[story.thing])] if options[COUNTING] else []
    bridges = [_("You can go under bridges.")] if options[BRIDGES] else []
    made = Puzzle(
        figure,
        _(story.title),
        " ".join([_(story.sentence), *counting, *bridges]),
        details=[],
        identity=tuple(network.land.plots[plot] for plot in network.roads[0]),
        data=partial(_data, options, figure),
        facts=partial(_facts, options, figure),
        course=figure.course,
        refit=replace(figure, is_turned=_lies_across(options)).refit,
        # Puzzles that share a page share this sentence, so it names no thing.
        essentials=_("Count the things on the way.") if counting else "",
    )
    return at_level(made, options, level_of(forks))


def _lies_across(options: Options) -> bool:
    """The options decide this and not the space, so that a key lies as its puzzle does."""
    return options[ORIENTATION] == "landscape" and options[PER_PAGE] == 1


def _facts(options: Options, figure: "RoadsFigure", unit_mm: float) -> dict[str, object]:
    width = length_in(options[LANG], unit_mm * figure.corridor)
    return {
        N_("Forks"): figure.network.forks,
        N_("Bridges"): len(figure.network.tunnels) or None,
        N_("Road width"): width,
    }


def _data(options: Options, figure: "RoadsFigure") -> dict[str, Any]:
    network, course = figure.network, figure.course()
    cells, plots, route = network.cells, network.land.plots, network.cells_along(network.roads[0])
    lines = ([course.places[m.tail], *m.bends, course.places[m.head]] for m in course.moves)
    return {
        "seed": seed_number(options),
        "level": options[LEVEL],
        "story": options[STORY],
        "cells": [(plots[plot].x / PITCH, plots[plot].y / PITCH) for plot in cells],
        "passages": network.passages,
        "lines": [list(map(_rounded, line)) for line in lines],
        "road_width": figure.corridor,
        "crossings": [
            {"cell": cells[plot], "under": pair(cells[a], cells[b])}
            for plot, (a, b) in sorted(network.tunnels.items())
        ],
        "start": route[0],
        "finish": route[-1],
        "things": sorted(cells[plot] for plot in figure.things),
        "solution": route if options[SOLUTION] else None,
        "collected": figure.collected if options[SOLUTION] and figure.things else None,
        "stats": {
            "dead_ends": len(network.roads) - 1,
            "route_length": len(route),
            "decisions": network.forks,
        },
    }


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


KIND = Kind(
    name="roads",
    number=8,
    groups=GROUPS,
    make=puzzle,
    varied=STORY_DECK.dealt,
    work=lambda options: 12_000 + 100 * options[FORKS] ** 2,
    rises_by=[FORKS],
    sizing=None,
    label=N_("Winding roads"),
    summary=N_("A story, wide roads and pictures to colour."),
    starter={"level": "2", "story": "animals"},
    sample="level=1&story=rabbit&seed=3",
)
