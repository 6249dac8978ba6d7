"""What a logic maze takes: a rule, and a level that decides its size and its moves."""

from dataclasses import replace

from mazesheets.options.level import LEVEL, LEVELS, level_in_span, only_levels
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.schema import Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.logic.rules import RULES
from mazesheets.words import N_

SPAN, USUAL_LEVEL = range(2, 8), 3

RULE = Option(
    "rule",
    Choice({name: rule.title for name, rule in RULES.items()}),
    default="jump",
    code=110,
    label=N_("Rule"),
    section=Section.MAIN,
    doc="How the pupil may move: by each square's number, with no left turn, on two kinds of "
    "road in turn, or through doors with their keys.",
)


def level_of(options: Options) -> int:
    return level_in_span(options) or USUAL_LEVEL


_OWN_GROUP = Group(
    [LEVEL, RULE, ENDPOINTS, SOLUTION, ANSWERS, PIXELS],
    redeclares=[replace(LEVEL, doc=f"The size and the number of moves. By default {USUAL_LEVEL}.")],
    defaults={ENDPOINTS: True},
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    presumes=lambda options: {"large_print": LEVELS[level_of(options)].large_print},
)
_LEVELS_GROUP = only_levels(SPAN, has_ages=True)
GROUPS = [_OWN_GROUP, _LEVELS_GROUP, SEED_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP]
