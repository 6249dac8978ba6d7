"""What a sorting sheet takes. Its size follows from the level and the labels."""

from dataclasses import replace

from mazesheets.core.grids import GRIDS
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.sorting.rules import RULES
from mazesheets.puzzles.sorting.values import Items, Letter, NumberOrFraction, items_in
from mazesheets.words import N_, Refusal

USUAL_LEVEL, USUAL_LETTER = 3, "b"

RULE = Option(
    "rule",
    Choice({"lists": N_("Your own lists")} | {name: rule.label for name, rule in RULES.items()}),
    default="multiples",
    code=30,
    label=N_("Rule"),
    section=Section.MAIN,
    doc="What makes a tile right. At level 1 the default is `counting`.",
    follows=("right", "wrong"),
    obstacle=lambda options, rule: N_("Type them below") if rule == "lists" else None,
    kept=True,
)
OF = Option[str | None](
    "of",
    NumberOrFraction(),
    default=None,
    code=31,
    label=N_("Its number"),
    section=Section.MAIN,
    doc="The rule's number: the table, the number to divide, the total, the step, or a fraction "
    "such as `3/4`. By default it follows the level.",
    blank=N_("To suit the level"),
    example="7",
    only_with={"rule": [name for name, rule in RULES.items() if rule.usual]},
    follows=("rule", "right", "wrong"),
)
LETTER = Option[str | None](
    "letter",
    Letter(),
    default=None,
    code=32,
    label=N_("Letter to find"),
    section=Section.MAIN,
    doc=f"A small or capital letter, by default `{USUAL_LETTER}`. Implies `rule=letter`.",
    blank=USUAL_LETTER,
    only_with={"rule": ["letter"]},
    follows=("right", "wrong"),
    obstacle=lambda options, rule: N_("Type them below") if rule == "lists" else None,
)
RIGHT = Option[str | None](
    "right",
    Items(),
    default=None,
    code=33,
    label=N_("Or your own: items on the path"),
    section=Section.MAIN,
    doc="The items to follow, one on each line. Implies `rule=lists`.",
    blank=N_("One on each line, such as mammals"),
    tells_answer=True,
    follows=("rule",),
)
WRONG = Option[str | None](
    "wrong",
    Items(),
    default=None,
    code=34,
    label=N_("Items off the path"),
    section=Section.MAIN,
    doc="The items to avoid, one on each line.",
    blank=N_("One on each line, such as other animals"),
    hint=N_("To name your rule on the sheet, open “Title and instructions”."),
    tells_answer=True,
    follows=("rule",),
)
TILES = Option(
    "grid",
    Choice({name: GRIDS[name].label for name in ("square", "hex")}, widget="segments"),
    default="square",
    code=35,
    label=N_("Tiles"),
    section=Section.MAIN,
    doc="The tiles' shape.",
)


def level_of(options: Options) -> int:
    return options[LEVEL] or USUAL_LEVEL


def subject_of(options: Options) -> str:
    """The rule's number or letter, if it has one."""
    name = options[RULE]
    if name == "letter":
        return options[LETTER] or USUAL_LETTER
    if name == "lists" or not RULES[name].usual:
        return ""
    of = options[OF] or str(RULES[name].usual[level_of(options) - 1])
    return f"1/{of}" if name == "fractions" and "/" not in of and of != "1" else of


def _suggestions(options: Options, _earlier: ByName) -> ByName:
    suggested: ByName = {"large_print": LEVELS[level_of(options)].large_print}
    if options[RIGHT] or options[WRONG]:
        return suggested | {"rule": "lists"}
    if options[LETTER]:
        return suggested | {"rule": "letter"}
    return suggested | ({"rule": "counting"} if options[LEVEL] == 1 else {})


def _check(options: Options) -> None:
    rule, of = options[RULE], subject_of(options)
    if rule == "lists":
        _check_lists(options, items_in(options[RIGHT] or ""), items_in(options[WRONG] or ""))
    elif options[RIGHT] or options[WRONG]:
        message = N_("This does not go with {other}. Leave out one of them.")
        raise Refusal("rule", message, other="right" if options[RIGHT] else "wrong")
    if "/" in of and rule != "fractions":
        raise Refusal("of", N_("This rule needs a whole number."))
    if (rule, of) == ("multiples", "1"):
        raise Refusal("of", N_("Every number is a multiple of 1, so choose counting on."))


def _check_lists(options: Options, right: list[str], wrong: list[str]) -> None:
    if not right:
        raise Refusal("right", N_("Add the items that are on the path, one on each line."))
    if not wrong:
        raise Refusal("wrong", N_("Now add some items that are off the path, one on each line."))
    key = str if is_about_case(options, right, wrong) else str.casefold
    if both := [item for item in wrong if key(item) in set(map(key, right))]:
        raise Refusal("wrong", N_("“{item}” is in both lists. Take it out of one."), item=both[0])


@Revised
def is_about_case(_options: Options, right: list[str], wrong: list[str]) -> bool:
    """Whether capitals are the lesson: the lists pair single letters, or most of their items."""
    paired = {*map(str.casefold, right)} & {*map(str.casefold, wrong)}
    is_most = len(paired) >= max(2, min(len(right), len(wrong)) / 2)
    return is_most or all(len(item) == 1 for item in paired)


_OWN_GROUP = Group(
    [
        LEVEL,
        RULE,
        OF,
        LETTER,
        RIGHT,
        WRONG,
        TILES,
        ENDPOINTS,
        SOLUTION,
        ANSWERS,
        PIXELS,
    ],
    defaults={ENDPOINTS: True},
    redeclares=[replace(LEVEL, doc="Sets how many tiles there are, and how large their numbers.")],
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    suggests=_suggestions,
    check=_check,
)
GROUPS = [_OWN_GROUP, SEED_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP]
