"""Levels: presets of size, algorithm, difficulty and look. Links and codes depend on the table."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mazesheets.core.difficulty import Effort
from mazesheets.options.edition import Revised
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import ByName, Group, Levels, Options
from mazesheets.options.values import Choice
from mazesheets.words import N_


class Level(NamedTuple):
    ages: str
    width: int
    height: int
    effort: Effort  # the median of its plain mazes
    theme: str = "none"
    walls: str = "medium"
    large_print: bool = False
    # Its routes grow steadily with size and have forks even at 5x6, unlike the backtracker's.
    algorithm: str = "hunt-and-kill"
    difficulty: str = "medium"


LEVELS = {
    1: Level(N_("Ages 3–4"), 5, 6, Effort(12, 1), "rabbit", "thick", large_print=True),
    2: Level(N_("Ages 5–6"), 7, 9, Effort(21, 3), "dog", "thick", large_print=True),
    3: Level(N_("Ages 7–8"), 10, 13, Effort(36, 4), "rocket"),
    4: Level(N_("Ages 9–10"), 14, 18, Effort(57, 7)),
    5: Level(N_("Ages 11–13"), 20, 26, Effort(83, 10)),
    6: Level(N_("Ages 14+"), 28, 36, Effort(139, 15)),
    7: Level(N_("Expert"), 40, 52, Effort(215, 23)),
}
LEVEL_NUMBERS = {number: str(number) for number in LEVELS}
LEVEL_AGES = {number: each.ages for number, each in LEVELS.items()}
EVERY_LEVEL = range(1, len(LEVELS) + 1)


def measured_level(effort: Effort) -> int:
    """The level whose plain mazes are nearest in hardness."""
    return min(LEVELS, key=lambda number: effort.ratio_to(LEVELS[number].effort))


def levels_of(options: Options) -> Levels:
    declared = [group.levels for group in options.schema.groups if group.levels]
    return declared[-1](options) if declared else Levels(EVERY_LEVEL, has_ages=True)


def nearest_level(options: Options, level: int) -> int:
    """Of those that this sheet has."""
    span = levels_of(options).span
    return min(max(level, span[0]), span[-1])


def level_in_span(options: Options) -> int | None:
    level = options.values.get("level")
    return nearest_level(options, level) if level else None


def has_level(options: Options, level: int) -> bool:
    return level in levels_of(options).span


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
    on_menu=has_level,
)


def _preset(options: Options, _earlier: ByName) -> ByName:
    level = options[LEVEL]
    return LEVELS[level]._asdict() | {"endpoints": True} if level else {}


LEVEL_GROUP = Group([LEVEL], suggests=_preset)


def nearest_levels(options: Options) -> ByName:
    """A level that the sheet lacks is read as the nearest that it has."""
    asked = {name: options.values.get(name) for name in ("level", "to_level")}
    return {
        name: nearest_level(options, level)
        for name, level in asked.items()
        if level and not has_level(options, level)
    }


@Revised
def levels_moved_into_span(options: Options) -> ByName:
    return nearest_levels(options)


def with_levels(levels: Callable[[Options], Levels]) -> Group:
    """For a kind that lacks some levels, or whose levels are not always ages."""
    return Group(levels=levels, rereads=levels_moved_into_span)


def only_levels(span: range, *, has_ages: bool) -> Group:
    """For a kind that lacks some levels, whatever its other options."""
    group = with_levels(lambda options: Levels(span, has_ages))
    return replace(group, bounds={"level": span, "to_level": span})
