"""One quantity that changes with another."""

from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.forms import in_money, in_percent, in_unit, measure, percent
from mazesheets.content.topics.further.notation import unbroken
from mazesheets.content.topics.plausible import positive, whole
from mazesheets.content.topics.region import Region
from mazesheets.content.topics.topic import Problem, Step, Strand, between, topic, worded
from mazesheets.core.rng import Rng
from mazesheets.words import N_

ADDED_THE_DIFFERENCE = N_("Added the difference")


@topic(
    "unit-rates", N_("Unit rates"), Strand.RATIO,
    Step(4, year=6, grade=6, standard="6.RP.A.2"),
    Step(5, year=7, grade=6, standard="6.RP.A.3"),
    words="unitary method, unit price, cost of one, scaling, proportion problems",
    regional=True,
)  # fmt: skip
def unit_rates(rng: Rng, step: int, region: Region) -> Problem:
    """The price of one; then of another number."""
    count, other = rng.shuffled(range(3, 10))[:2]
    wanted, grain = (other, 10) if step else (1, 100)
    each = grain * between(rng, *[(3, 12), (11, 35)][step])
    cost, answer = count * each, wanted * each
    return in_money(region, positive(worded(
        N_("{} tickets cost {}. How much for {}?"), count, region.money(cost), wanted,
        answer=answer,
        slips={
            ADDED_THE_DIFFERENCE: cost + 100 * (wanted - count),
            slip.STOPPED_EARLY: each,
            N_("Did not find the price of one"): cost * wanted,
            slip.DIVIDED_WRONGLY: [answer + n * grain * wanted for n in (-2, -1, 1)],
        },
    )))  # fmt: skip


@topic(
    "proportion", N_("Direct and inverse proportion"), Strand.RATIO,
    Step(5, year=8, grade=7, standard="7.RP.A.2"),
    Step(6, year=10, grade=9, standard="HSA-CED.A.2"),
    words="direct variation, inverse variation, constant of proportionality, proportional",
)  # fmt: skip
def proportion(rng: Rng, step: int) -> Problem:
    (x, new), k = rng.shuffled(range(2, 10))[:2], between(rng, *[(3, 9), (2, 5)][step])
    y, answer = (k * new, k * x) if step else (k * x, k * new)
    lot = answer // k
    return positive(whole(worded(
        N_("Inverse proportion: {} when {}. Find y when {}.")
        if step
        else N_("Direct proportion: {} when {}. Find y when {}."),
        *map(unbroken, (f"y = {y}", f"x = {x}", f"x = {new}")), answer=answer,
        slips={
            ADDED_THE_DIFFERENCE: y + (x - new if step else new - x),
            N_("Mixed up direct and inverse"): Fraction(y * y, answer),
            slip.STOPPED_EARLY: x * y if step else k,
            N_("Found the wrong constant"): [answer - lot, answer + lot, answer + 2 * lot],
        },
    )))  # fmt: skip


@topic(
    "speed", N_("Speed, distance and time"), Strand.RATIO,
    Step(5, year=8, grade=6, standard="6.RP.A.3"),
    Step(6, year=10, grade=7, standard="7.RP.A.1"),
    words="compound measures, average speed, rate, mph, km/h, distance time",
    regional=True,
)  # fmt: skip
def speed(rng: Rng, step: int, region: Region) -> Problem:
    """Whole hours; then minutes."""
    unit = "km/h" if region.is_metric else "mph"
    # The time is `count` of a unit, of which `in_an_hour` make an hour.
    if step:
        count, pace = rng.choice((10, 15, 20, 30, 40, 45, 90)), 12 * between(rng, 2, 7)
    else:
        count, pace = between(rng, 2, 6), 5 * between(rng, 4, 14)
    time_unit, in_an_hour, mistaken, grain = ("min", 60, 100, 5) if step else ("h", 1, 1, 1)
    hours, hundred = Fraction(count, in_an_hour), N_("Took an hour as 100 minutes")
    distance = pace * hours
    far, fast = measure(distance, region.distance), measure(pace, unit)
    long = measure(count, time_unit)
    misses, lot = (-2, -1, 1, 2), Fraction(pace * grain, in_an_hour)
    asked, problem = rng.choice([
        (unit, worded(N_("{} in {}. Speed?"), far, long, answer=pace, slips={
            slip.MULTIPLIED: distance * hours,
            hundred: distance * mistaken / count,
            slip.DIVIDED_WRONGLY: [pace + n * (5 + step) for n in misses],
        })),
        (region.distance, worded(N_("{} for {}. Distance?"), fast, long, answer=distance, slips={
            slip.DIVIDED: pace / hours,
            hundred: Fraction(pace * count, mistaken),
            slip.NEXT_FACT: [distance + n * lot for n in misses],
        })),
        (time_unit, worded(N_("{} at {}. Time?"), far, fast, answer=count, slips={
            hundred: hours * mistaken,
            slip.DIVIDED_WRONGLY: [count + n * grain for n in misses],
        })),
    ])  # fmt: skip
    return in_unit(asked, positive(whole(problem)))


