"""What teachers call things, where the tables of content do not say."""

from collections.abc import Iterable
from typing import NamedTuple

from mazesheets.words import N_

LETTER = N_("letter, alphabet, abc, letter formation")
# By purpose, kind or setting.
WORDS = {
    "PENCIL": N_("handwriting, pre-writing, fine motor skills"),
    "PHONICS": N_("literacy, reading, English"),
    "THINKING": N_("logic puzzles, problem solving, brain teasers"),
    "robot": N_("coding, programming, computing, algorithms, debugging, unplugged, beebot"),
    "quiz": N_("own questions, multiple choice"),
    "path=digits": N_("number formation, digits"),
    "rule=first-sound": N_("initial sounds, beginning sounds, letter sounds"),
    "rule=last-sound": N_("final sounds, ending sounds"),
    "rule=middle-vowel": N_("CVC words, short vowels"),
    "rule=grapheme": N_("digraphs, trigraphs, split digraphs, vowel teams, magic e"),
    "rule=real-words": N_("nonsense words, alien words, phonics screening"),
    "rule=sight-words": N_("tricky words, high frequency words, common exception words"),
    "rule=alphabet": N_("abc, alphabetical order"),
    "rule=sums": N_("number bonds"),
    "rule=multiples": N_("Times tables"),
}
LEADING_RULES = "first-sound", "rhyme", "grapheme", "letter"
# A rule of Colour the path can be made at levels whose pupils have not met it, or are past it.
RULE_LEVELS = {
    "multiples": (2, 3, 4, 5),
    "factors": (4, 5),
    "odd": (2, 3),
    "even": (2, 3),
    "primes": (4, 5, 6),
    "squares": (4, 5),
    "fractions": (3, 4, 5),
    "sums": (2, 3, 4),
    "counting": (1, 2, 3),
    "alphabet": (1, 2),
    "letter": (1, 2),
}


class Theme(NamedTuple):
    words: str
    pictures: str  # its stories, scenes and outlines; the first is a story, to frame other sheets


THEMES = [
    Theme(N_("Halloween"), "halloween pumpkin"),
    Theme(N_("Christmas, xmas"), "christmas reindeer christmas-tree tree bell"),
    Theme(N_("Easter"), "easter easter-egg egg hatching"),
    Theme(N_("Diwali"), "diwali diya"),
    Theme(N_("Hanukkah"), "hanukkah dreidel"),
    Theme(N_("Ramadan and Eid, Ramadan, Eid"), "eid crescent"),
    Theme(N_("Lunar New Year, Chinese New Year"), "lunar-new-year lantern"),
    Theme(N_("Valentine’s Day, valentine"), "valentine heart"),
    Theme(N_("St Patrick’s Day"), "sheep shamrock"),
    Theme(N_("Harvest, Thanksgiving"), "harvest farmer pumpkin apple"),
    Theme(N_("Spring"), "butterfly flower"),
    Theme(N_("Summer"), "beach ice-cream sun"),
    Theme(N_("Autumn"), "squirrel apple umbrella"),
    Theme(N_("Winter"), "snowman"),
    Theme(N_("Back to school"), "bus teacher backpack pencil schoolhouse"),
    Theme(N_("Space"), "rocket astronaut flying-saucer"),
    Theme(N_("Dinosaur"), "dinosaur t-rex"),
    Theme(N_("Ocean, sea"), "octopus fish whale turtle dolphin crab mermaid"),
    Theme(N_("Minibeasts, insects"), "ladybird bee ant caterpillar butterfly snail spider"),
    Theme(N_("Farm"), "farmer tractor cow pig sheep goat horse"),
]


def themes_of(names: Iterable[str]) -> list[str]:
    """The words of each theme that has one of these pictures, or goes by one of these names."""
    return [
        theme.words
        for name in names
        for theme in THEMES
        if name in (*theme.pictures.split(), *theme.words.split(", "))
    ]
