"""What a sorting sheet takes. Its size follows from the level and the labels."""

from dataclasses import replace

from mazesheets.content.words.categories import CATEGORIES
from mazesheets.content.words.lists import GRAPHEMES
from mazesheets.content.words.pictured import LANGUAGES
from mazesheets.core.grids import GRIDS
from mazesheets.core.rng import Rng
from mazesheets.i18n import LANGUAGES as LANGUAGE_NAMES
from mazesheets.options.edition import Revised
from mazesheets.options.level import LEVEL, LEVELS
from mazesheets.options.look import PIXELS
from mazesheets.options.option import Option, Section
from mazesheets.options.pages import PACK_GROUP, PAGES_GROUP
from mazesheets.options.paper import LANG, PAPER_GROUP, translator
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.seed import SEED_GROUP
from mazesheets.options.values import Choice, Flag
from mazesheets.options.view import ANSWERS, ENDPOINTS, SOLUTION
from mazesheets.puzzles.common.spelt import Words
from mazesheets.puzzles.sorting.rules import OWN, RULES, Rule, about
from mazesheets.puzzles.sorting.rules.pictures import SHAPES, SOUNDS, sounds_at
from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.puzzles.sorting.values import Items, Letter, NumberOrFraction, items_in
from mazesheets.words import N_, Refusal

USUAL_LEVEL, USUAL_LETTER = 3, "b"
SOUND_PLACES = {"first-sound": "first", "last-sound": "last", "middle-vowel": "middle"}
USUAL_SOUNDS = {"last-sound": "t", "middle-vowel": "a"}

RULE = Option(
    "rule",
    Choice({name: rule.label for name, rule in RULES.items()}),
    default="multiples",
    code=30,
    label=N_("Rule"),
    section=Section.MAIN,
    doc="What makes a tile right. At level 1 the default is `counting`.",
    follows=("right", "wrong"),
    on_menu=lambda options, rule: rule != "lists",  # typing the lists chooses it
    kept=True,
)
OF = Option[str | None](
    "of",
    NumberOrFraction(),
    default=None,
    code=31,
    label=N_("Its number"),
    section=Section.MAIN,
    doc="The rule's number: the table, the number to divide, the total, the step, the syllables, "
    "how many, or a fraction such as `3/4`. By default it follows the level.",
    blank=N_("To suit the level"),
    example="7",
    only_with={"rule": about("of")},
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
)


def _has_pictures(options: Options, sound: str) -> bool:
    place = SOUND_PLACES.get(options[RULE])
    return place is not None and sound in sounds_at(language_of(options), place)


SOUND = Option(
    "sound",
    Choice({sound: sound for sound in SOUNDS}),
    default="s",
    code=90,
    label=N_("Sound"),
    section=Section.MAIN,
    doc="The sound to listen for, by its usual letters. By default `s` first, `t` last, and `a` "
    "in the middle.",
    only_with={"rule": about("sound")},
    follows=("right", "wrong"),
    on_menu=_has_pictures,
)
WORD = Option[str | None](
    "word",
    Words(),
    default=None,
    code=91,
    label=N_("Word, or a few words"),
    section=Section.MAIN,
    doc="The word to rhyme with, or the words to spell or to find, with commas between.",
    blank=N_("Automatic"),
    example="cat",
    only_with={"rule": about("word")},
    follows=("right", "wrong"),
    tells_answer=True,
)
CATEGORY = Option(
    "category",
    Choice({name: category.label for name, category in CATEGORIES.items()}),
    default="animals",
    code=92,
    label=N_("Category"),
    section=Section.MAIN,
    doc="What the pictures on the path are.",
    only_with={"rule": about("category")},
    follows=("right", "wrong"),
)
FIND = Option(
    "find",
    Choice({name: title for name, (_, title, _) in SHAPES.items()}),
    default="triangle",
    code=93,
    label=N_("Shape"),
    section=Section.MAIN,
    doc="The shape on the path.",
    only_with={"rule": about("find")},
    follows=("right", "wrong"),
)
GRAPHEME = Option(
    "grapheme",
    Choice({grapheme: grapheme for grapheme in GRAPHEMES}),
    default="ai",
    code=94,
    label=N_("Letters"),
    section=Section.MAIN,
    doc="The letters that the words on the path have.",
    only_with={"rule": about("grapheme")},
    follows=("right", "wrong"),
)
PICTURES = Option(
    "pictures",
    Flag(),
    default=False,
    code=95,
    label=N_("Pictures in place of words"),
    section=Section.DETAIL,
    doc="Draws each of your words that has a picture. It is on by default for `rule=spelling`.",
    only_with={"rule": ["lists", "spelling"]},
)
VOCABULARY = Option[str | None](
    "vocabulary",
    Choice({language: LANGUAGE_NAMES[language] for language in LANGUAGES}),
    default=None,
    code=96,
    label=N_("Language of the tiles"),
    section=Section.HIDDEN,
    doc="Whose words and alphabet the tiles have. By default those of `lang`.",
    follows=("lang",),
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
    hint=N_("To name your rule on the sheet, give it a title under “More settings”."),
    tells_answer=True,
    follows=("rule",),
)
TILES = Option(
    "grid",
    Choice({name: GRIDS[name].label for name in ("square", "hex")}, widget="segments"),
    default="square",
    code=35,
    label=N_("Tiles"),
    section=Section.DETAIL,
    doc="The tiles' shape.",
)


