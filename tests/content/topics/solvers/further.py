"""Solvers for the further topics. Where they can, they put the answer back into the question."""

import operator
import re
import statistics
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from itertools import pairwise, permutations, product
from math import gcd, isclose, sqrt

from tests.content.topics.solvers.everyday import amounts
from tests.content.topics.solvers.secondary import numbers_in, value

RELATIONS = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≥": operator.ge,
    ">": operator.gt,
}
LETTERS = dict(zip("IVXLCDM", (1, 5, 10, 50, 100, 500, 1000), strict=True))
SIZES = {"s": 1, "min": 60, "h": 3600, "in": 1, "ft": 12, "yd": 36, "oz": 1, "lb": 16}
SIZES |= {"pt": 1, "qt": 2, "gal": 8}


def holds(statement, **letters):
    left, relation, right = re.split(" ([<≤=≥>]) ", statement)
    return RELATIONS[relation](value(left, **letters), value(right, **letters))


def is_prime(number):
    return number > 1 and all(number % n for n in range(2, number))


def comparing(seen, answer):
    return holds(seen.text.replace("□", answer))


def roman_numerals(seen, answer):
    given = seen.text.split()[0]
    numeral, number = (answer, given) if given.isdigit() else (given, answer)
    sizes = [LETTERS[letter] for letter in numeral]
    return int(number) == sum(-a if a < b else a for a, b in pairwise([*sizes, 0]))


def converted(seen, answer):
    given, *_, form = seen.text.split()
    assert re.fullmatch(
        {"fraction": r"[\d/]+", "decimal": r"[\d.]+", "percentage": r"[\d.]+%"}[form], answer
    )
    return holds(f"{given} = {answer}".replace("%", " ÷ 100"))


def significant_figures(seen, answer):
    _, number, _, figures, _ = seen.text.split()
    return Decimal(answer) == Context(int(figures), ROUND_HALF_UP).create_decimal(number)


def factors_multiples(seen, answer):
    if "factor" in seen.text:
        return all(number % int(answer) == 0 for number in seen.numbers)
    return all(int(answer) % number == 0 for number in seen.numbers)


def primes(seen, answer):
    return is_prime(int(answer)) and seen.numbers[0] < int(answer) < seen.numbers[1]


def prime_factors(seen, answer):
    return [value(answer)] == seen.numbers and all(map(is_prime, numbers_in(answer)))


def same_expression(seen, answer):
    maths = re.sub("^(Simplify|Expand|Factorise|Complete the square:) ", "", seen.text)
    return all(holds(f"{maths} = {answer}", x=x) for x in (2, 3, 101))


def factorising(seen, answer):
    is_complete = all(
        gcd(int(slope or 1), int(constant)) == 1
        for slope, constant in re.findall(r"\((\d*)x . (\d+)\)", answer)
    )
    return same_expression(seen, answer) and is_complete


def standard_form(seen, answer):
    given = seen.text.removesuffix(" in standard form")
    return holds(f"{given} = {answer}") and 1 <= value(answer.split()[0]) < 10


def surds(seen, answer):
    def size(maths):
        terms = re.findall(r"(− )?(\d*)√(\d+)", maths)
        return sum((-1 if minus else 1) * int(k or 1) * sqrt(int(n)) for minus, k, n in terms)

    is_simplest = all(numbers_in(answer)[-1] % (n * n) for n in range(2, 20))
    return isclose(size(seen.text), size(answer)) and is_simplest


def units(seen, answer):
    left, right = (
        sum(int(n) * SIZES[unit] for n, unit in re.findall(r"(\d+) (\w+)", side))
        for side in seen.text.replace("?", answer).split("=")
    )
    return left == right


def unit_rates(seen, answer):
    count, _, wanted = seen.numbers
    return amounts(seen, answer)[0] * count == amounts(seen, seen.text)[0] * wanted


def proportion(seen, answer):
    y, x, new = seen.numbers
    return int(answer) * new == y * x if "Inverse" in seen.text else int(answer) * x == y * new


