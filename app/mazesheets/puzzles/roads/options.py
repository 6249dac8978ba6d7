"""What a sheet of roads takes. Its number of forks decides how wide the roads can be."""

from dataclasses import replace
from itertools import pairwise

from mazesheets.options.level import LEVEL, LEVELS, only_levels
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.story import STORY
from mazesheets.options.values import Flag, Whole
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.words import N_, Refusal

# Links and codes depend on these.
FORKS_AT_LEVEL = {1: 2, 2: 4, 3: 7, 4: 12, 5: 18, 6: 26}
_PITCH_BY_FORKS = (1, 270), (2, 255), (4, 180), (7, 145), (12, 112), (18, 90), (26, 74), (30, 68)
LEAST_FORKS_WITH_BRIDGES, USUAL_FORKS_WITH_BRIDGES = 5, FORKS_AT_LEVEL[4]

COUNTING = Option(
    "counting",
    Flag(),
    default=False,
    code=61,
    label=N_("Things to count on the way"),
    section=Section.MAIN,
    doc="Things to collect lie along the route, and the key gives their number. From three "
    "forks, more lie on wrong turns.",
)
FORKS = Option(
    "forks",
    Whole(_PITCH_BY_FORKS[0][0], _PITCH_BY_FORKS[-1][0]),
    default=FORKS_AT_LEVEL[2],
    code=62,
    label=N_("Forks"),
    section=Section.DIFFICULTY,
    doc="How many wrong turns leave the route. With more, the roads are narrower.",
    follows=("level",),
)
BRIDGES = Option(
    "bridges",
    Flag(),
    default=False,
    code=63,
    label=N_("Bridges"),
    section=Section.DIFFICULTY,
    doc=f"Roads pass over and under each other. On by default from {USUAL_FORKS_WITH_BRIDGES} "
    "forks, which is level 4.",
    matters=lambda options: options[FORKS] >= LEAST_FORKS_WITH_BRIDGES,
    follows=("level",),
)


def pitch_for(forks: int) -> int:
    """The room that one road takes on a page of A4, in tenths of a millimetre."""
    (a, wide), (b, narrow) = next(two for two in pairwise(_PITCH_BY_FORKS) if forks <= two[1][0])
    return wide + (narrow - wide) * (forks - a) // (b - a)


def level_of(forks: int) -> int:
    """Rounded up, so that no sheet has narrower roads than its level promises."""
    roomy = (level for level, most in FORKS_AT_LEVEL.items() if forks <= most)
    return next(roomy, max(FORKS_AT_LEVEL))


def _preset(options: Options) -> ByName:
    level = options[LEVEL]
    if level not in FORKS_AT_LEVEL:
        return {}
    return {"forks": FORKS_AT_LEVEL[level], "large_print": LEVELS[level].large_print}


def _bridges_among_many_forks(options: Options, _earlier: ByName) -> ByName:
    return {"bridges": options[FORKS] >= USUAL_FORKS_WITH_BRIDGES}


def _check(options: Options) -> None:
    if options[BRIDGES] and options[FORKS] < LEAST_FORKS_WITH_BRIDGES:
        message = N_("Bridges need level 3 or higher, or at least {least} forks.")
        raise Refusal("bridges", message, least=LEAST_FORKS_WITH_BRIDGES).remedied_by(bridges=None)


_OWN_GROUP = Group(
    [LEVEL, STORY, COUNTING, FORKS, BRIDGES, ENDPOINTS, SOLUTION, ANSWERS, PIXELS],
    redeclares=[replace(LEVEL, doc="A preset of `forks`.")],
    defaults={ENDPOINTS: True},
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    presumes=_preset,
    suggests=_bridges_among_many_forks,
    check=_check,
)
_LEVELS_GROUP = only_levels(range(1, len(FORKS_AT_LEVEL) + 1), has_ages=True)
GROUPS = [_OWN_GROUP, _LEVELS_GROUP, SEED_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP]
