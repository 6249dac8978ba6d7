"""Letters for a maze that is solved by spelling."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, count, cycle, islice
from string import ascii_lowercase

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.options.edition import Revised
from mazesheets.options.schema import Options
from mazesheets.puzzles.common.labelling import WrongTurn, label_all
from mazesheets.puzzles.spelling.decency import Lines

# Letters that sound or look alike. One letter may stand in several groups.
_MISTAKEN = (
    *("aeou", "eiy", "ckq", "csz", "bdp", "dt", "fv", "gj", "mn", "lr", "vw", "bv", "sx", "hj"),
    *("cčć", "sš", "zž", "dđ", "cçs", "nñ", "aáàâã", "eéê", "ií", "oóôõ", "uúü"),
    *("ιηυ", "οω", "βφ", "δθ", "σζ", "ао", "еиэ", "бп", "вф", "дт", "зс", "жшщ"),
    *("אעה", "כקח", "טת", "סש", "בו"),
)
_VOWELS = "aeiouyøæœαεηιουωаеиоуыэюяієїё"
# None of those that make rude words without a vowel.
_CONSONANTS = {
    "LATIN": "bdgjlmnrstvz",
    "GREEK": "βγδζθλμνξρστ",
    "CYRILLIC": "бвгджзлмнрст",
    "HEBREW": "גדטסעצ",
}
_PLAIN_VOWELS = {"LATIN": "aeiou", "GREEK": "αεηιουω", "CYRILLIC": "аеиоу"}
OWN_LETTERS = 4  # of the words, that vie with a letter's look-alikes for a wrong turn


@Revised
def lettered(
    _options: Options, maze: Maze, route: Route, letters: Sequence[str], bare_cells: int, rng: Rng
) -> dict[Cell, str]:
    """The spelling begins after so many `bare_cells` of the route."""
    own = [letter.lower() for letter in dict.fromkeys(letters) if letter[0].isalpha()]
    others = [*consonants_for(letters), *_PLAIN_VOWELS.get(_script(own[0][0]), "")]
    in_capitals, lines = "".join(letters).isupper(), Lines(maze.grid)

    def offered(turn: WrongTurn) -> Iterator[str]:
        """A vowel stands in for a vowel. Past its first cell, half of a wrong way spells on."""
        right = letters[(turn.position - bare_cells) % len(letters)]
        if turn.depth > 1 and rng.below(2):
            yield right
        small = right.lower()
        likely = dict.fromkeys([*mistaken_for(small), *rng.shuffled(own)[:OWN_LETTERS]])
        stock = [*rng.shuffled(list(likely)), *rng.shuffled(others)]
        stock.sort(key=lambda each: is_vowel(each) != is_vowel(small))
        for letter in chain(stock, ascii_lowercase):
            if letter != small:
                yield letter.upper() if in_capitals or right.isupper() else letter

    def wrong(turn: WrongTurn) -> Iterator[str]:
        taken = {
            turn.labels.get(c, "").lower() for by in maze.ways[turn.cell] for c in maze.ways[by]
        }
        for letter in offered(turn):
            if letter.lower() not in taken and lines.allow(turn.labels, turn.cell, letter):
                yield letter

    along = list(islice(chain([""] * bare_cells, cycle(letters)), len(route)))
    return {cell: text for cell, text in label_all(maze, route, along, wrong).items() if text}


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def is_vowel(letter: str) -> bool:
    return _unaccented(letter) in _VOWELS


def mistaken_for(letter: str) -> list[str]:
    """A plain letter is mistaken for plain ones, and an accented one for its relatives."""
    groups = [group for group in _MISTAKEN if letter in group]
    alike = [other for other in "".join(groups) if other.isascii() or not letter.isascii()]
    return list(dict.fromkeys([*alike, _unaccented(letter)]))


def consonants_for(letters: Sequence[str]) -> list[str]:
    first = next(letter for letter in letters if letter[0].isalpha())[0]
    script = _script(first)
    if script in _CONSONANTS:
        return list(_CONSONANTS[script])
    # Other scripts lend the letters that follow the first in Unicode, and then those before it.
    nearby = (chr(ord(first) + sign * step) for step in count(1) for sign in (1, -1))
    letters_nearby = (c for c in islice(nearby, 200) if c.isalpha() and _script(c) == script)
    return list(islice(chain(letters_nearby, _CONSONANTS["LATIN"]), 12))


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]