def level_of(options: Options) -> int:
    return options[LEVEL] or USUAL_LEVEL


def rule_of(options: Options) -> Rule:
    return RULES[options[RULE]]


def subject_of(options: Options) -> str:
    """What the rule is about, unless it has no subject or chooses its own."""
    name, rule = options[RULE], rule_of(options)
    of: str = options.values.get(rule.subject) or ""
    if name == "letter":
        return of or USUAL_LETTER
    if rule.usual:
        of = of or str(rule.usual[level_of(options) - 1])
    return f"1/{of}" if name == "fractions" and "/" not in of and of != "1" else of


@Revised
def follows_language(options: Options) -> bool:
    return rule_of(options).words is OWN or options[PICTURES]


def language_of(options: Options) -> str:
    """Of the tiles."""
    if not follows_language(options):
        return "en"
    return options[VOCABULARY] or options[LANG].split("-")[0]


def stock_of(options: Options, rng: Rng) -> Stock:
    lists = items_in(options[RIGHT] or ""), items_in(options[WRONG] or "")
    what = level_of(options), subject_of(options), language_of(options)
    return rule_of(options).stock(Asked(*what, lists, options[PICTURES], rng, translator(options)))


def _settled_language(options: Options) -> ByName:
    """Links and codes name it exactly when it matters, so that they open alike in any language."""
    return {VOCABULARY.name: language_of(options) if follows_language(options) else None}


def _suggestions(options: Options, _earlier: ByName) -> ByName:
    suggested: ByName = {"large_print": LEVELS[level_of(options)].large_print}
    if options[RULE] in USUAL_SOUNDS:
        suggested["sound"] = USUAL_SOUNDS[options[RULE]]
    if options[RULE] == "spelling":
        suggested["pictures"] = True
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
    stock_of(options, Rng(0))  # a rule refuses what it has too few pictures for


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
        SOUND,
        WORD,
        CATEGORY,
        FIND,
        GRAPHEME,
        RIGHT,
        WRONG,
        PICTURES,
        VOCABULARY,
        TILES,
        ENDPOINTS,
        SOLUTION,
        ANSWERS,
        PIXELS,
    ],
    defaults={ENDPOINTS: True},
    redeclares=[
        replace(
            LEVEL,
            doc="Sets how many tiles there are, and how large their numbers. "
            f"By default {USUAL_LEVEL}. A rule that lacks the level takes its nearest.",
        )
    ],
    cannot={ENDPOINTS: N_("This kind of sheet needs its start and finish.")},
    suggests=_suggestions,
    check=_check,
    forces=_settled_language,
)
GROUPS = [_OWN_GROUP, SEED_GROUP, PAPER_GROUP, PAGES_GROUP, PACK_GROUP]
