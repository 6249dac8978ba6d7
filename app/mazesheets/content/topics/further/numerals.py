"""One number in another form."""

from fractions import Fraction
from math import gcd

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.forms import decimal, in_form, percent
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import Problem, Step, Strand, between, shown, topic, worded
from mazesheets.core.rng import Rng
from mazesheets.words import N_

ROMAN = {
    "M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40,
    "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1,
}  # fmt: skip


@topic(
    "roman-numerals", N_("Roman numerals"), Strand.NUMBER,
    Step(3, year=4, grade=3, standard=None),
    Step(4, year=5, grade=4, standard=None),
    words="Roman numbers, numerals to 100, numerals to 1000, years",
)  # fmt: skip
def roman_numerals(rng: Rng, step: int) -> Problem:
    number = between(rng, *[(4, 99), (101, 1100)][step])
    if len(numeral := _roman(number)) > 6:
        return roman_numerals(rng, step)
    slips = {
        N_("Added every letter"): sum(ROMAN[letter] for letter in numeral),
        N_("Subtracted a letter that adds"): number - 2 if numeral[-2:] in ("VI", "XI") else None,
        N_("Mixed up V and X"): number + 5 if "V" in numeral else number - 5,
        N_("Miscounted the letters"): [number + n * 10**step for n in (-10, -1, 1, 10)],
    }
    if rng.below(2):
        return positive(worded(N_("{} as a number"), numeral, answer=number, slips=slips))
    problem = positive(worded(N_("{} in Roman numerals"), number, answer=number, slips=slips))
    return in_form(lambda size: _roman(int(size)), problem)


def _roman(number: int) -> str:
    numeral = ""
    for letters, worth in ROMAN.items():
        times, number = divmod(number, worth)
        numeral += letters * times
    return numeral


@topic(
    "fractions-decimals-percentages", N_("Fractions, decimals and percentages"), Strand.FRACTIONS,
    Step(4, year=6, grade=6, standard="6.RP.A.3"),
    Step(5, year=7, grade=7, standard="7.NS.A.2"),
    words="FDP, converting, equivalents, fraction to decimal, decimal to percent",
)  # fmt: skip
def fractions_decimals_percentages(rng: Rng, step: int) -> Problem:
    """Whole percentages; then eighths, fortieths and more than one."""
    bottom = rng.choice([(4, 5, 10, 20, 25), (8, 8, 20, 25, 40)][step])
    top = rng.choice([n for n in range(1, bottom + step * bottom // 2) if gcd(n, bottom) == 1])
    size = Fraction(top, bottom)
    (given, _), (wanted, wording) = rng.shuffled([
        (shown, N_("{} as a fraction")),
        (decimal, N_("{} as a decimal")),
        (_as_percent, N_("{} as a percentage")),
    ])[:2]  # fmt: skip
    scaled = shown in (given, wanted)
    return in_form(wanted, positive(worded(
        wording, given(size), answer=size,
        slips={
            slip.WRONG_PLACE: [size * 10, size / 10, *([] if scaled else [size * 100, size / 100])],
            N_("Joined the two numbers"): Fraction(f"0.{top}{bottom}") if given is shown else None,
            N_("Scaled only the denominator"): Fraction(top, 100) if scaled else None,
            slip.WRONG_MULTIPLIER: [size + Fraction(n, bottom) for n in (-2, 2) if scaled],
        },
    )))  # fmt: skip


def _as_percent(size: Fraction) -> str:
    return percent(100 * size)


@topic(
    "significant-figures", N_("Significant figures"), Strand.NUMBER,
    Step(5, year=8, grade=8, standard=None),
    Step(6, year=10, grade=9, standard=None),
    words="sig figs, significant digits, rounding, s.f., accuracy",
)  # fmt: skip
def significant_figures(rng: Rng, step: int) -> Problem:
    """Whole numbers; then decimals. No digit is 0 or 9, so no answer ends in a significant 0."""
    digits = int("".join(str(between(rng, 1, 8)) for _ in range(4)))
    last = Fraction(10) ** (-between(rng, 2, 6) if step else rng.below(2))
    figures = between(rng, 1, 2) + step

    def rounded(kept: int, push: int = 5) -> Fraction:
        unit: int = 10 ** (4 - kept)
        return (10 * digits + push * unit) // (10 * unit) * unit * last

    answer = rounded(figures)
    return in_form(decimal, positive(worded(
        N_("Round {} to {} s.f."), decimal(digits * last), figures, answer=answer,
        slips={
            N_("Rounded the wrong way"): [rounded(figures, 0), rounded(figures, 10)],
            N_("Kept a figure too many"): rounded(figures + 1),
            N_("Kept a figure too few"): rounded(figures - 1) if figures > 1 else None,
            slip.WRONG_PLACE: [answer * 10, answer / 10],
        },
    )))  # fmt: skip
