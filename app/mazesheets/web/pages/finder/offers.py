"""Every sheet that the first screen can offer, gathered from the tables of content."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, partial
from itertools import chain, zip_longest
from re import findall

from mazesheets.booklets.ready import READY, ReadyBooklet
from mazesheets.content import scenes, stories
from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.matching import Terms
from mazesheets.content.topics.search import MATHS, topic_terms
from mazesheets.content.topics.stages import Stage, of_ages
from mazesheets.content.topics.topic import Step, Strand, Topic
from mazesheets.content.words.letters import ALPHABETS
from mazesheets.core.grids import GRIDS
from mazesheets.i18n import translations
from mazesheets.kinds import KINDS
from mazesheets.options.level import LEVEL_AGES, levels_of
from mazesheets.options.reading import read
from mazesheets.options.values import Choice
from mazesheets.puzzles.sorting.options import SOUND_PLACES
from mazesheets.puzzles.sorting.rules import ENGLISH, RULES, Tongue
from mazesheets.puzzles.sorting.rules.pictures import sounds_at, sounds_of
from mazesheets.web.form.choices import GEOMETRIC
from mazesheets.web.pages.finder.vocabulary import (
    LEADING_RULES,
    LETTER,
    RULE_LEVELS,
    WORDS,
    themes_of,
)
from mazesheets.words import N_


class Purpose(Enum):
    FUN = N_("For fun")
    PENCIL = N_("Pencil control")
    PHONICS = N_("Phonics and words")
    MATHS = MATHS
    THINKING = N_("Thinking")


@dataclass(frozen=True, eq=False)
class Offer:
    purpose: Purpose
    kind: str
    settings: Mapping[str, str]
    title: str  # translated
    terms: Terms
    steps: Sequence[Step]
    title_of: str = ""  # in place of the title, once she has named numbers for its field
    is_foreign: bool = False  # its words are English, and the page's are not
    booklet: ReadyBooklet | None = None


def stage_of(ages: str) -> Stage:
    """From words such as "Ages 5–6", "Ages 14+" or "Expert"."""
    first, *last = map(int, findall(r"\d+", ages) or ["16"])
    return of_ages(first, last[0] if last else first + 1)


@cache
def offers(lang: str) -> list[Offer]:
    """The families take turns, so that any few neighbours are unlike."""
    families = [*_for_fun(lang), *_for_pencils(lang), *_topics(lang), *_rules(lang)]
    families += _for_thinking(lang)
    return [offer for offer in chain.from_iterable(zip_longest(*families)) if offer]


def _offer(
    lang: str,
    purpose: Purpose,
    kind: str,
    title: str,
    settings: Mapping[str, str],
    *words: str,
    levels: Iterable[int] = (),
    about: str = "",
) -> Offer:
    """`about` is its letter or sound, which fills the title's {of}."""
    _, keys = translations(lang).gettext, [kind, *map("=".join, settings.items())]
    words += (*(WORDS.get(key, "") for key in keys), KINDS[kind].label, purpose.value)
    words += (*settings.values(), *themes_of(settings.values()), WORDS.get(purpose.name, ""))
    named = [title.format(of=about), _(title).format(of=about)] if about else [title]
    terms = Terms.of(named, words, lang)
    span = levels or levels_of(read(KINDS[kind].schema, settings.items())).span
    steps = [step for level in span for step in _steps(level, LEVEL_AGES[level])]
    return Offer(purpose, kind, settings, _(title).format(of=about), terms, steps)


def _steps(level: int, ages: str) -> list[Step]:
    stage = stage_of(ages)
    return [Step(level, year, year - 1, None) for year in range(stage.first, stage.last + 1)]


def _choices(kind: str, option: str) -> Mapping[str, str]:
    values = KINDS[kind].schema.options[option].values
    assert isinstance(values, Choice)
    return {str(value): label for value, label in values.labels.items()}


def _practising(offer: Offer, title_of: str) -> Offer:
    return replace(offer, title_of=title_of, terms=offer.terms._replace(numbers=range(2, 21)))


