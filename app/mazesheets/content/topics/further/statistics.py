"""Averages of a list, and chances of a draw."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.forms import decimal, in_form
from mazesheets.content.topics.further.notation import listed
from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.topic import Problem, Slips, Step, Strand, between, topic, worded
from mazesheets.core.rng import Rng
from mazesheets.words import N_

ANOTHER_MEASURE = N_("Found a different average or the range")
ADDED_WRONGLY = N_("Added up wrongly")


@topic(
    "mean", N_("The mean"), Strand.STATISTICS,
    Step(4, year=6, grade=6, standard="6.SP.B.5"),
    Step(5, year=8, grade=6, standard="6.SP.B.5"),
    words="average, mean average, measures of center, missing value, reverse mean",
)  # fmt: skip
def mean(rng: Rng, step: int) -> Problem:
    """Of a list; then back from the mean to a missing number."""
    count, average = between(rng, 4, 5), between(rng, 5, 15)
    numbers = [between(rng, 1, 2 * average) for _ in range(count - 1)]
    total = count * average
    if not 2 < (last := total - sum(numbers)) <= 2 * average:
        return mean(rng, step)
    if step:
        return positive(worded(
            N_("The mean of {} is {}. Find x."), listed([*numbers, "x"]), average, answer=last,
            slips={
                slip.COPIED: average, slip.STOPPED_EARLY: total,
                N_("Miscounted the numbers"): [last - average, last + average],
                ADDED_WRONGLY: [last - 2, last - 1, last + 1],
            },
        ))  # fmt: skip
    numbers.append(last)
    return positive(whole(worded(N_("Mean of {}"), listed(numbers), answer=average, slips={
        slip.STOPPED_EARLY: total,
        ANOTHER_MEASURE: [_median(sorted(numbers)), max(numbers) - min(numbers)],
        N_("Miscounted the numbers"): [Fraction(total, count - 1), Fraction(total, count + 1)],
        ADDED_WRONGLY: [average - 2, average - 1, average + 1],
    })))  # fmt: skip


@topic(
    "median-mode-range", N_("Median, mode and range"), Strand.STATISTICS,
    Step(4, year=7, grade=6, standard="6.SP.B.5"),
    Step(5, year=8, grade=6, standard="6.SP.B.5"),
    words="averages, measures of center, spread, middle value, most common",
)  # fmt: skip
def median_mode_range(rng: Rng, step: int) -> Problem:
    """Of five numbers; then of six, some below zero."""
    different = rng.shuffled(range(-6 if step else 2, 20))[: 4 + step]
    mode = different[0]
    numbers = rng.shuffled([*different, mode])
    ordered = sorted(numbers)
    least, most, median = ordered[0], ordered[-1], _median(ordered)
    spread = most - least
    return in_form(decimal, rng.choice([
        worded(N_("Median of {}"), listed(numbers), answer=median, slips={
            N_("Did not put them in order"): _median(numbers),
            N_("Missed the middle"): [*ordered],
            ANOTHER_MEASURE: [mode, spread],
        }),
        worded(N_("Mode of {}"), listed(numbers), answer=mode, slips={
            N_("Gave how often it comes"): 2,
            N_("Gave the largest"): most,
            ANOTHER_MEASURE: [median, spread],
            slip.MISCOUNTED: [*different[1:3]],
        }),
        worded(N_("Range of {}"), listed(numbers), answer=spread, slips={
            N_("Did not put them in order"): abs(numbers[-1] - numbers[0]),
            N_("Gave the largest"): most,
            slip.ADDED: most + least,
            slip.MISCOUNTED: [spread - 1, spread + 1],
        }),
    ]))  # fmt: skip


def _median(row: list[int]) -> Fraction:
    return Fraction(row[len(row) // 2] + row[(len(row) - 1) // 2], 2)


@topic(
    "probability", N_("Probability"), Strand.STATISTICS,
    Step(5, year=7, grade=7, standard="7.SP.C.7"),
    Step(6, year=10, grade=7, standard="7.SP.C.8"),
    Step(7, year=11, grade=10, standard="HSS-CP.B.8"),
    words="chance, counters in a bag, compound events, tree diagrams, without replacement",
)  # fmt: skip
def probability(rng: Rng, step: int) -> Problem:
    """One draw; then two, with the first put back; then two without."""
    red, blue = rng.shuffled(range(2, (10, 8, 8)[step]))[:2]
    total = red + blue
    once, other = Fraction(red, total), Fraction(blue, total)
    replaced, kept = once * once, once * Fraction(red - 1, total - 1)
    if step == 0:
        wording, answer = N_("{} red and {} blue beads. Pick one. P(red)?"), once
        slips = {
            slip.THE_REST: [other],
            N_("Compared red with blue"): [Fraction(red, blue)],
            N_("Counted only one outcome"): [Fraction(1, total), Fraction(1, red)],
            N_("Took the colours as equally likely"): [Fraction(1, 2)],
            slip.MISCOUNTED: [Fraction(red, total - 1), Fraction(red + 1, total)],
        }
    else:
        wording, answer = [
            (N_("{} red and {} blue beads. Pick, replace, pick. P(both red)?"), replaced),
            (N_("{} red and {} blue beads. Take two. P(both red)?"), kept),
        ][step - 1]
        slips = {
            N_("Mixed up with and without replacing"): [replaced, kept],
            N_("Reduced only one of the numbers"): [
                once * (red - 1) / total,
                once * red / (total - 1),
            ],
            slip.STOPPED_EARLY: [once],
            N_("Found red, then blue"): [once * blue / (total + 1 - step)],
            N_("Counted only one outcome"): [Fraction(1, total * (total + 1 - step))],
        }
    chances: Slips = {why: [p for p in found if p < 1] for why, found in slips.items()}
    return worded(wording, red, blue, answer=answer, slips=chances)
