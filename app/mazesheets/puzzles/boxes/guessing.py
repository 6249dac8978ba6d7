"""The rules of thumb by which a pupil might choose an arrow without reading the question."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache

_NUMBER = re.compile(r"([-−]?)(?:([0-9]+) )?([0-9]+(?:\.[0-9]+)?)(?:[/\u2044]([1-9][0-9]*))?")


def lucky_guesses(shown: Sequence[Sequence[str]], route: Sequence[int]) -> int:
    """How many rules could get the whole route. `shown` has each box's answers, the right first."""
    repeats = Counter(answer for answers in shown for answer in answers)
    measures: list[Callable[[str], Fraction | int]] = [_size, len, repeats.__getitem__]
    lucky = 0
    for measure in measures:
        measured = [[measure(answer) for answer in shown[box]] for box in route]
        for pick in min, max, _middle:
            lucky += all(pick(sizes) == sizes[0] for sizes in measured)
    return lucky


def _middle(sizes: Sequence[Fraction | int]) -> Fraction | int:
    return sorted(sizes)[len(sizes) // 2]


@lru_cache(maxsize=1024)
def _size(answer: str) -> Fraction:
    """That of the first number in it, which is what a glance takes in."""
    if not (found := _NUMBER.search(answer)):
        return Fraction(0)
    minus, whole, number, under = found.groups()
    size = int(whole or 0) + Fraction(number) / int(under or 1)
    return -size if minus else size
