"""The plain maze worksheet."""

from dataclasses import replace

from mazesheets.content.stories import STORIES
from mazesheets.core.maze import Maze
from mazesheets.core.mislead import misleading
from mazesheets.draw.figure import Figure
from mazesheets.draw.scene import SceneFigure
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, with_levels
from mazesheets.options.look import THEME, look_of
from mazesheets.options.paper import translator
from mazesheets.options.scene import SCENE, SCENE_DECK, SCENE_GROUP, scene_of
from mazesheets.options.schema import Options
from mazesheets.options.shape import HEIGHT, TEXT, WIDTH
from mazesheets.options.twists import BRAID, WEAVE
from mazesheets.puzzles.common.carving import carve, with_ends
from mazesheets.puzzles.common.levelling import FITTED_GROUP, at_measured_level, maze_levels
from mazesheets.puzzles.common.shaping import Blueprint, shaped
from mazesheets.puzzles.common.walled import recipe, walled_puzzle
from mazesheets.puzzles.kind import Kind, maze_groups
from mazesheets.puzzles.puzzle import Puzzle
from mazesheets.words import N_

FIRST_MISLEADING_LEVEL = 6


@Revised
def is_misleading(options: Options) -> bool:
    """Loops, bridges, letters and scenes are left as they are carved."""
    is_high = (options[LEVEL] or 0) >= FIRST_MISLEADING_LEVEL
    return is_high and not (options[BRAID] or options[WEAVE] or options[TEXT] or options[SCENE])


def puzzle(options: Options) -> Puzzle:
    maze = measured = with_ends(carved := carve(options), options)
    if is_misleading(options):  # levels and difficulties are told apart before this
        maze = with_ends(misleading(carved), options)
    made = _in_scene(options, maze, name) if (name := options[SCENE]) else _plain(options, maze)
    return at_measured_level(made, options, measured)


def _plain(options: Options, maze: Maze) -> Puzzle:
    _, figure = translator(options), Figure(maze, look_of(options))
    if maze.ends and (story := STORIES.get(options[THEME])):
        return walled_puzzle(options, figure, _(story.title), _(story.sentence))
    plain = walled_puzzle(options, figure, _("Maze"), _(_task(maze, None)))
    return plain if options[LEVEL] else replace(plain, details=recipe(options))


def _in_scene(options: Options, maze: Maze, name: str) -> Puzzle:
    _, scene = translator(options), scene_of(options)
    clipped = shaped(Blueprint.of(options)).clipped
    assert clipped
    figure = SceneFigure(maze, look_of(options), scene, clipped)
    task = _task(maze, scene.story if figure.has_characters else None)
    return walled_puzzle(options, figure, _(scene.title), _(task), scene=name)


def _task(maze: Maze, story: str | None) -> str:
    if not maze.ends:
        return N_("Mark a start and a finish, then find the way between them.")
    return story or N_("Find the way from the dot to the star.")


KIND = Kind(
    name="maze",
    number=0,
    path="/",
    groups=[*maze_groups(), SCENE_GROUP, FITTED_GROUP, with_levels(maze_levels)],
    varied=SCENE_DECK.dealt,
    make=puzzle,
    rises_by=(WIDTH, HEIGHT),
    label=N_("Maze"),
    summary=N_("A maze worksheet, ready to print."),
    starter={"level": "2", "scene": "animals"},
    sample="size=9x7&theme=rabbit&endpoints=true&seed=3",
)
