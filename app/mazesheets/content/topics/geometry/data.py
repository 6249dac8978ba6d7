"""Reading charts, and probability."""

from collections.abc import Sequence
from fractions import Fraction

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.geometry.figures import charts
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    Problem,
    Slips,
    Step,
    Strand,
    between,
    pictured,
    topic,
    within,
)
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.words import N_

WRONG_TEAM = N_("Read the wrong row or bar")
KEY_IGNORED = N_("Counted each step or symbol as 1")
PARTS_COMPARED = N_("Compared part with part")


@topic(
    "tally-charts", N_("Tally charts"), Strand.STATISTICS,
    Step(2, year=2, grade=1, standard="1.MD.C.4"),
    Step(3, year=3, grade=2, standard=None),
    words="tally marks, tallies, frequency tables, data",
    pictured=True,
)  # fmt: skip
def tally_charts(rng: Rng, step: int) -> Problem:
    """Reading a row; then totals and differences."""
    counts = rng.shuffled(range(5, 20))[:3]
    misread = {N_("Counted a bundle as 4"): [count - count // 5 for count in counts]}
    return _about_teams(rng, charts.tally_chart(counts), counts, misread, 1, compares=bool(step))


@topic(
    "pictograms", N_("Pictograms"), Strand.STATISTICS,
    Step(2, year=2, grade=2, standard="2.MD.D.10"),
    Step(3, year=3, grade=3, standard="3.MD.B.3"),
    Step(4, year=5, grade=3, standard="3.MD.B.3"),
    words="pictographs, picture graphs, key, data",
    pictured=True,
)  # fmt: skip
def pictograms(rng: Rng, step: int) -> Problem:
    """A symbol is 1 or 2; then more, with half symbols; then totals and differences."""
    key = rng.choice([(1, 1, 2), (2, 4, 10), (4, 6, 8, 10)][step])
    halves = rng.shuffled(range(2, 13) if step else range(4, 13, 2))[:3]
    misread = {
        KEY_IGNORED: [(each + 1) // 2 for each in halves],
        N_("Counted half a symbol as whole"): [(each + 1) // 2 * key for each in halves],
    }
    values = [each * key // 2 for each in halves]
    return _about_teams(
        rng, charts.pictogram(halves, key), values, misread, key, compares=step == 2
    )


@topic(
    "bar-charts", N_("Bar charts"), Strand.STATISTICS,
    Step(2, year=2, grade=2, standard="2.MD.D.10"),
    Step(3, year=3, grade=3, standard="3.MD.B.3"),
    Step(4, year=5, grade=3, standard="3.MD.B.3"),
    words="bar graphs, block diagrams, scaled graphs, reading graphs, how many more, data",
    pictured=True,
)  # fmt: skip
def bar_charts(rng: Rng, step: int) -> Problem:
    """A scale of ones; then larger ones, with bars between lines; then totals and differences."""
    scale = rng.choice([(1,), (2, 10), (2, 4, 10, 20)][step])
    halves = rng.shuffled(range(2, 13) if step else range(4, 13, 2))[:4]
    misread = {
        KEY_IGNORED: [each // 2 for each in halves],
        N_("Read to the nearest line"): [(each + 1) // 2 * scale for each in halves],
    }
    values = [each * scale // 2 for each in halves]
    return _about_teams(
        rng, charts.bar_chart(halves, scale), values, misread, scale, compares=step == 2
    )


def _about_teams(
    rng: Rng,
    figure: Diagram,
    values: Sequence[int],
    misread: dict[str, list[int]],
    unit: int,
    *,
    compares: bool,
) -> Problem:
    """`misread` has the values as each misconception reads them; `unit` is one step or symbol."""
    teams = rng.shuffled(range(len(values)))
    more, fewer = sorted(teams[:2], key=lambda team: -values[team])
    total, gap = values[more] + values[fewer], values[more] - values[fewer]
    slips: Slips
    if not compares:
        wording, signs = N_("How many points does team {} have?"), {teams[0]: 1}
        slips = {WRONG_TEAM: values[teams[1]]}
    elif rng.below(2):
        wording, signs = N_("How many more points does {} have than {}?"), {more: 1, fewer: -1}
        slips = {slip.ADDED: total, slip.STOPPED_EARLY: [values[more], values[fewer]]}
    else:
        wording, signs = (
            N_("How many points do {} and {} have in all?"),
            dict.fromkeys(sorted(teams[:2]), 1),
        )
        slips = {slip.SUBTRACTED: gap, WRONG_TEAM: values[more] + values[teams[2]]}

    def result(read: Sequence[int]) -> int:
        return sum(sign * read[team] for team, sign in signs.items())

    right = result(values)
    slips = {
        **{why: result(read) for why, read in misread.items()},
        **slips,
        slip.MISCOUNTED: [right + unit * off for off in (-2, -1, 1, 2)],
    }
    names = (charts.TEAMS[team] for team in signs)
    return positive(pictured(wording, *names, figure=figure, answer=right, slips=slips))


@topic(
    "line-plots", N_("Dot plots"), Strand.STATISTICS,
    Step(3, year=4, grade=2, standard="2.MD.D.9"),
    Step(4, year=6, grade=6, standard="6.SP.B.5c"),
    Step(5, year=7, grade=6, standard="6.SP.B.5c"),
    words="line plots, dot plots, frequency, mean, median, range, averages from a graph",
    pictured=True,
)  # fmt: skip
def line_plots(rng: Rng, step: int) -> Problem:
    """Counting dots; then their mean; then their median and range."""
    first = between(rng, 1, 6)
    while True:
        counts = [rng.below(4 if step == 1 else 5) for _ in range(6)]
        scores = [first + at for at, count in enumerate(counts) for _ in range(count)]
        total, size = sum(scores), len(scores)
        if size >= 5 and (True, size <= 10 and total % size == 0, size % 2)[step]:
            break
    figure = charts.line_plot(first, counts)
    mode, median, spread = (
        first + counts.index(max(counts)),
        scores[size // 2],
        scores[-1] - scores[0],
    )
    wrong_average = N_("Found another average")
    parts: list[int] = []
    slips: Slips
    if not step:
        parts = [limit := rng.choice(range(scores[0], max(scores[-1], scores[0] + 1)))]
        wording, right = N_("How many scores are over {}?"), sum(each > limit for each in scores)
        slips = {
            N_("Counted the number itself too"): right + scores.count(limit),
            slip.THE_REST: size - right,
        }
    elif step == 1:
        wording, right = N_("Mean score?"), total // size
        slips = {wrong_average: [mode, median], slip.STOPPED_EARLY: total}
    elif rng.below(2):
        wording, right = N_("Median score?"), median
        slips = {wrong_average: mode, N_("Found the range"): spread}
    else:
        wording, right = N_("Range of the scores?"), spread
        slips = {
            N_("Used the heights of the columns"): max(counts) - min(counts),
            slip.STOPPED_EARLY: scores[-1],
        }
    slips = {**slips, slip.MISCOUNTED: [right + off for off in (-2, -1, 1, 2)]}
    return positive(pictured(wording, *parts, figure=figure, answer=right, slips=slips))


@topic(
    "pie-charts", N_("Pie charts"), Strand.STATISTICS,
    Step(4, year=6, grade=6, standard="6.RP.A.3c"),
    Step(5, year=8, grade=7, standard=None),
    words="circle graphs, pie graphs, sectors, data",
    pictured=True,
)  # fmt: skip
def pie_charts(rng: Rng, step: int) -> Problem:
    """Percentages; then angles, of which the one that is needed is not marked."""
    slices, each_slice, sign = (12, 30, "°") if step else (10, 10, "%")
    least = between(rng, 1, 3)  # only one part is ever a single slice, or their labels would touch
    next_least = between(rng, max(least, 2), (slices - least) // 2)
    parts = rng.shuffled((least, next_least, slices - least - next_least))
    shaded, people = rng.below(3), rng.choice((2, 3, 4, 5, 6, 8, 20))
    labels = [
        "" if step and at == shaded else f"{part * each_slice}{sign}"
        for at, part in enumerate(parts)
    ]
    right = people * parts[shaded]
    return positive(pictured(
        N_("{} people in all. How many in the shaded part?"), people * slices,
        figure=charts.pie_chart(parts, labels, shaded), answer=right,
        slips={
            N_("Gave the angle or the percentage"): parts[shaded] * each_slice,
            slip.THE_REST: people * slices - right, slip.STOPPED_EARLY: people,
            slip.GROUP_TOO_MANY: right + people, slip.GROUP_TOO_FEW: right - people,
            N_("Read the wrong sector"): people * parts[shaded - 1],
        },
    ))  # fmt: skip


@topic(
    "spinners", N_("Probability with spinners"), Strand.STATISTICS,
    Step(5, year=7, grade=7, standard="7.SP.C.7a"),
    Step(6, year=10, grade=7, standard="7.SP.C.8a"),
    words="chance, probability, likelihood, complement, compound events, independent events",
    pictured=True,
)  # fmt: skip
def spinners(rng: Rng, step: int) -> Problem:
    """One spin; then two."""
    size = rng.choice((4, 5, 6, 8) if step else (5, 6, 8, 10))
    a = between(rng, 1, size - 2)
    b = between(rng, 1, size - a - 1)
    letters = rng.shuffled("ABC")
    figure = charts.spinner(
        rng.shuffled(letters[0] * a + letters[1] * b + letters[2] * (size - a - b))
    )
    slips: Slips
    if step:
        second = rng.below(2)
        other = (a, b)[second]
        right = Fraction(a * other, size**2)
        unreplaced = Fraction(a * (other - 1 + second), size * (size - 1))
        slips = {
            slip.ADDED: Fraction(a + other, size), slip.STOPPED_EARLY: Fraction(a, size),
            N_("Took a part away after the first spin"): unreplaced,
            N_("Took the letters to be equally likely"): Fraction(1, 9),
            N_("Counted only one way"): Fraction(1, size**2),
            slip.MISCOUNTED: [Fraction((a + off) * other, size**2) for off in (-1, 1)],
        }  # fmt: skip
        wording, named = N_("Two spins. Probability of {}, then {}?"), [letters[0], letters[second]]
    else:
        wording, ways = rng.choice(
            ((N_("Probability of {}?"), a), (N_("Probability of not {}?"), size - a))
        )
        right, named = Fraction(ways, size), letters[:1]
        slips = {
            slip.THE_REST: 1 - right, PARTS_COMPARED: Fraction(ways, size - ways),
            N_("Took the letters to be equally likely"): Fraction(1 if ways == a else 2, 3),
            slip.MISCOUNTED: [Fraction(ways + off, size) for off in (-1, 1)],
            N_("Miscounted all the parts"): [Fraction(ways, size + off) for off in (-1, 1)],
        }  # fmt: skip
    return within(1, positive(pictured(wording, *named, figure=figure, answer=right, slips=slips)))
