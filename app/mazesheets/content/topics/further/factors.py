"""Dividing, and what divides a number."""

from collections import Counter
from collections.abc import Sequence
from math import lcm, prod

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.further.notation import power
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    Problem,
    Step,
    Strand,
    Written,
    between,
    sum_of,
    topic,
    worded,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

REMAINDER_LEFT = N_("Overlooked a remainder")
ONLY_ONE = N_("Checked only one of the numbers")


@topic(
    "long-division", N_("Short and long division"), Strand.NUMBER,
    Step(3, year=4, grade=4, standard="4.NBT.B.6"),
    Step(4, year=6, grade=5, standard="5.NBT.B.6"),
    Step(5, year=7, grade=6, standard="6.NS.B.2"),
    words="long division, short division, bus stop method, written division, quotients",
)  # fmt: skip
def long_division(rng: Rng, step: int) -> Problem:
    divisor = rng.choice([n for n in range(*[(3, 10), (11, 26), (23, 80)][step]) if n % 10])
    quotient = between(rng, *[(13, 130), (13, 99), (101, 320)][step])
    by_digit = int("".join(str(int(digit) // divisor) for digit in str(divisor * quotient)))
    return positive(sum_of(f"{divisor * quotient} ÷ {divisor}", quotient, {
        slip.ZERO_LEFT_OUT: int(str(quotient).replace("0", "")),
        N_("Did not carry the remainders"): by_digit,
        slip.GROUP_TOO_MANY: [quotient + 1, quotient + 10],
        slip.GROUP_TOO_FEW: [quotient - 1, quotient - 10],
    }))  # fmt: skip


@topic(
    "factors-multiples", N_("Factors and multiples"), Strand.NUMBER,
    Step(4, year=5, grade=4, standard="4.OA.B.4"),
    Step(5, year=7, grade=6, standard="6.NS.B.4"),
    words="factor pairs, divisors, divisibility, common factors, common multiples",
)  # fmt: skip
def factors_multiples(rng: Rng, step: int) -> Problem:
    """Of one number; then of two."""
    a, b = rng.shuffled(range(3, 10))[:2]
    if rng.below(2):
        factor = between(rng, 4, 12)
        numbers = [a * factor, b * factor][: 1 + step]
        wording = N_("Which is a factor of {} and {}?") if step else N_("Which is a factor of {}?")
        fits = {n: sum(number % n == 0 for number in numbers) for n in range(2, factor + 7)}
        answer = factor
    else:
        numbers = [a, b][: 1 + step]
        wording = (
            N_("Which is a multiple of {} and {}?") if step else N_("Which is a multiple of {}?")
        )
        answer = lcm(*numbers) * between(rng, *[(4, 12), (2, 3)][step])
        reach = 2 * max(numbers) if step else 4
        near = range(answer - reach, answer + reach + 1)
        fits = {n: sum(n % number == 0 for number in numbers) for n in near}
    half_right = [n for n, count in fits.items() if 0 < count < len(numbers)]
    enough = all(sum((n - answer) * side > 0 for n in half_right) > 1 for side in (1, -1))
    return positive(worded(wording, *numbers, answer=answer, slips={
        ONLY_ONE: [*half_right],
        REMAINDER_LEFT: [n for n, count in fits.items() if not count and not enough],
    }))  # fmt: skip


@topic(
    "primes", N_("Prime numbers"), Strand.NUMBER,
    Step(4, year=5, grade=4, standard="4.OA.B.4"),
    Step(5, year=7, grade=6, standard=None),
    words="prime or composite, primes to 100, divisibility tests",
)  # fmt: skip
def primes(rng: Rng, step: int) -> Problem:
    """Below 100; then below 200. Every number on offer is odd."""
    least = rng.choice(range(*[(10, 72, 2), (70, 172, 2)][step]))
    odd = [n for n in range(least + 1, least + 30, 2) if n % 5 or step == 0]
    smallest = {n: next(factor for factor in range(3, n + 1) if n % factor == 0) for n in odd}
    return worded(
        N_("Which is a prime between {} and {}?"), least, least + 30,
        answer=rng.choice([n for n in odd if smallest[n] == n]),
        slips={
            N_("Missed a factor of 3"): [n for n in odd if smallest[n] == 3],
            N_("Missed a factor above 3"): [n for n in odd if 3 < smallest[n] < n],
        },
    )  # fmt: skip


@topic(
    "prime-factors", N_("Prime factors"), Strand.NUMBER,
    Step(4, year=6, grade=6, standard=None),
    Step(5, year=8, grade=6, standard=None),
    words="prime factorisation, prime factorization, factor trees, product of primes, index form",
)  # fmt: skip
def prime_factors(rng: Rng, step: int) -> Problem:
    """Three primes; then four or five, in index form."""
    pool = (2, 2, 2, 3, 3, 5, 7) if step else (2, 2, 3, 3, 5, 7, 11)
    factors = sorted(rng.choice(pool) for _ in range(between(rng, 4, 5) if step else 3))
    if (number := prod(factors)) > (300, 1000)[step] or len({*factors}) == 1:
        return prime_factors(rng, step)

    def product(of: Sequence[int]) -> Written:
        powers = sorted(Counter(of).items()) if step else [(n, 1) for n in sorted(of)]
        text = " × ".join(power(*each) for each in powers)
        return Written(text, text)

    first, *middle, last = factors
    others = [prime for prime in (2, 3, 5, 7) if prime not in (first, last)][:2]
    return worded(N_("{} as a product of primes"), number, answer=product(factors), slips={
        N_("Stopped at a factor that is not prime"): product([first * last, *middle]),
        slip.MISSED_ONE: product(factors[1:]),
        slip.COUNTED_TWICE: product([first, *factors]),
        slip.DIVIDED_WRONGLY: [product([first, *middle, other]) for other in others],
    })  # fmt: skip
