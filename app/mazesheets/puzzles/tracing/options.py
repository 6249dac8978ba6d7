"""What a tracing sheet takes. It has no maze, so no size, algorithm, ends or answers."""

from dataclasses import replace

from mazesheets.options.level import LEVEL, with_levels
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
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice, Flag
from mazesheets.words import N_

PATHS = {
    "mixed": N_("Harder down the page"),
    "straight": N_("Straight paths"),
    "wavy": N_("Wavy paths"),
    "zigzag": N_("Zigzag paths"),
    "looped": N_("Looping paths"),
    "winding": N_("Winding paths"),
}

PATH = Option(
    "path",
    Choice(PATHS),
    default="mixed",
    code=40,
    label=N_("Paths"),
    section=Section.MAIN,
    doc="The paths' pattern. `mixed` has one of each, the easiest first.",
)
PATH_WIDTH = Option(
    "path_width",
    Choice({"wide": N_("Wide path"), "medium": N_("Medium path"), "narrow": N_("Narrow path")}),
    default="wide",
    code=41,
    label=N_("Path width"),
    section=Section.MAIN,
    doc="About 15, 11 or 7 mm on a full page of A4.",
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
    follows=("level",),
)


def _preset(options: Options, _earlier: ByName) -> ByName:
    level = options[LEVEL] or 1
    return {"path_width": {1: "wide", 2: "medium"}.get(level, "narrow"), "dotted": level <= 3}


_OWN_GROUP = Group(
    [LEVEL, PATH, PATH_WIDTH, DOTTED, PIXELS, LARGE_PRINT],
    defaults={LARGE_PRINT: True},
    redeclares=[replace(LEVEL, doc="A preset of `path_width` and `dotted`.")],
    suggests=_preset,
)
_LEVELS_GROUP = with_levels(lambda options: Levels(range(1, 5), has_ages=False))
_PAGES_GROUP = Group([option for option in PAGES_GROUP.options if option is not ANSWERS_PER_PAGE])
_WORDING = Group(
    redeclares=[
        replace(COUNT, label=N_("How many sheets"), doc="Different sheets in the PDF."),
        replace(PER_PAGE, label=N_("Sheets per page")),
        replace(FOOTER, hint=""),
    ]
)
GROUPS = [_OWN_GROUP, _LEVELS_GROUP, SEED_GROUP, PAPER_GROUP, _PAGES_GROUP, PACK_GROUP, _WORDING]
