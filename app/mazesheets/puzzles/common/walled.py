"""A maze with walls as a puzzle: its footer, its figures and its JSON."""

from functools import partial
from math import dist
from statistics import median_low
from typing import Any

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grid import pair
from mazesheets.core.grids import GRIDS
from mazesheets.core.measure import dead_ends, decisions
from mazesheets.draw.bridges import DECK_SHARE
from mazesheets.draw.figure import STYLES, Figure
from mazesheets.draw.tracks import Tracks
from mazesheets.i18n import length_in
from mazesheets.layout.typeset import isolated
from mazesheets.options.carving import ALGORITHM
from mazesheets.options.level import LEVEL
from mazesheets.options.paper import LANG, translator
from mazesheets.options.schema import Options
from mazesheets.options.seed import SEED, seed_number
from mazesheets.options.shape import GRID, HEIGHT, MASK, WIDTH
from mazesheets.options.twists import DIFFICULTIES, DIFFICULTY
from mazesheets.options.view import SOLUTION
from mazesheets.puzzles.common.carving import aim_of
from mazesheets.puzzles.common.shaping import Blueprint, Shaped, shaped
from mazesheets.puzzles.course import Course, Move
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_

PENCIL_MM = 2  # narrower corridors can be printed, but the page says so


def walled_puzzle(
    options: Options,
    figure: Figure,
    title: str,
    instructions: str,
    cut: Shaped | None = None,
    /,
    **more_data: object,
) -> Puzzle:
    """`cut` is its shape, if that is not its grid. `more_data` are its own JSON fields."""
    return Puzzle(
        figure,
        title,
        instructions,
        details=[],
        identity=figure.maze.passages,
        data=lambda: _data(options, figure) | more_data,
        facts=partial(_facts, options, figure, cut),
        course=partial(course_through, figure),
        cautions=partial(_too_fine, options, figure),
    )


def _too_fine(options: Options, figure: Figure, unit_mm: float) -> list[str]:
    if round(unit_mm * figure.corridor, 1) >= PENCIL_MM:
        return []
    _ = translator(options)
    note = _(
        "Some corridors are under {least} wide, which is hard for a pencil. Larger paper, "
        "fewer to a page or a smaller maze makes them wider."
    )
    return [note.format(least=length_in(options[LANG], PENCIL_MM, "0.#"))]


def course_through(figure: Figure) -> Course:
    maze, grid = figure.maze, figure.maze.grid
    tracks = Tracks(grid, [wall for wall in grid.walls if wall.between in maze.passages])
    places, tunnels = tracks.junctions(maze), {pair(*under) for _, under in maze.crossings}
    moves = [
        Move(a, b, tracks.bends(a, b, places), DECK_SHARE if (a, b) in tunnels else 0)
        for a, b in sorted(maze.passages)
    ]
    return Course(
        places=places,
        moves=moves,
        legs=[maze.ends] if maze.ends else [],
        room=median_low(dist(grid.centres[a], grid.centres[b]) for a, b in grid.pairs()),
        line=STYLES[figure.look.style].route * figure.corridor,
    )


def recipe(options: Options) -> list[str]:
    """How the maze was made, for the footer of a sheet that is not meant for a child."""
    _, parts = translator(options), [f"{options[WIDTH]} × {options[HEIGHT]}"]
    if options.applies("algorithm"):
        parts.append(_(ALGORITHMS[options[ALGORITHM]].label))
    if options[GRID] != "square":
        parts.append(_(GRIDS[options[GRID]].label))
    if options[DIFFICULTY] != "none":
        parts.append(_(DIFFICULTIES[options[DIFFICULTY]]))
    return [*parts, _("Seed {seed}").format(seed=isolated(str(options[SEED])))]


def _stats(figure: Figure) -> dict[str, int | None]:
    maze, route = figure.maze, figure.route
    return {
        "dead_ends": len(dead_ends(maze)),
        "route_length": len(route) if route else None,
        "decisions": decisions(maze, route) if route else None,
    }


def _facts(
    options: Options, figure: Figure, cut: Shaped | None, unit_mm: float
) -> dict[str, object]:
    stats = _stats(figure)
    picture = (cut or shaped(Blueprint.of(options))) if options[MASK] else None
    corridor = length_in(options[LANG], unit_mm * figure.corridor)
    return {
        N_("Route length"): stats["route_length"],
        N_("Decisions"): stats["decisions"],
        N_("Corridors"): corridor,
        N_("Islands joined by bridges"): (picture and picture.islands_joined) or None,
        N_("Specks dropped"): (picture and picture.specks_dropped) or None,
    }


def _data(options: Options, figure: Figure) -> dict[str, Any]:
    maze, aim = figure.maze, aim_of(options)
    start, finish = maze.ends or (None, None)
    return {
        "seed": seed_number(options),
        "algorithm": options[ALGORITHM],
        "width": options[WIDTH],
        "height": options[HEIGHT],
        "level": options[LEVEL],
        "grid": options[GRID],
        "cells": maze.grid.centres,
        "passages": sorted(maze.passages),
        "crossings": [crossing._asdict() for crossing in maze.crossings],
        "start": start,
        "finish": finish,
        "solution": figure.route if options[SOLUTION] else None,
        "stats": _stats(figure),
        "target": aim.target._asdict() if aim else None,
    }
