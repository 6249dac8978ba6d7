"""Sums with whole answers, and the slips that pupils make in them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count, islice, zip_longest
from typing import NamedTuple

from mazesheets.content.question import Question
from mazesheets.core.rng import Rng
from mazesheets.words import N_, Translate

WRONG_ANSWERS = 2


def _by_columns(a: int, b: int, digit: Callable[[int, int], int]) -> int:
    """Worked digit by digit, with nothing carried or borrowed."""
    columns = zip_longest(str(a)[::-1], str(b)[::-1], fillvalue="0")
    return int("".join(str(digit(int(x), int(y)) % 10) for x, y in columns)[::-1])


class Sum(NamedTuple):
    left: int
    right: int
    answer: int
    slips: list[int]


def _addition(a: int, b: int) -> Sum:
    """Counted on one too few or too many, forgot the carry, or took away."""
    return Sum(a, b, a + b, [a + b - 1, a + b + 1, _by_columns(a, b, int.__add__), a - b])


def _subtraction(a: int, b: int) -> Sum:
    """Miscounted, took the smaller digit from the larger, forgot the borrow, or added."""
    columns = _by_columns(a, b, lambda x, y: abs(x - y)), _by_columns(a, b, int.__sub__)
    return Sum(a, b, a - b, [a - b - 1, a - b + 1, *columns, a + b])


def _multiplication(a: int, b: int) -> Sum:
    """A neighbour in either table, or added."""
    return Sum(a, b, a * b, [a * (b - 1), a * (b + 1), (a - 1) * b, (a + 1) * b, a + b])


def _division(a: int, b: int) -> Sum:
    """A neighbour in the table, or the divisor itself."""
    return Sum(a * b, b, a, [a - 1, a + 1, a - 2, a + 2, b])


class Operation(NamedTuple):
    wording: str  # countries differ in their signs
    work: Callable[[int, int], Sum]
    largest: Callable[[int, int], int]  # answer, from the largest of each number
    allows: Callable[[int, int], bool] = lambda a, b: True
    commutes: bool = False


OPERATIONS = {
    "+": Operation(N_("{a} + {b}"), _addition, int.__add__, commutes=True),
    "-": Operation(N_("{a} − {b}"), _subtraction, lambda a, _: a, allows=int.__ge__),
    "x": Operation(N_("{a} × {b}"), _multiplication, int.__mul__, commutes=True),
    "/": Operation(N_("{a} ÷ {b}"), _division, lambda a, _: a, allows=lambda _, b: b > 0),
}


class Arithmetic(NamedTuple):
    signs: Sequence[str]
    firsts: Sequence[int]
    seconds: Sequence[int]

    @property
    def ceiling(self) -> int:
        """No answer, right or wrong, has more digits than this."""
        a, b = max(self.firsts), max(self.seconds)
        largest = max(OPERATIONS[sign].largest(a, b) for sign in self.signs)
        return int("9" * len(str(largest + WRONG_ANSWERS)))

    @property
    def longest_text(self) -> str:
        a, b = max(self.firsts), max(self.seconds)
        return f"{a * b if '/' in self.signs else a} × {b}"

    def impossible(self) -> list[str]:
        a, ends = max(self.firsts), (min(self.seconds), max(self.seconds))
        return [s for s in self.signs if not any(OPERATIONS[s].allows(a, b) for b in ends)]

    def questions(self, wanted: int, rng: Rng, _: Translate) -> list[Question]:
        """The operations take turns. There are fewer than `wanted` only if no more exist."""
        streams = [self._asked(OPERATIONS[sign], rng, _) for sign in rng.shuffled(self.signs)]
        in_turn = filter(None, chain.from_iterable(zip_longest(*streams)))
        return rng.shuffled(list(islice(in_turn, wanted)))

    def _asked(self, operation: Operation, rng: Rng, _: Translate) -> Iterator[Question]:
        seen = set()
        for a, b in self._pairs(operation, rng):
            if not (operation.commutes and (b, a) in seen):
                seen.add((a, b))
                left, right, answer, slips = operation.work(a, b)
                text = _(operation.wording).format(a=left, b=right)
                yield Question(text, str(answer), self._wrong(answer, slips, rng))

    def _pairs(self, operation: Operation, rng: Rng) -> Iterator[tuple[int, int]]:
        """Each once. A first number comes again only after all the others."""
        partners: dict[int, list[int]] = {}
        firsts = list(self.firsts)
        while firsts:
            for a in rng.shuffled(firsts):
                if a not in partners:
                    partners[a] = [b for b in self.seconds if operation.allows(a, b)]
                if partners[a]:
                    yield a, rng.take(partners[a])
            firsts = [a for a in firsts if partners[a]]

    def _wrong(self, answer: int, slips: list[int], rng: Rng) -> tuple[str, ...]:
        near = (answer + sign * step for step in count(1) for sign in (1, -1))
        wrong: list[int] = []
        offered, ceiling = chain(rng.shuffled(slips), near), self.ceiling
        while len(wrong) < WRONG_ANSWERS:
            if 0 <= (number := next(offered)) <= ceiling and number not in (answer, *wrong):
                wrong.append(number)
        return tuple(map(str, wrong))
