"""Random streams that stay the same for ever.

Python promises only that `random()` repeats for a seed; `choice` and `shuffle` may change.
So all here is built on `getrandbits`, the Mersenne Twister's raw output. That is not promised
either, but tests/permalinks.tsv would show a change.
"""

import hashlib
import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the largest integer that survives JavaScript's JSON
FRESH_SEEDS = 10_000_000  # few enough digits to copy from a footer


class Rng:
    """A stream of choices."""

    def __init__(self, seed: int) -> None:
        self._bits = random.Random(seed).getrandbits

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1."""
        if limit < 1:
            raise ValueError("nothing to choose from")
        width = limit.bit_length()
        while (number := self._bits(width)) >= limit:
            pass
        return number

    def choice(self, items: Sequence[T]) -> T:
        """`items[self.below(len(items))]`, spelt out: carving does little else."""
        if not (limit := len(items)):
            raise ValueError("nothing to choose from")
        width = limit.bit_length()
        while (index := self._bits(width)) >= limit:
            pass
        return items[index]

    def take(self, items: list[T]) -> T:
        """Remove and return a random item. The last item takes its place."""
        index = self.below(len(items))
        items[index], items[-1] = items[-1], items[index]
        return items.pop()

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [self.take(left) for _ in items]


def hashed(text: str) -> int:
    """The seed that `text` stands for."""
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8]) & MAX_SEED


def derived(seed: int, *purpose: object) -> int:
    """A separate seed for each purpose, so that draws for one do not shift those for another."""
    return hashed("\n".join(map(str, (seed, *purpose))))


def short_seed(seed: int, *purpose: object) -> int:
    """A derived seed that leaves a level sheet's code at twelve characters."""
    return derived(seed, *purpose) % 2**33


def fresh_seed() -> int:
    return random.SystemRandom().randrange(FRESH_SEEDS)