@topic(
    "percentage-change", N_("Percentage change"), Strand.RATIO,
    Step(5, year=8, grade=7, standard="7.RP.A.3"),
    Step(6, year=10, grade=7, standard="7.RP.A.3"),
    words="percent change, percent increase, percent decrease, profit and loss, repeated change",
)  # fmt: skip
def percentage_change(rng: Rng, step: int) -> Problem:
    """From two amounts; then from two changes in a row."""
    if step:
        up, down = 10 * between(rng, 1, 6), 10 * between(rng, 1, 6)
        cross = up * down // 100
        if not (answer := up - down - cross):
            return percentage_change(rng, step)
        return in_percent(worded(
            N_("Up {}, then down {}. Overall change?"), percent(up), percent(down), answer=answer,
            slips={
                N_("Combined the rates by adding"): up - down,
                slip.WRONG_SIGN: [-answer, down - up - cross],
                slip.NEXT_FACT: [answer - 10, answer - cross, answer + 10],
            },
        ))  # fmt: skip
    old, rate = 20 * rng.choice((1, 2, 3, 4, 6, 8, 10, 12)), 5 * between(rng, 2, 15)
    new = old + rng.choice((1, -1)) * (gap := old * rate // 100)
    rise, fall = N_("Percentage increase from {} to {}"), N_("Percentage decrease from {} to {}")
    return in_percent(positive(worded(
        rise if new > old else fall, old, new, answer=rate,
        slips={
            slip.RATE_OF_NEW: round(Fraction(100 * gap, new)),
            slip.CHANGE_ONLY: gap,
            N_("Gave the new amount as a percentage"): 100 * new // old,
            slip.DIVIDED_WRONGLY: [rate - 10, rate - 5, rate + 5],
        },
    )))  # fmt: skip


@topic(
    "interest", N_("Simple and compound interest"), Strand.RATIO,
    Step(5, year=9, grade=7, standard="7.RP.A.3"),
    Step(6, year=10, grade=9, standard="HSF-LE.A.1"),
    words="savings, financial maths, exponential growth, principal, interest rate",
    regional=True,
)  # fmt: skip
def interest(rng: Rng, step: int, region: Region) -> Problem:
    saved = 10_000 * between(rng, 2, 9)
    rate, years = (rng.choice((5, 10, 20)), 2) if step else (between(rng, 2, 6), between(rng, 3, 6))

    def earned(time: int) -> int:
        growth = Fraction(100 + rate, 100) ** time - 1 if step else Fraction(rate * time, 100)
        return round(saved * growth)

    return in_money(region, worded(
        N_("Compound interest on {} at {} for {} years")
        if step
        else N_("Simple interest on {} at {} for {} years"),
        region.money(saved), percent(rate), years, answer=earned(years),
        slips={
            N_("Gave the total, not the interest"): saved + earned(years),
            N_("Found simple interest"): years * earned(1),
            N_("Miscounted the years"): [earned(1), earned(years - 1), earned(years + 1)],
        },
    ))  # fmt: skip
