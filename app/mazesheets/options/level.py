"""Levels: presets of size, algorithm, difficulty and look. Links and codes depend on the table."""

from typing import NamedTuple

from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.values import Choice
from mazesheets.words import N_


class Level(NamedTuple):
    ages: str
    width: int
    height: int
    theme: str = "none"
    walls: str = "medium"
    large_print: bool = False
    # Its routes grow steadily with size and have forks even at 5x6, unlike the backtracker's.
    algorithm: str = "hunt-and-kill"
    difficulty: str = "medium"


LEVELS = {
    1: Level(N_("Ages 3–4"), 5, 6, "rabbit", "thick", large_print=True),
    2: Level(N_("Ages 5–6"), 7, 9, "dog", "thick", large_print=True),
    3: Level(N_("Ages 7–8"), 10, 13, "rocket"),
    4: Level(N_("Ages 9–10"), 14, 18),
    5: Level(N_("Ages 11–13"), 20, 26),
    6: Level(N_("Ages 14+"), 28, 36),
    7: Level(N_("Expert"), 40, 52),
}
LEVEL_NUMBERS = {number: str(number) for number in LEVELS}
LEVEL_AGES = {number: each.ages for number, each in LEVELS.items()}


LEVEL = Option[int | None](
    "level",
    Choice(LEVEL_NUMBERS, "cards", LEVEL_AGES),
    default=None,
    code=Uncoded.OWN_FIELD,
    label=N_("Level and age"),
    section=Section.LEVEL,
    doc="A preset of size, algorithm, difficulty and look, which other parameters override. "
    "Implies `endpoints`.",
    blank=N_("None"),
)


def _preset(options: Options, _earlier: ByName) -> ByName:
    level = options[LEVEL]
    return LEVELS[level]._asdict() | {"endpoints": True} if level else {}


LEVEL_GROUP = Group([LEVEL], suggests=_preset)
