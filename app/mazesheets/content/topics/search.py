"""Finding topics by a teacher's words: "GCF", "year 4 fractions", "7 times table", "3.OA.7"."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from functools import cache, partial
from typing import NamedTuple

from mazesheets.content.topics import TOPICS
from mazesheets.content.topics.topic import Step, Topic
from mazesheets.i18n import translations

LONGEST = 100
AGE_IN_RECEPTION = 4
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve",
    "kindergarten first second third fourth fifth sixth seventh eighth ninth tenth eleventh",
)
_NUMBERS = {word: n for words in _NUMBER_WORDS for n, word in enumerate(words.split())}
_N = rf"(\d+|{'|'.join(_NUMBERS)})"
# Spain, Brazil and Croatia start school at six, as the US does.
_GRADE = "(?:grades?|gr|grado|curso|ano|razred)"
_KEY_STAGES = {1: range(1, 3), 2: range(3, 7), 3: range(7, 10), 4: range(10, 12)}
# How a class is named, and whether a step suits it, given the number in the name.
_CLASSES: dict[str, Callable[[int, Step], bool]] = {
    rf"(?:year|yr|y) ?{_N}": lambda n, step: step.year == n,
    rf"{_GRADE} ?{_N}": lambda n, step: step.grade == n,
    rf"{_N}(?:st|nd|rd|th|\.?o|\.)?[ -]{_GRADE}": lambda n, step: step.grade == n,
    rf"(?:ks|key stage) ?{_N}": lambda n, step: step.year in _KEY_STAGES.get(n, ()),
    rf"age[ds]? {_N}": lambda n, step: 0 <= n - AGE_IN_RECEPTION - step.year <= 1,
    "(reception|eyfs|early years|pre-?k|preschool)": lambda _, step: step.year == 0,
    "(kindergarten|grade k)": lambda _, step: step.grade == 0,
    "(gcse)": lambda _, step: step.year >= 10,
    "(high school)": lambda _, step: step.grade >= 9,
}
_STANDARD = re.compile(r"\b(?:[k1-8]|hs[anfgs])[.-][a-z]{1,3}\b(?:\.\w+)*")
_FILLERS = re.compile(r"an?|and|by|for|in|of|on|the|to|with|x|maths?|mazes?|worksheets?|de|del|do")


class Found(NamedTuple):
    topic: Topic
    steps: list[Step]  # all of them, unless a class or a standard was named
    of: list[int]  # the numbers named, if it can practise them


def search(typed: str, lang: str = "en") -> list[Found]:
    """The topics with the most of these words, and first those that have them in their title."""
    text, suits = _without_class(_folded(typed[:LONGEST]))
    words = [word for word in _words(text) if not _FILLERS.fullmatch(word)]
    numbers = sorted({int(word) for word in words if word.isdecimal()})
    words = [_spelt(word, lang) for word in words]
    ranked = []
    for topic in TOPICS.values():
        title, rest = _vocabulary(topic.name, lang)
        of = [number for number in numbers if number in (topic.of or ())]
        known = [word for word in words if _has(title | rest, word) or word in map(str, of)]
        steps = list(filter(suits, topic.steps))
        if steps and (known or not words):
            matches = sum(not word.isdecimal() for word in known), len(known)
            in_title = sum(_has(title, word) for word in words)
            exactly = len(title.intersection(_words(text)))
            place = -in_title, -exactly, _words(topic.name) != words, steps[0].year
            ranked.append((matches, place, Found(topic, steps, of)))
    most = max((matches for matches, _, _ in ranked), default=None)
    return [found for matches, _, found in sorted(ranked, key=lambda r: r[1]) if matches == most]


def _without_class(text: str) -> tuple[str, Callable[[Step], bool]]:
    if code := _STANDARD.search(text):
        wanted = _parts(code[0])
        rest = re.sub(r"ccss|math\.content", "", text.replace(code[0], " "))
        return rest, lambda step: _parts(step.standard or "")[: len(wanted)] == wanted
    for pattern, suits in _CLASSES.items():
        if named := re.search(rf"\b{pattern}\b", text):
            number = int(named[1]) if named[1].isdecimal() else _NUMBERS.get(named[1], 0)
            return text.replace(named[0], " "), partial(suits, number)
    return text, lambda _: True


def _parts(standard: str) -> list[str]:
    """Its grade, domain and number, as the cluster's letter is often left out."""
    grade, domain, *rest = re.split(r"[.-]", f"{standard.lower()}.")
    return [grade, domain, *re.findall(r"\d+", " ".join(rest))]


@cache
def _vocabulary(name: str, lang: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words of a topic's title, and its others. English is understood in every language."""
    topic = TOPICS[name]

    def said(text: str) -> Iterator[str]:
        for each in {"en", "en-US", lang}:
            yield from _words(_folded(translations(each).gettext(text)))

    title = frozenset([*said(topic.label), *_words(name)])
    return title, frozenset([*said(topic.words), *said(topic.strand.value), name.replace("-", "")])


def _spelt(word: str, lang: str) -> str:
    """As the topics spell it, if it is a near miss of one of their words."""
    known = {each for name in TOPICS for words in _vocabulary(name, lang) for each in words}
    if word.isdecimal() or _has(known, word):
        return word
    return next(iter(get_close_matches(word, sorted(known), n=1, cutoff=0.75)), word)


def _has(vocabulary: Collection[str], word: str) -> bool:
    """A word may be unfinished, or have another ending."""
    if word.isdecimal():
        return word in vocabulary
    stem = re.sub(r"(?<=\w{4})(?:s|ing)$", "", word)
    return any(each.startswith(stem) for each in vocabulary)


def _words(text: str) -> list[str]:
    return re.findall(r"\dd\b|\d+|[^\W\d_]+", text)


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each))
