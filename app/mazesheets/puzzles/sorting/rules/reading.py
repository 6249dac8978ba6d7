"""Rules for readers: ready lists of English words, and the teacher's own lists."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import cycle, islice

from mazesheets.content.words import lists
from mazesheets.content.words.pictured import picture_of
from mazesheets.puzzles.sorting.rules.pictures import face_of
from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.words import N_

FIRST_LEVEL = 2
SIGHT_WORDS = 4  # on one sheet
LOOK_ALIKES = 40  # enough for the wrong tiles of the largest board
WORD_CLASSES = {"nouns": lists.NOUNS, "verbs": lists.VERBS, "adjectives": lists.ADJECTIVES}


def own_lists(asked: Asked) -> Stock:
    stock, items = Stock(*asked.lists), [item for side in asked.lists for item in side]
    if not asked.with_pictures:
        return stock
    found = {item: picture_of(asked.language, item) for item in items}
    faces = {item: face_of(each)._replace(text=item) for item, each in found.items() if each}
    note = asked.translate(N_("These have no picture, so they stay words: {words}."))
    left = ", ".join(item for item in items if item not in faces)
    return replace(stock, faces=faces, notes=[note.format(words=left)] if left else [])


def grapheme(asked: Asked) -> Stock:
    spelling = asked.of.replace("-", ".")
    others = [w for words in lists.GRAPHEMES.values() for w in words if not re.search(spelling, w)]

    def unlikeness(right: str, other: str) -> int:
        return _unlike(right, other) + 2 * set(asked.of).isdisjoint(other)

    return _with_look_alikes(asked, lists.GRAPHEMES[asked.of], others, unlikeness)


def real_words(asked: Asked) -> Stock:
    wrong = asked.rng.shuffled(_graded(asked, lists.MADE_UP))
    return Stock(_graded(asked, lists.REAL), wrong, is_matched=True)


def sight_words(asked: Asked) -> Stock:
    usual = asked.rng.shuffled(_graded(asked, lists.SIGHT))[:SIGHT_WORDS]
    right = list(dict.fromkeys(asked.of.split(", "))) if asked.of else usual
    known = lists.SIGHT[: asked.level - FIRST_LEVEL + 1]
    others = [word for words in known for word in words if word not in map(str.lower, right)]

    def unlikeness(word: str, other: str) -> int:
        return len(set(word.lower()) ^ set(other)) + 2 * abs(len(word) - len(other))

    stock, words = _with_look_alikes(asked, right, others, unlikeness), ", ".join(right)
    essentials = asked.translate(N_("The words: {words}.")).format(words=words)
    return replace(stock, of=words, essentials=essentials)


def word_class(name: str, asked: Asked) -> Stock:
    graded = {each: words[asked.level > 3] for each, words in WORD_CLASSES.items()}
    right = graded.pop(name)
    return _with_look_alikes(asked, right, [w for each in graded.values() for w in each], _unlike)


def _graded(asked: Asked, graded: Sequence[list[str]]) -> list[str]:
    return graded[asked.level - FIRST_LEVEL]


def _unlike(word: str, other: str) -> int:
    """To someone who cannot read them: in their length, and in their vowels."""
    more_vowels = sum(map(word.count, "aeiou")) - sum(map(other.count, "aeiou"))
    return abs(len(word) - len(other)) + 2 * abs(more_vowels)


def _with_look_alikes(
    asked: Asked, right: list[str], others: list[str], unlikeness: Callable[[str, str], int]
) -> Stock:
    """Each right word in turn brings the wrong one that is most like it."""
    left, wrong = asked.rng.shuffled(list(dict.fromkeys(others))), []
    for word in islice(cycle(asked.rng.shuffled(right)), min(len(left), LOOK_ALIKES)):
        _, nearest = min((unlikeness(word, other), i) for i, other in enumerate(left))
        wrong.append(left.pop(nearest))
    return Stock(right, wrong, is_matched=True)
