"""What a robot sheet takes: a task, and a level that decides the floor and the language."""

from dataclasses import replace

from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.schema import Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.words import N_

USUAL_LEVEL = 3

TASK = Option(
    "task",
    Choice(
        {
            "write": N_("Write the program"),
            "follow": N_("Follow a program"),
            "debug": N_("Find the bug"),
        }
    ),
    default="write",
    code=120,
    label=N_("Task"),
    section=Section.MAIN,
    doc="Whether the pupil fills in the program, marks where it ends, or mends its one wrong step.",
    hint=N_("Levels 1 and 2 use arrows, level 3 turns, and levels 4 to 7 loops."),
)


def level_of(options: Options) -> int:
    return options[LEVEL] or USUAL_LEVEL


_LEVEL_DOC = (
    "Four arrows at 1 and 2, forward and turns from 3, and `repeat` from 4. "
    f"Without one, the sheet is of level {USUAL_LEVEL}."
)
_OWN_GROUP = Group(
    [LEVEL, TASK, ENDPOINTS, SOLUTION, ANSWERS, PIXELS],
    redeclares=[replace(LEVEL, doc=_LEVEL_DOC)],
    defaults={ENDPOINTS: True},
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    presumes=lambda options: {"large_print": LEVELS[level_of(options)].large_print},
)
GROUPS = [_OWN_GROUP, SEED_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP]
