"""Pictures with the names that children give them, read from pictured.txt."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from mazesheets.content.words.sounds import Saying, from_spelling, in_english

LANGUAGES = "en", "es", "pt", "hr"  # the table's columns


class Name(NamedTuple):
    word: str
    sayings: Sequence[Saying]
    is_rare: bool = False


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
    """Without each picture whose names or accents disagree, or leave the answer in doubt.

    A rare name keeps a picture from being wrong, but not from being right: a child who says lamb
    for the sheep can think again, but must never be marked wrong for it on a sheet about l.
    """

    def verdicts(names: Iterable[Name]) -> set[bool | None]:
        return {obeys(saying) for name in names for saying in name.sayings}

    every = pictured(language)
    return Sorted(
        [each for each in every if verdicts(n for n in each.names if not n.is_rare) == {True}],
        [each for each in every if verdicts(each.names) == {False}],
    )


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
        return Name(word.removeprefix("~"), in_english(sounds), is_rare=word.startswith("~"))
    return Name(entry.replace("-", ""), from_spelling(language, entry.split("-")))