def _for_fun(lang: str) -> Iterator[list[Offer]]:
    fun = partial(_offer, lang, Purpose.FUN)

    def groups(name: str, table: Mapping[str, scenes.Group | stories.Group]) -> list[str]:
        return [each.label for each in table.values() if name in each.members]

    roads = partial(fun, "roads", levels=range(1, 5))
    yield [
        roads(story.title, {"story": name}, story.sentence, *groups(name, stories.GROUPS))
        for name, story in stories.STORIES.items()
    ]
    yield [
        fun("maze", scene.label, {"scene": name}, scene.title, *groups(name, scenes.GROUPS))
        for name, scene in scenes.SCENES.items()
    ]
    shapes, older = _choices("picture", "shape"), partial(fun, levels=range(3, 8))
    yield [
        *(older("maze", grid.label, {"grid": name}) for name, grid in GRIDS.items()),
        *(older("maze", shapes[name], {"shape": name}) for name in GEOMETRIC[1:]),
    ]
    hidden = partial(fun, "picture", levels=(3, 4, 5))
    yield [
        *(hidden(label, {"shape": name}) for name, label in reversed([*shapes.items()])),
        hidden(N_("Hidden name"), {"text": "LEO"}),
    ]
    yield [
        Offer(
            Purpose.FUN,
            "booklet",
            {},
            translations(lang).gettext(ready.label),
            Terms.of([ready.label], [N_("Booklet"), *themes_of([ready.label])], lang),
            _steps(0, ready.ages),
            booklet=ready,
        )
        for ready in READY
    ]


def _for_pencils(lang: str) -> Iterator[list[Offer]]:
    trace = partial(_offer, lang, Purpose.PENCIL, "tracing", levels=(1, 2, 3))
    yield [trace(label, {"path": path}) for path, label in _choices("tracing", "path").items()]
    yield [
        trace(N_("Trace a name"), {"path": "letters", "write": "Mia"}),
        *(
            trace(N_("Trace {of}"), {"path": "digits", "write": digits}, about=digits)
            for digits in ("1-5", "6-10")
        ),
        *(
            trace(N_("Trace {of}"), {"path": "letters", "write": letter}, LETTER, about=letter)
            for letter in ALPHABETS[lang[:2]]
        ),
    ]


def _topics(lang: str) -> Iterator[list[Offer]]:
    _ = translations(lang).gettext

    def offer(topic: Topic) -> Offer:
        terms, title_of = topic_terms(lang)[topic.name], topic.title_of
        settings = {"topic": topic.name}
        return Offer(Purpose.MATHS, "boxes", settings, _(topic.label), terms, topic.steps, title_of)

    by_age = sorted(TOPICS.values(), key=lambda topic: topic.steps[0].year)
    for strand in Strand:
        yield [offer(topic) for topic in by_age if topic.strand is strand]
    maths, tables = partial(_offer, lang, Purpose.MATHS), TOPICS["times-tables"]
    quiz = maths("quiz", KINDS["quiz"].label, {"topic": tables.name}, tables.label)
    multiples = maths("multiples", KINDS["multiples"].label, {}, tables.label, levels=(2, 3, 4))
    yield [
        _practising(replace(quiz, steps=tables.steps), tables.title_of),
        _practising(multiples, RULES["multiples"].title),
    ]


def _rules(lang: str) -> Iterator[list[Offer]]:
    """Those of Colour the path. One that is about a sound or a letter has a sheet for each."""
    for name in dict.fromkeys([*LEADING_RULES, *RULES]):
        if name == "lists":
            continue
        rule = RULES[name]
        is_maths = rule.words is Tongue.NONE and not rule.is_lettered
        purpose = Purpose.MATHS if is_maths else Purpose.PHONICS
        sheet = partial(_offer, lang, purpose, "sorting", levels=RULE_LEVELS.get(name, rule.levels))
        family = [
            sheet(title, {"rule": name, rule.subject: value}, about=value)
            for value, title in _subjects(name, "en" if rule.words is ENGLISH else lang[:2]).items()
        ] or [sheet(rule.label if "{" in rule.title else rule.title, {"rule": name}, rule.label)]
        if name in ("multiples", "sums", "counting"):
            family = [_practising(each, rule.title) for each in family]
        is_foreign = rule.words is ENGLISH and lang[:2] != "en"
        yield [replace(each, is_foreign=is_foreign) for each in family]
    yield [_offer(lang, Purpose.PHONICS, "spelling", KINDS["spelling"].label, {}, levels=(2, 3, 4))]


def _subjects(name: str, language: str) -> Mapping[str, str]:
    """Each value that a rule can be about, with its title."""
    rule = RULES[name]
    match rule.subject:
        case "sound":
            pictured = sounds_at(language, SOUND_PLACES[name])
            return {sound: rule.title for sound in sounds_of(language) if sound in pictured}
        case "letter":
            return {letter: rule.title for letter in ALPHABETS[language] if len(letter) == 1}
        case "grapheme":
            return dict.fromkeys(_choices("sorting", rule.subject), rule.title)
        case "category" | "find":
            return _choices("sorting", rule.subject)
    return {}


def _for_thinking(lang: str) -> Iterator[list[Offer]]:
    think = partial(_offer, lang, Purpose.THINKING)
    for kind, option in ("logic", "rule"), ("robot", "task"):
        yield [think(kind, label, {option: name}) for name, label in _choices(kind, option).items()]
    yield [think("maze", N_("Bridges"), {"weave": "60"}, levels=range(3, 8))]
