"""The rules. Links depend on every list in this package."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from mazesheets.options.level import EVERY_LEVEL
from mazesheets.puzzles.sorting.rules import letters, numbers, pictures, reading
from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.words import N_

PICTURE_LEVELS = range(1, 4)  # a larger board has no room for the key's words
READING_LEVELS = range(reading.FIRST_LEVEL, 5)


class Tongue(Enum):
    """Whose words or letters a rule has."""

    NONE = auto()
    ENGLISH = auto()
    OWN = auto()  # those of the sheet's language


class Rule(NamedTuple):
    label: str
    stock: Callable[[Asked], Stock]
    title: str = ""  # unless its stock gives one
    instructions: str = ""
    subject: str = ""  # the option that says what it is about
    usual: Sequence[int | str] = ()  # its number at each level, if it takes one
    words: Tongue = Tongue.NONE
    levels: range = EVERY_LEVEL
    is_lettered: bool = False  # its tiles could spell something


ENGLISH, OWN = Tongue.ENGLISH, Tongue.OWN
_pictured = partial(Rule, levels=PICTURE_LEVELS)
_read = partial(Rule, levels=READING_LEVELS, words=ENGLISH)

# A code holds a rule's position here, so new ones go at the end.
RULES = {
    "lists": Rule(
        N_("Your own lists"),
        reading.own_lists,
        N_("Colour the path"),
        N_("Colour the path of tiles that belong with these: {first_three}."),
    ),
    "multiples": Rule(
        N_("Multiples"),
        numbers.multiples,
        N_("Multiples of {of}"),
        N_("Colour the path of multiples of {of}."),
        subject="of",
        usual=(2, 2, 5, 6, 7, 12, 17),
    ),
    "factors": Rule(
        N_("Factors"),
        numbers.factors,
        N_("Factors of {of}"),
        N_("Colour the path of factors of {of}."),
        subject="of",
        usual=(6, 12, 24, 36, 60, 120, 360),
    ),
    "odd": Rule(
        N_("Odd numbers"), numbers.odd, N_("Odd numbers"), N_("Colour the path of odd numbers.")
    ),
    "even": Rule(
        N_("Even numbers"), numbers.even, N_("Even numbers"), N_("Colour the path of even numbers.")
    ),
    "primes": Rule(
        N_("Prime numbers"),
        numbers.primes,
        N_("Prime numbers"),
        N_("Colour the path of prime numbers."),
    ),
    "squares": Rule(
        N_("Square numbers"),
        numbers.squares,
        N_("Square numbers"),
        N_("Colour the path of square numbers."),
    ),
    "fractions": Rule(
        N_("Equal fractions"),
        numbers.fractions,
        N_("Fractions equal to {of}"),
        N_("Colour the path of fractions equal to {of}."),
        subject="of",
        usual=("1/2", "1/2", "1/2", "1/3", "2/3", "3/4", "5/8"),
    ),
    "sums": Rule(
        N_("Sums that make a number"),
        numbers.sums,
        N_("Make {of}"),
        N_("Colour the path of sums that make {of}."),
        subject="of",
        usual=(5, 10, 20, 50, 100, 200, 1000),
    ),
    "counting": Rule(
        N_("Counting on"),
        numbers.counting,
        N_("Counting by {of}"),
        N_("Count {first_three} and so on to {last}. Colour the path."),
        subject="of",
        usual=(1, 2, 5, 4, 7, 12, 15),
    ),
    "alphabet": Rule(
        N_("The alphabet"),
        letters.alphabet,
        N_("The alphabet"),
        N_("Colour the path of the alphabet, in order from {first} to {last}."),
        words=OWN,
        is_lettered=True,
    ),
    "letter": Rule(
        N_("One letter among its look-alikes"),
        letters.letter,
        N_("Find the letter {of}"),
        N_("Colour the path of the letter {of}."),
        subject="letter",
        is_lettered=True,
    ),
    "first-sound": _pictured(
        N_("Pictures: first sound"),
        partial(pictures.sound, "first"),
        N_("First sound: {of}"),
        N_("Say each picture. Colour the path of those that begin like “{example}”."),
        subject="sound",
        words=OWN,
    ),
    "last-sound": _pictured(
        N_("Pictures: last sound"),
        partial(pictures.sound, "last"),
        N_("Last sound: {of}"),
        N_("Say each picture. Colour the path of those that end like “{example}”."),
        subject="sound",
        words=ENGLISH,
    ),
    "middle-vowel": _pictured(
        N_("Pictures: middle vowel"),
        partial(pictures.sound, "middle"),
        N_("Middle sound: {of}"),
        N_("Say each picture. Colour the path of those with the middle sound of “{example}”."),
        subject="sound",
        words=ENGLISH,
    ),
    "rhyme": _pictured(
        N_("Pictures: rhymes"),
        pictures.rhyme,
        N_("Rhymes with “{of}”"),
        N_("Say each picture. Colour the path of those that rhyme with “{of}”."),
        subject="word",
        words=ENGLISH,
    ),
    "syllables": _pictured(
        N_("Pictures: syllables"),
        pictures.syllables,
        N_("Syllables: {of}"),
        N_("Clap each picture’s name. Colour the path of those with as many claps as “{example}”."),
        subject="of",
        usual=(2, 2, 3),
        words=OWN,
    ),
    "category": _pictured(
        N_("Pictures: animals, food and more"), pictures.category, subject="category", words=OWN
    ),
    "shape": _pictured(N_("Pictures: shapes"), pictures.shape, subject="find"),
    "how-many": _pictured(
        N_("Pictures: how many"),
        pictures.how_many,
        N_("How many? Find {of}"),
        N_("Count the pictures. Colour the path of tiles that show {of}."),
        subject="of",
        usual=(3, 5, 8),
    ),
    "spelling": Rule(
        N_("Words: spelling"),
        letters.spelling,
        N_("Spell the path"),
        N_("Spell each word in order, and colour its letters."),
        subject="word",
        words=OWN,
        levels=range(1, len(letters.FEWEST_LETTERS) + 1),
        is_lettered=True,
    ),
    "grapheme": _read(
        N_("Words with ai, ee, sh and more"),
        reading.grapheme,
        N_("Words with {of}"),
        N_("Read the words. Colour the path of those with {of}."),
        subject="grapheme",
    ),
    "real-words": _read(
        N_("Words: real or made up"),
        reading.real_words,
        N_("Real or made up?"),
        N_("Read the words. Colour the path of real words."),
    ),
    "sight-words": _read(
        N_("Words: sight words"),
        reading.sight_words,
        N_("Sight words"),
        N_("Read the words, and colour their path."),
        subject="word",
    ),
    "nouns": _read(
        N_("Words: nouns"),
        partial(reading.word_class, "nouns"),
        N_("Nouns"),
        N_("Colour the path of nouns."),
    ),
    "verbs": _read(
        N_("Words: verbs"),
        partial(reading.word_class, "verbs"),
        N_("Verbs"),
        N_("Colour the path of verbs."),
    ),
    "adjectives": _read(
        N_("Words: adjectives"),
        partial(reading.word_class, "adjectives"),
        N_("Adjectives"),
        N_("Colour the path of adjectives."),
    ),
}


def about(subject: str) -> list[str]:
    return [name for name, rule in RULES.items() if rule.subject == subject]
