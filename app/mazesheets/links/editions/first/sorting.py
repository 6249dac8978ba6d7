"""A chain could be straight, the alphabet was English, and letters could spell anything."""

from mazesheets.core.grid import Cell
from mazesheets.options.schema import Options
from mazesheets.puzzles.sorting import dealing
from mazesheets.puzzles.sorting.board import Board, Trail
from mazesheets.puzzles.sorting.options import RULE, follows_language, is_about_case
from mazesheets.puzzles.sorting.rules import RULES

FEWEST_TO_TELL = 3
_ITS_RULES = list(RULES)[: list(RULES).index("letter") + 1]


def capitals_tell_apart(options: Options, right: list[str], wrong: list[str]) -> bool:
    """Lists such as proper and common nouns could share a word, as in Turkey and turkey."""
    cases = [{item[0].isupper() for item in items} for items in (right, wrong)]
    is_clear = cases[0].isdisjoint(cases[1]) and min(len(right), len(wrong)) >= FEWEST_TO_TELL
    return is_clear or is_about_case.newest(options, right, wrong)


def any_chain(options: Options, board: Board, chain: list[Cell]) -> bool:
    return options[RULE] in _ITS_RULES or dealing.is_winding.newest(options, board, chain)


def any_letters(options: Options, board: Board, trail: Trail, labels: list[str]) -> set[Cell]:
    is_its_own = options[RULE] in _ITS_RULES
    return set() if is_its_own else dealing.rude_tiles.newest(options, board, trail, labels)


def english_alphabet(options: Options) -> bool:
    return options[RULE] != "alphabet" and follows_language.newest(options)
