"""Rules with one letter on each tile."""

from collections.abc import Sequence
from itertools import islice, permutations
from math import ceil

from mazesheets.content.words.letters import ALPHABETS, slips_for
from mazesheets.content.words.offensive import offences
from mazesheets.content.words.pictured import picture_of, pictured
from mazesheets.puzzles.common.spelt import letters_in
from mazesheets.puzzles.sorting.cards import Card
from mazesheets.puzzles.sorting.rules.pictures import face_of
from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.words import N_, Refusal

# A letter's look-alikes are the rest of the first group that holds it.
LOOK_ALIKES = (
    *("bdpq", "mnuhw", "aceo", "ijlt", "gqpy", "ftlr", "vwyx", "szxc", "khxb"),
    *("BPRD", "MNWV", "CGOQ", "EFLT", "ITLJ", "UVYJ", "KXYH", "SZNG", "AVHN"),
    *("čćcç", "šsžz", "đdbp", "ñnmh", "áàâãa", "éèêe", "íìij", "óòôõo", "úùüu"),
    *("ČĆCÇ", "ŠSŽZ", "ĐDBP", "ÑNMH", "ÁÀÂÃA", "ÉÈÊE", "ÍÌIJ", "ÓÒÔÕO", "ÚÙÜU"),
)

# By level. Short lists are spelt again until they have so many letters.
FEWEST_LETTERS = (9, 9, 12, 16, 20)
USUAL_LENGTHS = (range(3, 5), range(3, 5), range(4, 6), range(6, 8), range(8, 11))
USUAL_WORDS = 3
SHORTEST_CHAIN = 5
MOST_ORDERS = 24


def alphabet(asked: Asked) -> Stock:
    small = ALPHABETS[asked.language]
    capitals = [each.capitalize() for each in small]
    return Stock({1: capitals[:10], 2: capitals}.get(asked.level, small), [], is_run=True)


def letter(asked: Asked) -> Stock:
    group = next(group for group in LOOK_ALIKES if asked.of in group)
    return Stock([asked.of], [other for other in group if other != asked.of])


def spelling(asked: Asked) -> Stock:
    _, language, given = asked.translate, asked.language, asked.of.split(", ")
    if not (route := _route(asked, given) if asked.of else _usual_route(asked)):
        message = N_("Run together, these words spell a rude one. Add a word, or change one.")
        raise Refusal("word", message)
    words, times = route
    spelt = [letters_in(word, language == "hr") for word in words]
    cards = [_card(asked, word, letters) for word, letters in zip(words, spelt, strict=True)]
    is_pictured = any(card.face for card in cards)
    listed = _("The words: {words}.").format(words=", ".join(words))
    again = _("Do this {times} times.").format(times=times)
    is_moved = asked.of and words != given
    return Stock(
        [each for letters in spelt for each in letters] * times,
        ALPHABETS[language],
        is_run=True,
        slips=[slips_for(language, word, i) for word in spelt for i in range(len(word))] * times,
        cards=cards if is_pictured else (),
        of=", ".join(words),
        essentials=" ".join([again] * (times > 1) + [listed] * (not is_pictured)),
        notes=[_("The words are in a new order, as yours spelt a rude one.")] if is_moved else [],
    )


def _card(asked: Asked, word: str, letters: Sequence[str]) -> Card:
    found = picture_of(asked.language, word) if asked.with_pictures else None
    return Card(face_of(found), word, blanks=len(letters)) if found else Card(None, word)


def _route(asked: Asked, words: list[str]) -> tuple[list[str], int] | None:
    """An order, and how often it is spelt, in which no two words run together into a rude one."""
    letters = sum(len(letters_in(word, asked.language == "hr")) for word in words)
    wanted = ceil(FEWEST_LETTERS[asked.level - 1] / letters)

    def rude(text: str) -> int:
        return len(offences(asked.language, text.replace(" ", "")))

    ways = (
        (list(order), times)
        for times in ([wanted, 1] if letters >= SHORTEST_CHAIN else [wanted])
        for order in islice(permutations(words), MOST_ORDERS)
        if rude("".join(order) * times) == sum(map(rude, words)) * times
    )
    return next(ways, None)


def _usual_route(asked: Asked) -> tuple[list[str], int]:
    """Of pictures that have only one name."""
    words = [
        each.word
        for each in pictured(asked.language)
        if len(each.names) == 1 and len(each.word) in USUAL_LENGTHS[asked.level - 1]
        if each.word.isalpha() and not offences(asked.language, each.word)
    ]
    while not (route := _route(asked, asked.rng.shuffled(words)[:USUAL_WORDS])):
        pass
    return route
