"""Rules for those who cannot read yet: what a picture's name sounds like, or what it shows."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product

from mazesheets.content.words.categories import CATEGORIES
from mazesheets.content.words.letters import ALPHABETS
from mazesheets.content.words.pictured import Pictured, Sorted, picture_of, pictured, sorted_by
from mazesheets.content.words.sounds import Saying, is_sound
from mazesheets.puzzles.sorting.cards import Card
from mazesheets.puzzles.sorting.faces import FORMS, Face, OnePicture, Plane, Several
from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.words import N_, Refusal

FEWEST = 3  # pictures that obey a rule, with its example
LONGEST_WORD = (5, 7, 9)  # by level, where enough pictures have so short a name
# A code holds a sound's position here, so new ones go at the end.
_SINGLE, _JOINED = "satpinmdgockeurhbfljvw", "ch sh th ng ai ee i-e oa oo ar or ow"
SOUNDS = [*_SINGLE, *_JOINED.split(), "z", "ll", "č", "š", "ž"]
_BEYOND_THE_ALPHABET = {"en": _JOINED.split(), "es": ["ch", "ll"], "pt": ["ch"], "hr": []}
_SPELT_AT = {"first": "^{}", "last": "{}$", "middle": ".{}"}
_GOOD_EXAMPLES = {
    *("apple", "bed", "bell", "bus", "cat", "cheese", "cloud", "drum", "duck", "egg", "fish"),
    *("goat", "house", "key", "kite", "maple-leaf", "moon", "nose", "pig", "ring"),
    *("sheep", "sun", "tent", "thumb", "sun-hat", "train", "worm"),
}

MOST_COUNTED = 10
COUNTED = "apple", "star", "heart", "fish", "balloon", "drop", "moon"  # clear when small
SHAPES = {
    "circle": (N_("circle"), N_("Circles"), N_("Colour the path of circles.")),
    "triangle": (N_("triangle"), N_("Triangles"), N_("Colour the path of triangles.")),
    "square": (N_("square"), N_("Squares"), N_("Colour the path of squares.")),
    "rectangle": (N_("rectangle"), N_("Rectangles"), N_("Colour the path of rectangles.")),
    "pentagon": (N_("pentagon"), N_("Pentagons"), N_("Colour the path of pentagons.")),
    "hexagon": (N_("hexagon"), N_("Hexagons"), N_("Colour the path of hexagons.")),
}
_SHAPE_NAMES = {name: words[0] for name, words in SHAPES.items()} | {"oval": N_("oval")}
_FIRST_SHAPES = "circle", "triangle", "square", "rectangle"
_TURNS = ((0,), (0, 90, 180, 20), (0, 90, 180, 20, 45, 125, 250))  # by level, in degrees


def face_of(each: Pictured) -> OnePicture:
    return OnePicture(each.word, each.picture)


def _stock(asked: Asked, found: Sorted, example: Pictured, sign: str = "") -> Stock:
    def familiar(pictures: list[Pictured], fewest: int) -> list[Pictured]:
        by_length = sorted(pictures, key=lambda each: len(each.word))
        short = sum(len(each.word) <= LONGEST_WORD[asked.level - 1] for each in pictures)
        return by_length[: max(short, fewest)]

    right, wrong = familiar(found.right, 8), asked.rng.shuffled(familiar(found.wrong, 36))
    faces = {each.picture: face_of(each) for each in (*right, *wrong)}
    labels = [each.picture for each in right], [each.picture for each in wrong]
    card = Card(face_of(example), example.word, sign)
    return Stock(*labels, is_matched=True, faces=faces, cards=[card])


def _plainest(pictures: list[Pictured]) -> Pictured:
    return min(pictures, key=lambda each: (each.picture not in _GOOD_EXAMPLES, len(each.word)))


@cache
def _with_sound(language: str, place: str, sound: str) -> tuple[Sorted, Pictured] | None:
    """The pictures, and an example that is spelt with those letters; or None if too few."""
    found = sorted_by(language, lambda said: is_sound(language, sound, getattr(said, place)))
    spelling = _SPELT_AT[place].format(sound.replace("-", "."))
    examples = [each for each in found.right if re.search(spelling, each.word)]
    return (found, _plainest(examples)) if examples and len(found.right) >= FEWEST else None


def sounds_of(language: str) -> list[str]:
    return [*ALPHABETS[language], *_BEYOND_THE_ALPHABET[language]]


def sounds_at(language: str, place: str) -> list[str]:
    return [sound for sound in SOUNDS if _with_sound(language, place, sound)]


def sound(place: str, asked: Asked) -> Stock:
    if not (found := _with_sound(asked.language, place, asked.of)):
        message = N_("Too few pictures have this sound there. Choose one of: {choices}.")
        choices = ", ".join(sounds_at(asked.language, place))
        raise Refusal("sound", message, choices=choices).remedied_by(sound=None)
    return _stock(asked, *found, sign=asked.of)


@lru_cache(maxsize=512)
def _rhyming(word: str) -> tuple[Sorted, Pictured] | None:
    example = picture_of("en", word)
    if not example:
        return None
    name = next(each for each in example.names if each.word.lower() == word)
    endings = {said.ending for said in name.sayings}

    def rhymes(said: Saying) -> bool | None:
        return said.ending in endings if said.can_rhyme else None

    right, wrong = sorted_by("en", rhymes)
    right = [each for each in right if each is not example]
    # Words that rhyme with it in one accent only, as saw does with door, would leave a doubt.
    is_plain = len(endings) == 1 and name.sayings[0].can_rhyme
    is_enough = len(right) >= FEWEST - 1
    return (
        (Sorted(right, wrong), example._replace(names=[name])) if is_plain and is_enough else None
    )


def rhyme(asked: Asked) -> Stock:
    word = asked.of.lower() or "bee"
    if not (found := _rhyming(word)):
        words = sorted(each.word.lower() for each in pictured("en"))
        choices = ", ".join(filter(_rhyming, words))
        message = N_("Too few pictures rhyme with this. Choose one of: {choices}.")
        raise Refusal("word", message, choices=choices).remedied_by(word=None)
    return replace(_stock(asked, *found), of=word)


def syllables(asked: Asked) -> Stock:
    def having(number: int) -> Sorted:
        return sorted_by(asked.language, lambda said: said.syllables == number)

    if len((found := having(int(asked.of))).right) < FEWEST:
        choices = ", ".join(str(n) for n in range(1, 7) if len(having(n).right) >= FEWEST)
        raise Refusal("of", N_("Choose one of: {choices}."), choices=choices).remedied_by(of=None)
    return _stock(asked, found, _plainest(found.right), sign=asked.of)


def category(asked: Asked) -> Stock:
    _, chosen, every = asked.translate, CATEGORIES[asked.of], pictured(asked.language)
    found = Sorted(
        *([p for p in every if p.group in side] for side in (chosen.right, chosen.wrong))
    )
    example = next(each for each in every if each.picture == chosen.example)
    stock = _stock(asked, found, example)
    return replace(stock, title=_(chosen.label), instructions=_(chosen.instructions))


def _drawn(asked: Asked, right: list[Face], wrong: list[Face], card: Card) -> Stock:
    wrong = asked.rng.shuffled(wrong)
    faces = {f"face {number}": face for number, face in enumerate([*right, *wrong])}
    labels = [*faces][: len(right)], [*faces][len(right) :]
    return Stock(*labels, is_matched=True, faces=faces, cards=[card])


def shape(asked: Asked) -> Stock:
    _, (name, title, instructions) = asked.translate, SHAPES[asked.of]
    # A square is a rectangle too, so it would be no fair wrong tile.
    unfair = {asked.of, "square"} if asked.of == "rectangle" else {asked.of}
    others = [each for each in (FORMS if asked.level > 1 else _FIRST_SHAPES) if each not in unfair]

    def looks(kind: str) -> list[Face]:
        ways = product(range(len(FORMS[kind])), _TURNS[asked.level - 1], (100, 85, 70))
        return [Plane(_(_SHAPE_NAMES[kind]), kind, *way) for way in ways]

    right, wrong = looks(asked.of), [face for kind in others for face in looks(kind)]
    stock = _drawn(asked, right, wrong, Card(right[0], _(name)))
    return replace(stock, title=_(title), instructions=_(instructions))


def how_many(asked: Asked) -> Stock:
    if (wanted := int(asked.of)) > MOST_COUNTED:
        message = N_("Use a whole number from {least} to {most}.")
        raise Refusal("of", message, least=1, most=MOST_COUNTED).remedied_by(of=None)

    def showing(*numbers: int) -> list[Face]:
        ways = product(COUNTED, [n for n in numbers if n > 0], range(3))
        return [Several(name, n, wanted + 2, asked.rng.below(10**6)) for name, n, _ in ways]

    right, wrong = showing(wanted), showing(wanted - 2, wanted - 1, wanted + 1, wanted + 2)
    return _drawn(asked, right, wrong, Card(Several("apple", wanted, wanted, 0), sign=asked.of))
