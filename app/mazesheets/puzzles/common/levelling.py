"""Keeping a maze's level true: fitting other shapes to it, and printing the level that it has."""

from dataclasses import replace

from mazesheets.core.difficulty import Effort
from mazesheets.core.grids.polar import rings_for
from mazesheets.core.masks.likeness import least_side
from mazesheets.core.masks.outlines import OUTLINES, outline
from mazesheets.core.masks.packing import unpack
from mazesheets.core.maze import Maze
from mazesheets.options.edition import Revised
from mazesheets.options.level import EVERY_LEVEL, LEVEL, LEVELS, measured_level
from mazesheets.options.pages import COUNT, TO_LEVEL
from mazesheets.options.paper import translator
from mazesheets.options.scene import SCENE
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.shape import (
    GRID,
    MASK,
    RINGS,
    SHAPE,
    TEXT,
    is_cut,
    scale_to,
    side_for_rings,
    size_for,
    sized,
)
from mazesheets.puzzles.puzzle import Puzzle

FIRST_WINDING_LEVEL = 4  # in a smaller disc the backtracker leaves no decision to make
FIRST_SCENE_SIZE = 5, 5  # at which every scene has corridors of 15 mm on A4


@Revised
def fitted_to_level(options: Options, _earlier: ByName) -> ByName:
    """The size and algorithm at which another shape suits the level.

    An outline has fewer cells than its rectangle, an upload needs enough to be recognised, and a
    disc has a short way to its middle.
    """
    if not (number := options[LEVEL]):
        return {}
    level, is_polar = LEVELS[number], options[GRID] == "polar"
    suggested: ByName = {}
    if is_polar and number >= FIRST_WINDING_LEVEL:
        suggested["algorithm"] = "backtracker"
    if options[RINGS] or options.given & {"width", "height"}:
        return suggested
    if 0 < (options[TO_LEVEL] or 0) - number < options[COUNT] - 1:
        suggested["difficulty"] = "easy"  # a pack that rises by the page needs room to rise
    if options[SHAPE] in OUTLINES:
        bitmap = outline(options[SHAPE])
        suggested |= sized(size_for(options, bitmap, scale_to(level.width * level.height, bitmap)))
    elif picture := unpack(options[MASK] or ""):
        least = 1000 * least_side(picture) // max(picture.size)
        scale = max(scale_to(level.width * level.height, picture), least)
        suggested |= sized(size_for(options, picture, scale))
    elif options[SCENE] and number == 1:
        suggested |= sized(FIRST_SCENE_SIZE)
    elif is_polar and number < FIRST_WINDING_LEVEL and not is_cut(options):
        side = side_for_rings(rings_for(level.width, level.height) + 1)
        suggested |= sized((side, side))
    return suggested


FITTED_GROUP = Group(suggests=fitted_to_level)


def maze_levels(options: Options) -> Levels:
    """Letters need their cells whatever the level, so it no longer says an age."""
    return Levels(EVERY_LEVEL, has_ages=not options[TEXT])


def at_level(puzzle: Puzzle, options: Options, level: int | None) -> Puzzle:
    """If a level was asked for, the footer gives the `level` that the puzzle has."""
    _, asked = translator(options), options[LEVEL]
    if not (asked and level):
        return puzzle
    note = _("With these settings the puzzle is of level {level}, not {asked}.")
    is_between = options[TO_LEVEL] and abs(level - asked) == 1  # as pages of a rising pack are
    notes = [note.format(level=level, asked=asked)] if level != asked and not is_between else []
    details = [_("Level {level}").format(level=level)]
    return replace(puzzle, level=level, details=details, notes=[*puzzle.notes, *notes])


def at_measured_level(puzzle: Puzzle, options: Options, maze: Maze) -> Puzzle:
    """Letters give a long route with little choice, which no level describes."""
    if options[TEXT] or not options[LEVEL]:
        return puzzle
    effort = Effort.of(maze)
    measured = replace(puzzle, hardness=effort.hardness if effort.decisions else 0)
    return at_level(measured, options, measured_level(effort))
