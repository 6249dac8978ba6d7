"""Solvers for arithmetic up to age 10."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

NUMBER = r"(\d+(?:\.\d+)?(?:/\d+)?)"
UNITS = {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "g": 1, "kg": 1000, "mL": 1, "L": 1000}
# Each # is a number. With the pupil's answer last, the function says whether it is right.
MARKING: dict[str, Callable[..., bool]] = {
    "#": lambda a, x: x == a,
    "# + #": lambda a, b, x: x == a + b,
    "# − #": lambda a, b, x: x == a - b,
    "# × #": lambda a, b, x: x == a * b,
    "# ÷ #": lambda a, b, x: x == a / b,
    "# of #": lambda a, b, x: x == a * b,
    "# more than #": lambda a, b, x: x == b + a,
    "# less than #": lambda a, b, x: x == b - a,
    "Double #": lambda a, x: x == 2 * a,
    "Half of #": lambda a, x: x == a / 2,
    "Round # to the nearest #": lambda n, to, x: x % to == 0 and -to / 2 < x - n <= to / 2,
    "Value of the # in #": lambda d, n, x: x == d * 10 ** place_of(d, n),
}


def place_of(digit, number):
    (place,) = (at for at, each in enumerate(reversed(str(number))) if each == str(digit))
    return place


def numbers_in(text):
    return [Fraction(each) for each in re.findall(NUMBER, text)]


def is_right(text: str, answer: str) -> bool:
    if " r " in answer:
        (dividend, divisor), (times, left) = numbers_in(text), numbers_in(answer)
        return times + left / divisor == dividend / divisor
    if marking := MARKING.get(re.sub(NUMBER, "#", text)):
        return marking(*numbers_in(text), Fraction(answer))
    filled = text.replace("?", answer)
    if units := re.fullmatch(rf"{NUMBER} (\w+) = {NUMBER} (\w+)", filled):
        return Fraction(units[1]) * UNITS[units[2]] == Fraction(units[3]) * UNITS[units[4]]
    if ", " in filled:
        return len({b - a for a, b in pairwise(numbers_in(filled))}) == 1
    total, working = sorted(filled.split(" = "), key=lambda side: side.count(" "))
    return is_right(working, total)


SOLVERS = dict.fromkeys(
    [
        "counting",
        "more-or-less",
        "number-bonds",
        "add",
        "subtract",
        "add-carrying",
        "subtract-borrowing",
        "doubles-halves",
        "missing-numbers",
        "place-value",
        "times-tables",
        "division-facts",
        "fraction-of-amount",
        "long-multiplication",
        "remainders",
        "rounding",
        "tens-hundreds",
        "equivalent-fractions",
        "metric-units",
    ],
    lambda seen, answer: is_right(seen.text, answer),
)
