"""A message that the route spells, and no other way does. It never changes the board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import count, pairwise
from math import prod
from typing import NamedTuple

from mazesheets.content.riddles import RIDDLES
from mazesheets.content.words.letters import ALPHABETS
from mazesheets.content.words.pictured import pictured
from mazesheets.core.rng import Rng
from mazesheets.options.text import letters_of
from mazesheets.puzzles.boxes.board import Board

SHAPES = "★", "▲", "■"  # for the boxes that a short message has no letter for
DEALS = 30
LEAST_ON_OFFER = 4  # riddles for one length of route
PICTURES_SHOWN = 3
LONGEST_NAME = 7  # letters; few longer names of pictures start alike


class Blank(NamedTuple):
    """A place in the line on which the pupil writes the message."""

    sign: str
    is_printed: bool  # a shape, a space, or a letter that the route has no box for


class Message(NamedTuple):
    text: str
    signs: tuple[str, ...]  # by box; the finish has none
    blanks: tuple[Blank, ...]
    riddle: str = ""
    pictures: tuple[tuple[str, str], ...] = ()  # each with its word, of which one is the text


def picture_word(board: Board, lang: str, rng: Rng) -> Message:
    """It is shown among others, so that a child who cannot read can match its letters.

    They are as long, and start as much like it as any do, or the sheet would tell which it is.
    """
    pictures = _named_in(lang, min(len(board.route) - 1, LONGEST_NAME))
    initials = Counter(word[0] for word in pictures)
    names = [word for word in pictures if initials[word[0]] >= PICTURES_SHOWN]
    while True:
        words = _most_alike(rng.shuffled(names))
        message = spelt(words[0], board, rng, "".join(words))
        # A printed letter would tell it too.
        if not any(blank.is_printed and blank.sign.isalpha() for blank in message.blanks):
            return message._replace(pictures=tuple((pictures[w], w) for w in rng.shuffled(words)))


def _most_alike(words: Sequence[str]) -> list[str]:
    """The first, and those that differ from it latest."""
    return sorted(words, key=lambda word: list(map(str.__ne__, word, words[0])))[:PICTURES_SHOWN]


def _named_in(lang: str, length: int) -> dict[str, str]:
    """Pictures by name, in capitals. None has a two-character letter, such as Croatian lj."""
    digraphs = [letter for letter in ALPHABETS[lang] if len(letter) > 1]
    return {
        each.word.upper(): each.picture
        for each in pictured(lang)
        if len(each.word) == length
        and each.word.isalpha()
        and not any(digraph in each.word for digraph in digraphs)
    }


def riddle(board: Board, lang: str, rng: Rng) -> Message:
    questions = {each.answer: each.question for each in RIDDLES[lang]}
    answer = rng.choice(_best_fitting(questions, board))
    return spelt(answer, board, rng)._replace(riddle=questions[answer])


def _best_fitting(texts: Iterable[str], board: Board) -> list[str]:
    misfits = {text: abs(sum(map(str.isalpha, text)) + 1 - len(board.route)) for text in texts}
    worst = sorted(misfits.values())[LEAST_ON_OFFER - 1]
    return [text for text, misfit in misfits.items() if misfit <= worst]


def spelt(text: str, board: Board, rng: Rng, decoys: str = "") -> Message:
    """Dealt so that a pupil who has guessed the message gains the least by following it."""
    exits = [board.exits(box) for box in range(len(board.places))]
    letters = letters_of(text)
    for shapes in count():  # a text such as "aaaaa" needs some, or other ways would spell it
        deals = (_dealt(letters, shapes, board, decoys, rng) for _ in range(DEALS))
        if fair := [each for each in deals if _ways_that_spell(each, board.route, exits) == 1]:
            break
    return min(fair, key=lambda each: _luck(each.signs, board.route, exits))


def _dealt(letters: Sequence[str], shapes: int, board: Board, decoys: str, rng: Rng) -> Message:
    """With at least so many shapes on the route."""
    boxes = board.route[:-1]
    places = rng.shuffled([index for index, letter in enumerate(letters) if letter[0].isalnum()])
    hidden = set(places[: max(len(boxes) - shapes, 0)])
    # Each blank, and whether a box has its sign.
    line = [
        (Blank(each, index not in hidden), index in hidden) for index, each in enumerate(letters)
    ]
    for _ in range(len(boxes) - len(hidden)):
        line.insert(rng.below(len(line) + 1), (Blank(rng.choice(SHAPES), True), True))
    signs = dict(zip(boxes, (blank.sign for blank, is_met in line if is_met), strict=True))
    stock = [*signs.values(), *decoys]
    twins: dict[int, list[str]] = {}  # what the right arrow leads to, where a wrong one leads here
    for box, following in pairwise(boxes):
        for other in board.exits(box):
            twins.setdefault(other, []).append(signs[following])
    by_box = (
        signs.get(box) or rng.choice(twins[box] if box in twins and rng.below(4) else stock)
        for box in range(len(board.questions))
    )
    return Message("".join(letters), (*by_box, ""), tuple(blank for blank, _ in line))


def _ways_that_spell(message: Message, route: Sequence[int], exits: Sequence[Sequence[int]]) -> int:
    ways = [route[:1]]
    for sign in (message.signs[box] for box in route[1:]):
        ways = [
            (*way, box)
            for way in ways
            for box in exits[way[-1]]
            if message.signs[box] == sign and box not in way
        ]
    return len(ways)


def _luck(signs: Sequence[str], route: Sequence[int], exits: Sequence[Sequence[int]]) -> Fraction:
    """The chance of keeping to the route by going to any box that has the next sign."""
    forks = (sum(signs[b] == signs[to] for b in exits[box]) for box, to in pairwise(route))
    return Fraction(1, prod(forks))
