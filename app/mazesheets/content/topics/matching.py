"""How well a teacher's words fit a topic or a sheet. Every search goes by this."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence, Set
from difflib import get_close_matches
from typing import NamedTuple, Self

from mazesheets.content.topics.stages import NUMBERS, Stage, without_stage
from mazesheets.i18n import translations

LONGEST = 100
_SHORT = 4  # such a word is not taken for the start of another, if it is one itself
_FILLERS = re.compile(
    "an?|and|by|for|in|my|of|on|the|to|with|x|free|kids|printables?|mazes?|(work)?sheets?"
    "|[eiouy]|com|con|da|de|del|do|el|la|las|los|para|za|fichas?|atividades?|lab[ei]rint[aios]*"
)
_TABLE = re.compile(rf"(?:\bx|×) ?(\d+)|\b(\d+) ?(?:x\b|×)|\b({'|'.join(NUMBERS)}) times\b")


class Terms(NamedTuple):
    """The words that find one thing. English is understood in every language."""

    titles: Sequence[Set[str]]  # each way of naming it
    others: Set[str]
    numbers: Collection[int] = ()  # those that it can be set to practise

    @classmethod
    def of(
        cls, titles: Iterable[str], others: Iterable[str], lang: str, numbers: Collection[int] = ()
    ) -> Self:
        def said(texts: Iterable[str]) -> list[Set[str]]:
            catalogues = [translations(each) for each in dict.fromkeys(["en", "en-US", lang])]
            wordings = {each.gettext(text) for text in texts if text for each in catalogues}
            return [frozenset(_words(_folded(text))) for text in wordings]

        return cls(said(titles), frozenset().union(*said(others)), numbers)

    @property
    def words(self) -> Set[str]:
        return frozenset(self.others).union(*self.titles)


class Fit(NamedTuple):
    """The greater, the better."""

    found: tuple[int, int]  # of her words that it has: without the numbers, and with them
    is_named: bool  # they are all of a title
    closeness: tuple[int, ...]


class Query(NamedTuple):
    forms: dict[str, Set[str]]  # for each of her words, the known words that it can stand for
    fillers: Set[str]  # they only break ties
    stage: Stage | None
    respelt: dict[str, str]

    @classmethod
    def read(cls, typed: str, known: Set[str]) -> Self:
        text, stage = without_stage(_folded(typed[:LONGEST]))
        words = _words(_TABLE.sub(_times_table, text))
        letter = {word for word in words[-1:] if len(word) == 1}  # as in "letter a"
        fillers = set(filter(_FILLERS.fullmatch, words)) - letter
        forms = {word: _forms(word, known) for word in words if word not in fillers}
        respelt = {
            word: near for word in forms if not forms[word] for near in _near_misses(word, known)
        }
        forms |= {word: _forms(near, known) for word, near in respelt.items()}
        return cls(forms, fillers, stage, respelt)

    def numbers_for(self, terms: Terms) -> list[int]:
        named = {int(word) for word in self.forms if word.isdecimal()}
        return sorted(number for number in named if number in terms.numbers)

    def words_in(self, terms: Terms) -> list[str]:
        own = terms.words | set(map(str, self.numbers_for(terms)))
        return [word for word, forms in self.forms.items() if not forms.isdisjoint(own)]

    def fit(self, terms: Terms) -> Fit:
        had = self.words_in(terms)
        typed = {*self.forms, *self.fillers, *self.respelt.values()}
        meant = typed.union(*self.forms.values())
        title = frozenset[str]().union(*terms.titles)
        in_title = sum(not forms.isdisjoint(title) for forms in self.forms.values())
        return Fit(
            (sum(not word.isdecimal() for word in had), len(had)),
            any(each <= meant for each in terms.titles),
            (in_title, len(title & typed), len(terms.others & typed - self.fillers)),
        )


def _times_table(found: re.Match[str]) -> str:
    return f" {found[1] or found[2] or NUMBERS[found[3]]} times tables "


def _forms(word: str, known: Set[str]) -> Set[str]:
    """A word may be unfinished, or have another ending."""
    if word.isdecimal():
        return {word}
    one_or_many = {word, f"{word}s", word.removesuffix("s")} if len(word) > 2 else {word}
    if len(word) <= _SHORT and word in known:
        return one_or_many
    stem = re.sub(r"(?<=\w{4})(?:e?s|ing)$", "", word)
    return {each for each in known if each.startswith(stem) or each in one_or_many}


def _near_misses(word: str, known: Set[str]) -> list[str]:
    alike = sorted(each for each in known if each[0] == word[0])
    swapped = [each for each in alike if sorted(each) == sorted(word)]
    return swapped[:1] or get_close_matches(word, alike, n=1, cutoff=0.82)


def _words(text: str) -> list[str]:
    return re.findall(r"\b[aeiou]-e\b|\dd\b|\d+|[^\W\d_]+", re.sub(r"['’]s\b", "", text))


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("đ", "d"))
    return "".join(each for each in letters if not unicodedata.combining(each))