def speed(seen, answer):
    found = re.findall(r"(\d+) (km/h|mph|km|min|mi|h)\b", f"{seen.text} {answer}")
    given = {unit: int(number) for number, unit in found}
    pace, distance = ("mph", "mi") if seen.lang == "en-US" else ("km/h", "km")
    return given[pace] * (60 * given.get("h", 0) + given.get("min", 0)) == 60 * given[distance]


def percentage_change(seen, answer):
    (a, b), rate = seen.numbers, value(answer.removesuffix("%"))
    if seen.text.startswith("Up"):
        return (100 + a) * (100 - b) == 100 * (100 + rate)
    return a * (100 + (rate if "increase" in seen.text else -rate)) == 100 * b


def interest(seen, answer):
    saved, rate, years = seen.numbers
    balance = saved
    for _ in range(int(years)):
        balance += (balance if "Compound" in seen.text else saved) * rate / 100
    return amounts(seen, answer) == [100 * (balance - saved)]


def averages(seen, answer):
    numbers = seen.numbers
    match seen.text.split()[0]:
        case "The":
            return statistics.mean([*numbers[:-1], value(answer)]) == numbers[-1]
        case "Mean":
            return value(answer) == statistics.mean(numbers)
        case "Median":
            return value(answer) == statistics.median(numbers)
        case "Mode":
            return [value(answer)] == statistics.multimode(numbers)
    return value(answer) == max(numbers) - min(numbers)


def probability(seen, answer):
    red, blue = map(int, seen.numbers)
    bag = "r" * red + "b" * blue
    if "Take two" in seen.text:
        draws = list(permutations(bag, 2))
    else:
        draws = list(product(bag, repeat=2 if "replace" in seen.text else 1))
    return value(answer) == Fraction(sum("b" not in draw for draw in draws), len(draws))


def sequences(seen, answer):
    terms = [*seen.numbers, value(answer)]
    gaps = [b - a for a, b in pairwise(terms)]
    has_one_ratio = 0 not in terms and len({b / a for a, b in pairwise(terms)}) == 1
    return has_one_ratio or len({b - a for a, b in pairwise(gaps)}) == 1


def nth_term(seen, answer):
    return all(value(answer, n=n) == term for n, term in enumerate(seen.numbers, 1))


def functions(seen, answer):
    rules, asked = seen.text.split(". Find ")
    rule_of, x = dict(re.findall(r"(\w)\(x\) = ([^,]+)", rules)), seen.numbers[-1]
    for name in reversed(re.findall("[fg]", asked)):
        x = value(rule_of[name], x=x)
    return value(answer) == x


def inequalities(seen, answer):
    bound = value(answer.split()[-1])
    near = [bound + Fraction(n, 2) for n in (-1, 0, 1)]
    return all(holds(seen.text, x=x) == holds(answer, x=x) for x in near)


def simultaneous_equations(seen, answer):
    x, y = map(value, answer.strip("()").split(", "))
    return all(holds(each, x=x, y=y) for each in seen.text.split(". ")[0].split(" and "))


def quadratics(seen, answer):
    roots = {value(root) for root in re.sub(r"±(\d+)", r"−\1, \1", answer).split(", ")}
    return len(roots) == 2 and all(holds(seen.text.removeprefix("Solve "), x=x) for x in roots)


SOLVERS = {
    "comparing-numbers": comparing,
    "comparing-fractions": comparing,
    "roman-numerals": roman_numerals,
    "fractions-decimals-percentages": converted,
    "significant-figures": significant_figures,
    "long-division": lambda seen, answer: holds(f"{seen.text} = {answer}"),
    "factors-multiples": factors_multiples,
    "primes": primes,
    "prime-factors": prime_factors,
    "index-laws": same_expression,
    "standard-form": standard_form,
    "surds": surds,
    "time-units": units,
    "customary-units": units,
    "unit-rates": unit_rates,
    "proportion": proportion,
    "speed": speed,
    "percentage-change": percentage_change,
    "interest": interest,
    "mean": averages,
    "median-mode-range": averages,
    "probability": probability,
    "sequences": sequences,
    "nth-term": nth_term,
    "functions": functions,
    "double-brackets": same_expression,
    "factorising": factorising,
    "completing-the-square": same_expression,
    "inequalities": inequalities,
    "simultaneous-equations": simultaneous_equations,
    "quadratics": quadratics,
}
