"""Pictures with the names that children give them, read from pictured.txt."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from mazesheets.content.words.sounds import Saying, from_spelling, in_english

LANGUAGES = "en", "es", "pt", "hr"  # the table's columns


class Name(NamedTuple):
    word: str
    sayings: Sequence[Saying]


class Pictured(NamedTuple):
    picture: str
    group: str
    names: Sequence[Name]

    @property
    def word(self) -> str:
        return self.names[0].word


class Sorted(NamedTuple):
    right: list[Pictured]
    wrong: list[Pictured]


@cache
def pictured(language: str) -> list[Pictured]:
    column = LANGUAGES.index(language)
    return [
        Pictured(picture, group, [_name(language, each) for each in names[column].split(", ")])
        for group, picture, names in _rows()
        if names[column]
    ]


def picture_of(language: str, word: str) -> Pictured | None:
    """The picture whose first name this is, or else one that also goes by it."""
    wanted = word.lower()
    named = [p for p in pictured(language) if any(n.word.lower() == wanted for n in p.names)]
    return min(named, key=lambda each: each.word.lower() != wanted, default=None)


def sorted_by(language: str, obeys: Callable[[Saying], bool | None]) -> Sorted:
    """Without each picture whose names or accents disagree, or leave the answer in doubt."""
    verdicts = [
        (each, {obeys(saying) for name in each.names for saying in name.sayings})
        for each in pictured(language)
    ]
    right, wrong = ([each for each, said in verdicts if said == {side}] for side in (True, False))
    return Sorted(right, wrong)


def _rows() -> Iterator[tuple[str, str, list[str]]]:
    group = ""
    for row in (files(__package__) / "pictured.txt").read_text(encoding="utf-8").splitlines():
        if row.startswith("["):
            group = row.strip("[]")
        elif row and not row.startswith("#"):
            picture, *names = map(str.strip, row.split("|"))
            yield group, picture, names


def _name(language: str, entry: str) -> Name:
    if language == "en":
        word, sounds = entry.rsplit(" ", 1)
        return Name(word, in_english(sounds))
    return Name(entry.replace("-", ""), from_spelling(language, entry.split("-")))
