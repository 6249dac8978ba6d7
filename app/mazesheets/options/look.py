"""How a maze is drawn. None of this moves a wall."""

from collections.abc import Sequence

from mazesheets.content.stories import GROUPS, STORIES
from mazesheets.draw.colours import grey, solution_shades, wall_shade
from mazesheets.draw.look import WALL_WEIGHTS, Look, Theme
from mazesheets.options.colour import Colour
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.scene import SCENE, WITHOUT_SCENE
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import stream
from mazesheets.options.story import framing_story
from mazesheets.options.twists import WEAVE
from mazesheets.options.values import Choice, Flag, Whole
from mazesheets.options.view import ENDPOINTS, draws_solution
from mazesheets.words import N_, Refusal

# As greys from 0 to 255, since sheets are copied in black and white.
_DARK = Colour(palest=135)
_PALE = Colour(palest=225)
LARGE_POINTS = 16
PNG_SIDE = Whole(100, 4000)
COLOUR_HINT = N_("A name such as blue, green, red or purple, or a code such as #1a4fa0.")


THEME = Option(
    "theme",
    Choice({"none": N_("Dot and star")} | {key: each.title for key, each in STORIES.items()}),
    default="none",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Pictures at start and finish"),
    section=Section.LOOK,
    doc="A story: pictures for start and finish, with words to match. In a pack, a level's "
    "own gives way to another on each later sheet.",
    only_with=WITHOUT_SCENE,
    matters=lambda options: options[ENDPOINTS],
    follows=("level",),
)
WALLS = Option(
    "walls",
    Choice({"thin": N_("Thin"), "medium": N_("Normal"), "thick": N_("Thick")}),
    default="medium",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Walls"),
    section=Section.LOOK,
    doc="The walls' thickness.",
    follows=("level",),
)
STYLE = Option(
    "style",
    Choice({"walls": N_("Thin walls"), "corridors": N_("Rounded corridors")}),
    default="walls",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Style"),
    section=Section.LOOK,
    doc="How passages are drawn. With `weave` the default is `corridors`.",
)
WALL_COLOUR = Option(
    "wall_colour",
    _DARK,
    default="black",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Wall colour"),
    section=Section.LOOK,
    doc=f"The walls' colour. {_DARK.doc}",
    hint=COLOUR_HINT,
)
SOLUTION_COLOUR = Option(
    "solution_colour",
    _PALE,
    default="orange",
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Solution colour"),
    section=Section.LOOK,
    doc=f"The route's colour. {_PALE.doc}",
    matters=draws_solution,
)
DISTANCES = Option(
    "distances",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Shade the answer by distance from the start"),
    section=Section.LOOK,
    doc="Wherever the solution is drawn, cells darken with their distance from the start.",
    matters=draws_solution,
)
PIXELS = Option[int | None](
    "pixels",
    PNG_SIDE,
    default=None,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("PNG size, in pixels"),
    section=Section.LOOK,
    doc="The PNG's longer side. By default 2000, or more if the corridors need it.",
    blank=N_("Automatic"),
)
LARGE_PRINT = Option(
    "large_print",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("Large print"),
    section=Section.LOOK,
    doc=f"Names, instructions and questions are {LARGE_POINTS} pt or more.",
    follows=("level",),
)
WHITE_ON_BLACK = Option(
    "white_on_black",
    Flag(),
    default=False,
    code=Uncoded.MOVES_NO_WALL,
    label=N_("White on black"),
    section=Section.LOOK,
    doc="White lines and words on black, for low vision.",
    hint=N_("For a screen, or for chalk or a white pen. It takes much toner."),
)
LOW_VISION_GROUP = Group([LARGE_PRINT, WHITE_ON_BLACK])  # every kind has it


def look_of(options: Options) -> Look:
    wall = wall_shade(options[WALL_COLOUR])
    shades = solution_shades(options[SOLUTION_COLOUR], wall)
    colours = wall, shades[0], min(shades, key=grey)
    framed = None if THEME.name in options.given else framing_story(options)
    story, weight = framed or STORIES.get(options[THEME]), WALL_WEIGHTS[options[WALLS]]
    theme = Theme(story.character, story.goal, story.faces_left) if story else None
    return Look(theme, weight, options[STYLE], *colours, options[DISTANCES])


def with_fresh_theme(options: Options, earlier: Sequence[Options]) -> Options:
    """In place of a level's own theme, once it is used, one that `earlier` sheets use least."""
    used = [each[THEME] for each in earlier]
    if options[THEME] not in STORIES.keys() & used or THEME.name in options.given or options[SCENE]:
        return options
    offered = stream(options, "theme").shuffled(GROUPS["mixed"].members)
    return options.patched(theme=min(offered, key=used.count))


def _corridors_for_bridges(options: Options, _earlier: ByName) -> ByName:
    return {"style": "corridors"} if options[WEAVE] else {}


def _check(options: Options) -> None:
    if not solution_shades(options[SOLUTION_COLOUR], wall_shade(options[WALL_COLOUR])):
        message = N_(
            "On a black and white copy the solution would look like a wall. "
            "Make it paler, or the walls darker."
        )
        raise Refusal("solution_colour", message)


LOOK_GROUP = Group(
    [THEME, WALLS, STYLE, WALL_COLOUR, SOLUTION_COLOUR, DISTANCES, PIXELS],
    suggests=_corridors_for_bridges,
    check=_check,
)
