"""Letters for a maze that is solved by spelling."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, count, cycle, islice

from mazesheets.core.grid import Cell
from mazesheets.core.maze import Maze
from mazesheets.core.rng import Rng
from mazesheets.core.solve import Route
from mazesheets.puzzles.common.labelling import WrongTurn, label_all

# Letters that sound or look alike. One letter may stand in several groups.
_MISTAKEN = (
    *("aeou", "eiy", "ckq", "csz", "bdp", "dt", "fv", "gj", "mn", "lr", "vw", "bv", "sx", "hj"),
    *("cčć", "sš", "zž", "dđ", "cçs", "nñ", "aáàâã", "eéê", "ií", "oóôõ", "uúü"),
    *("ιηυ", "οω", "βφ", "δθ", "σζ", "ао", "еиэ", "бп", "вф", "дт", "зс", "жшщ"),
    *("אעה", "כקח", "טת", "סש", "בו"),
)
_VOWELS = "aeiouyøæœαεηιουωаеиоуыэюяієїё"
# No vowels, and none of the consonants that make rude words without them.
_FILLERS = {
    "LATIN": "bdgjlmnrstvz",
    "GREEK": "βγδζθλμνξρστ",
    "CYRILLIC": "бвгджзлмнрст",
    "HEBREW": "גדטסעצ",
}


def spelling(
    maze: Maze, route: Route, letters: Sequence[str], bare_cells: int, rng: Rng
) -> dict[Cell, str]:
    """The spelling begins after so many `bare_cells` of the route."""
    fillers = _fillers(letters)
    in_capitals = "".join(letters).isupper()

    def wrong(turn: WrongTurn) -> Iterator[str]:
        right = letters[(turn.position - bare_cells) % len(letters)]
        likely = _mistaken_for(right.lower()) if turn.depth == 1 else []
        # A vowel only where no filler follows it, so that no run of wrong letters is a word.
        likely = [letter for letter in likely if turn.is_alone or not _is_vowel(letter)]
        for letter in chain(rng.shuffled(likely), rng.shuffled(fillers)):
            if letter != right.lower():
                yield (
                    letter.upper()
                    if in_capitals or (right.isupper() and turn.depth == 1)
                    else letter
                )

    along = list(islice(chain([""] * bare_cells, cycle(letters)), len(route)))
    return {cell: text for cell, text in label_all(maze, route, along, wrong).items() if text}


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _is_vowel(letter: str) -> bool:
    return _unaccented(letter) in _VOWELS


def _mistaken_for(letter: str) -> list[str]:
    """A plain letter is mistaken for plain ones, and an accented one for its relatives."""
    groups = [group for group in _MISTAKEN if letter in group]
    alike = [other for other in "".join(groups) if other.isascii() or not letter.isascii()]
    return list(dict.fromkeys([*alike, _unaccented(letter)]))


def _fillers(letters: Sequence[str]) -> list[str]:
    first = next(letter for letter in letters if letter[0].isalpha())[0]
    script = _script(first)
    if script in _FILLERS:
        return list(_FILLERS[script])
    # Other scripts lend the letters that follow the first in Unicode, and then those before it.
    nearby = (chr(ord(first) + sign * step) for step in count(1) for sign in (1, -1))
    letters_nearby = (c for c in islice(nearby, 200) if c.isalpha() and _script(c) == script)
    return list(islice(chain(letters_nearby, _FILLERS["LATIN"]), 12))


def _script(character: str) -> str:
    return unicodedata.name(character, "").partition(" ")[0]
