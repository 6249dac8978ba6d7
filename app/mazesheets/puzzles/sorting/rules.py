"""What is right and what is nearly right under each rule. Links depend on every list here."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import isqrt
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from mazesheets.words import N_

# Each table has an entry for each level.
LARGEST = (10, 20, 50, 100, 200, 500, 1000)
LARGEST_PRIME = (10, 20, 30, 50, 100, 150, 200)
LARGEST_SQUARE = (10, 20, 50, 100, 144, 225, 400)
TIMES = (5, 10, 12, 12, 15, 20, 25)
COUNTS = (10, 20, 20, 25, 30, 35, 40)

# A letter's look-alikes are the rest of the first group that holds it.
LOOK_ALIKES = (
    *("bdpq", "mnuhw", "aceo", "ijlt", "gqpy", "ftlr", "vwyx", "szxc", "khxb"),
    *("BPRD", "MNWV", "CGOQ", "EFLT", "ITLJ", "UVYJ", "KXYH", "SZNG", "AVHN"),
    *("čćcç", "šsžz", "đdbp", "ñnmh", "áàâãa", "éèêe", "íìij", "óòôõo", "úùüu"),
    *("ČĆCÇ", "ŠSŽZ", "ĐDBP", "ÑNMH", "ÁÀÂÃA", "ÉÈÊE", "ÍÌIJ", "ÓÒÔÕO", "ÚÙÜU"),
)


class Stock(NamedTuple):
    """The labels that a sheet is dealt from."""

    right: Sequence[str]
    wrong: Sequence[str]
    is_run: bool = False  # the chain holds all of `right`, in order


def _stock(right: Iterable[int], near_misses: Iterable[int], largest: int) -> Stock:
    right = list(right)
    wrong = sorted({n for n in near_misses if 0 < n <= largest} - set(right))
    return Stock(list(map(str, right)), list(map(str, wrong)))


def _table(of: int, times: int) -> Stock:
    right = range(of, of * times + 1, of)
    slips = (-2, -1, 1, 2, of // 2, *((-10, 10) if right[-1] > 20 else ()))
    return _stock(right, (n + slip for n in right for slip in slips), right[-1])


def _times(of: int, level: int, least: int) -> int:
    """How far a table goes. The youngest stop at the numbers that they know."""
    most = TIMES[level - 1]
    return most if level > 2 else max(least, min(most, LARGEST[level - 1] // of))


def multiples(level: int, of: str) -> Stock:
    return _table(int(of), _times(int(of), level, least=2))


def counting(level: int, of: str) -> Stock:
    step = int(of)
    times = COUNTS[level - 1] if step == 1 else _times(step, level, least=5)
    return _table(step, times)._replace(is_run=True)


def factors(level: int, of: str) -> Stock:
    whole = int(of)
    right = [n for n in range(1, whole + 1) if whole % n == 0]
    slips = [*range(1, 13), *(m for n in right for m in (n - 1, n + 1, n + 2, 2 * n, 3 * n))]
    return _stock(right, slips, max(whole, min(2 * whole + 2, LARGEST[level - 1])))


def odd(level: int, _of: str) -> Stock:
    largest = LARGEST[level - 1]
    return _stock(range(1, largest + 1, 2), range(largest + 1), largest)


def even(level: int, _of: str) -> Stock:
    largest = LARGEST[level - 1]
    return _stock(range(2, largest + 1, 2), range(largest + 1), largest)


def primes(level: int, _of: str) -> Stock:
    largest = LARGEST_PRIME[level - 1]
    right = [n for n in range(2, largest + 1) if all(n % d for d in range(2, isqrt(n) + 1))]
    # Large even numbers fool nobody.
    return _stock(right, [*range(1, largest + 1, 2), *range(15)], largest)


def squares(level: int, _of: str) -> Stock:
    largest = LARGEST_SQUARE[level - 1]
    roots = range(1, isqrt(largest) + 1)
    slips = (m for n in roots for m in (n * n - 1, n * n + 1, 2 * n, n * (n + 1)))
    return _stock((n * n for n in roots), slips, largest)


def fractions(level: int, of: str) -> Stock:
    value = Fraction(of)
    top, bottom = value.as_integer_ratio()
    scales = range(1, _times(max(top, bottom), level, least=3) + 1)
    right = [(top * k, bottom * k) for k in scales]
    slips = {
        slip
        for k, (a, b) in enumerate(right, 1)
        # Adding to both parts, scaling only one, turning it over, and miscounting.
        for slip in ((top + k, bottom + k), (top, b), (b, a), (a + 1, b), (a - 1, b), (a, b + 1))
        if min(slip) > 0 and slip[1] > 1 and max(slip) <= max(right[-1])
    }
    wrong = sorted(slip for slip in slips if Fraction(*slip) != value)
    return Stock([f"{a}\u2044{b}" for a, b in right], [f"{a}\u2044{b}" for a, b in wrong])


def sums(_level: int, of: str) -> Stock:
    total = int(of)
    least = int(total > 5)  # small totals have too few sums without 0
    slips = (-2, -1, 1, 2, *((-10, 10) if total > 20 else ()))  # ten out: a lost carry

    def making(n: int) -> list[str]:
        return [f"{a} + {n - a}" for a in range(least, n + 1 - least) if max(a, n - a) <= total]

    return Stock(making(total), [text for slip in slips for text in making(total + slip)])


def alphabet(level: int, _of: str) -> Stock:
    letters = {1: ascii_uppercase[:10], 2: ascii_uppercase}.get(level, ascii_lowercase)
    return Stock(list(letters), [], is_run=True)


def letter(_level: int, of: str) -> Stock:
    group = next(group for group in LOOK_ALIKES if of in group)
    return Stock([of], [other for other in group if other != of])


class Rule(NamedTuple):
    label: str
    title: str
    instructions: str
    stock: Callable[[int, str], Stock]  # given the level, and its number or letter
    usual: Sequence[int | str] = ()  # its number at each level, if it takes one


# A code holds a rule's position here, so new ones go at the end.
RULES = {
    "multiples": Rule(
        N_("Multiples"),
        N_("Multiples of {of}"),
        N_("Colour the path of multiples of {of}."),
        multiples,
        (2, 2, 5, 6, 7, 12, 17),
    ),
    "factors": Rule(
        N_("Factors"),
        N_("Factors of {of}"),
        N_("Colour the path of factors of {of}."),
        factors,
        (6, 12, 24, 36, 60, 120, 360),
    ),
    "odd": Rule(N_("Odd numbers"), N_("Odd numbers"), N_("Colour the path of odd numbers."), odd),
    "even": Rule(
        N_("Even numbers"), N_("Even numbers"), N_("Colour the path of even numbers."), even
    ),
    "primes": Rule(
        N_("Prime numbers"), N_("Prime numbers"), N_("Colour the path of prime numbers."), primes
    ),
    "squares": Rule(
        N_("Square numbers"),
        N_("Square numbers"),
        N_("Colour the path of square numbers."),
        squares,
    ),
    "fractions": Rule(
        N_("Equal fractions"),
        N_("Fractions equal to {of}"),
        N_("Colour the path of fractions equal to {of}."),
        fractions,
        ("1/2", "1/2", "1/2", "1/3", "2/3", "3/4", "5/8"),
    ),
    "sums": Rule(
        N_("Sums that make a number"),
        N_("Make {of}"),
        N_("Colour the path of sums that make {of}."),
        sums,
        (5, 10, 20, 50, 100, 200, 1000),
    ),
    "counting": Rule(
        N_("Counting on"),
        N_("Counting by {of}"),
        N_("Count {first_three} and so on to {last}. Colour the path."),
        counting,
        (1, 2, 5, 4, 7, 12, 15),
    ),
    "alphabet": Rule(
        N_("The alphabet"),
        N_("The alphabet"),
        N_("Colour the path of the alphabet, in order from {first} to {last}."),
        alphabet,
    ),
    "letter": Rule(
        N_("One letter among its look-alikes"),
        N_("Find the letter {of}"),
        N_("Colour the path of the letter {of}."),
        letter,
    ),
}
