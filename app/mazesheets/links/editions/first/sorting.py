"""Lists such as proper and common nouns could share a word, as in Turkey and turkey."""

from mazesheets.options.schema import Options
from mazesheets.puzzles.sorting.options import is_about_case

FEWEST_TO_TELL = 3


def capitals_tell_apart(options: Options, right: list[str], wrong: list[str]) -> bool:
    cases = [{item[0].isupper() for item in items} for items in (right, wrong)]
    is_clear = cases[0].isdisjoint(cases[1]) and min(len(right), len(wrong)) >= FEWEST_TO_TELL
    return is_clear or is_about_case.newest(options, right, wrong)
