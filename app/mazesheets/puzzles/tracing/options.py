"""What a tracing sheet takes. It has no maze, so no size, algorithm, ends or answers."""

from dataclasses import replace

from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, only_levels
from mazesheets.options.look import LARGE_PRINT, PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import (
    ANSWERS_PER_PAGE,
    COUNT,
    FOOTER,
    PACK_GROUP,
    PAGES_GROUP,
    PER_PAGE,
)
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice, Flag
from mazesheets.puzzles.tracing.items import ALPHABETS, Items
from mazesheets.words import N_

PATHS = {
    "mixed": N_("Harder down the page"),
    "straight": N_("Straight paths"),
    "wavy": N_("Wavy paths"),
    "zigzag": N_("Zigzag paths"),
    "looped": N_("Looping paths"),
    "winding": N_("Winding paths"),
    "down": N_("Downward strokes"),
    "circles": N_("Circles"),
    "letters": N_("Letters or a name"),
    "capitals": N_("Capital letters"),
    "digits": N_("Numbers"),
}
_FOR_PATHS = {"path": [name for name in PATHS if name not in ALPHABETS]}

PATH = Option(
    "path",
    Choice(PATHS),
    default="mixed",
    code=40,
    label=N_("What to trace"),
    section=Section.MAIN,
    doc="The paths' pattern, or `letters`, `capitals` or `digits` for handwriting. `mixed` has "
    "several patterns, the easiest first.",
    kept=True,
)
WRITE = Option[str | None](
    "write",
    Items(),
    default=None,
    code=43,
    label=N_("Letters, numbers or a name"),
    section=Section.MAIN,
    doc="What to write, with commas between; `a-e` and `1-10` are ranges. A pack shares them "
    "out among its sheets. Without it, a pack goes through the alphabet or the digits. "
    "Implies `path=letters`.",
    hint=N_("A name, a list (s, a, t) or a range (1-10). Several sheets share out a list."),
    blank=N_("One to a sheet, in order"),
    example="s, a, t",
    only_with={"path": list(ALPHABETS)},
)
PATH_WIDTH = Option(
    "path_width",
    Choice(
        {
            "wide": N_("Wide path"),
            "medium": N_("Medium path"),
            "narrow": N_("Narrow path"),
            "widest": N_("Widest path, for a first crayon"),
        }
    ),
    default="wide",
    code=41,
    label=N_("Path width"),
    section=Section.MAIN,
    doc="About 15, 11, 7 or 25 mm on a full page of A4.",
    only_with=_FOR_PATHS,
    follows=("level",),
)
DOTTED = Option(
    "dotted",
    Flag(),
    default=True,
    code=42,
    label=N_("Dotted line to trace"),
    section=Section.MAIN,
    doc="A dotted line along the middle of each path.",
    only_with=_FOR_PATHS,
    follows=("level",),
)


@Revised
def width_at_level(options: Options) -> str:
    return {None: "wide", 1: "widest", 2: "wide", 3: "medium"}.get(options[LEVEL], "narrow")


def _preset(options: Options, _earlier: ByName) -> ByName:
    return {"path_width": width_at_level(options), "dotted": (options[LEVEL] or 1) <= 3}


def writing_name(given: ByName, name: str) -> ByName:
    """The settings of a pupil's sheet, from those of the class."""
    path = "capitals" if given.get(PATH.name) == "capitals" else "letters"
    kept = {key: value for key, value in given.items() if key not in (PATH_WIDTH.name, DOTTED.name)}
    return kept | {PATH.name: path, WRITE.name: name}


_OWN_GROUP = Group(
    [LEVEL, PATH, WRITE, PATH_WIDTH, DOTTED, PIXELS],
    defaults={LARGE_PRINT: True},
    redeclares=[replace(LEVEL, doc="A preset of `path_width` and `dotted`, or the letters' size.")],
    presumes=lambda options: {PATH.name: "letters"} if options[WRITE] else {},
    suggests=_preset,
)
_LEVELS_GROUP = only_levels(range(1, 5), has_ages=False)
_PAGES_GROUP = Group([option for option in PAGES_GROUP.options if option is not ANSWERS_PER_PAGE])
_WORDING = Group(
    redeclares=[
        replace(COUNT, label=N_("How many sheets"), doc="Different sheets in the PDF."),
        replace(PER_PAGE, label=N_("Sheets per page")),
        replace(FOOTER, hint=""),
    ]
)
GROUPS = [_OWN_GROUP, _LEVELS_GROUP, SEED_GROUP, PAPER_GROUP, _PAGES_GROUP, PACK_GROUP, _WORDING]
