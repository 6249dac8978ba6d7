"""What is right and what is nearly right under each rule about numbers."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from math import isqrt

from mazesheets.puzzles.sorting.stock import Asked, Stock
from mazesheets.words import N_

# Each table has an entry for each level.
LARGEST = (10, 20, 50, 100, 200, 500, 1000)
LARGEST_PRIME = (10, 20, 30, 50, 100, 150, 200)
LARGEST_SQUARE = (10, 20, 50, 100, 144, 225, 400)
TIMES = (5, 10, 12, 12, 15, 20, 25)
COUNTS = (10, 20, 20, 25, 30, 35, 40)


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


def multiples(asked: Asked) -> Stock:
    return _table(int(asked.of), _times(int(asked.of), asked.level, least=2))


def counting(asked: Asked) -> Stock:
    step = int(asked.of)
    times = COUNTS[asked.level - 1] if step == 1 else _times(step, asked.level, least=5)
    stock = replace(_table(step, times), is_run=True)
    title = asked.translate(N_("Count to {last}")).format(last=stock.right[-1])
    return replace(stock, title=title) if step == 1 else stock


def factors(asked: Asked) -> Stock:
    whole = int(asked.of)
    right = [n for n in range(1, whole + 1) if whole % n == 0]
    slips = [*range(1, 13), *(m for n in right for m in (n - 1, n + 1, n + 2, 2 * n, 3 * n))]
    return _stock(right, slips, max(whole, min(2 * whole + 2, LARGEST[asked.level - 1])))


def odd(asked: Asked) -> Stock:
    largest = LARGEST[asked.level - 1]
    return _stock(range(1, largest + 1, 2), range(largest + 1), largest)


def even(asked: Asked) -> Stock:
    largest = LARGEST[asked.level - 1]
    return _stock(range(2, largest + 1, 2), range(largest + 1), largest)


def primes(asked: Asked) -> Stock:
    largest = LARGEST_PRIME[asked.level - 1]
    right = [n for n in range(2, largest + 1) if all(n % d for d in range(2, isqrt(n) + 1))]
    # Large even numbers fool nobody.
    return _stock(right, [*range(1, largest + 1, 2), *range(15)], largest)


def squares(asked: Asked) -> Stock:
    largest = LARGEST_SQUARE[asked.level - 1]
    roots = range(1, isqrt(largest) + 1)
    slips = (m for n in roots for m in (n * n - 1, n * n + 1, 2 * n, n * (n + 1)))
    return _stock((n * n for n in roots), slips, largest)


def fractions(asked: Asked) -> Stock:
    value = Fraction(asked.of)
    top, bottom = value.as_integer_ratio()
    scales = range(1, _times(max(top, bottom), asked.level, least=3) + 1)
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


def sums(asked: Asked) -> Stock:
    total = int(asked.of)
    least = int(total > 5)  # small totals have too few sums without 0
    slips = (-2, -1, 1, 2, *((-10, 10) if total > 20 else ()))  # ten out: a lost carry

    def making(n: int) -> list[str]:
        return [f"{a} + {n - a}" for a in range(least, n + 1 - least) if max(a, n - a) <= total]

    return Stock(making(total), [text for slip in slips for text in making(total + slip)])
