"""Fractions, decimals and percentages of a shape."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures import shaded
from mazesheets.content.topics.everyday.figures.counters import EMPTY, FULL
from mazesheets.content.topics.forms import decimal, in_form, in_percent, mixed
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.topic import (
    OVER,
    Problem,
    Step,
    Strand,
    Written,
    between,
    pictured,
    topic,
)
from mazesheets.core.rng import Rng
from mazesheets.words import N_

UNSHADED = N_("Counted the unshaded parts")
MISCOUNTED_SHADED = N_("Miscounted the shaded parts")


@topic(
    "fraction-pictures", N_("Fractions of shapes"), Strand.FRACTIONS,
    Step(2, year=2, grade=2, standard="2.G.A.3"),
    Step(3, year=3, grade=3, standard="3.NF.A.1"),
    Step(4, year=5, grade=4, standard="4.NF.B.3"),
    words="shaded fractions, fraction circles, fraction models, halves, quarters, fourths, thirds",
    pictured=True,
)  # fmt: skip
def fraction_pictures(rng: Rng, step: int) -> Problem:
    """Halves, thirds and quarters; then up to twelfths; then mixed numbers."""
    parts = rng.choice([(2, 3, 4, 4), (5, 6, 8, 10, 12), (3, 4, 5, 6, 8)][step])
    count, shape = between(rng, 1, parts - 1), rng.choice(list(shaded.CUTS))
    wholes = 0 if step < 2 else between(rng, 1, 3) if shape == "bar" else 1
    marks = (FULL * count).ljust(parts, EMPTY)
    turn = rng.below(parts) if step == 0 else 0
    figure = shaded.shaded(shape, [*[FULL * parts] * wholes, marks[turn:] + marks[:turn]])

    def share(top: int, bottom: int = parts, whole: int = wholes) -> Written | None:
        return mixed(whole * bottom + top, bottom) if 0 < top < bottom else None

    all_shaded = wholes * parts + count
    return pictured(
        N_("How much is shaded?"), figure=figure, answer=mixed(all_shaded, parts),
        slips={
            UNSHADED: share(parts - count),
            N_("Put shaded over unshaded"): share(count, parts - count),
            MISCOUNTED_SHADED: [share(count - 1), share(count + 1)],
            slip.PARTS_MISCOUNTED: [
                share(count, parts - 1), share(count, parts + 1), share(count + 1, parts + 1),
            ],
            N_("Took all the shapes as one whole"): share(all_shaded, (wholes + 1) * parts, 0),
            slip.WHOLES_MISCOUNTED: share(count, parts, wholes + 1) if wholes else None,
        },
    )  # fmt: skip


@topic(
    "fraction-bars", N_("Equivalent fractions with bars"), Strand.FRACTIONS,
    Step(3, year=3, grade=3, standard="3.NF.A.3"),
    Step(4, year=5, grade=4, standard="4.NF.A.1"),
    words="fraction wall, fraction strips, fraction tiles, equivalent fraction models",
    pictured=True,
)  # fmt: skip
def fraction_bars(rng: Rng, step: int) -> Problem:
    """Into smaller parts; then between any two bars that share a line."""
    bottom = between(rng, 2, 6)
    top, scales = between(rng, 1, bottom - 1), range(1, (12, 20)[step] // bottom + 1)
    given, wanted = rng.shuffled(scales)[:2] if step else (1, rng.choice(scales[1:]))
    count, parts, answer, cut = top * given, bottom * given, top * wanted, bottom * wanted
    figure = shaded.shaded("bar", [(FULL * count).ljust(parts, EMPTY), EMPTY * cut])
    return positive(pictured(
        "{}", f"{count}{OVER}{parts} = ?{OVER}{cut}", figure=figure, answer=answer,
        slips={
            N_("Kept the numerator"): count,
            slip.ADDED_THE_SAME: count + cut - parts,
            UNSHADED: cut - answer,
            slip.PARTS_MISCOUNTED: [answer - 1, answer + 1, answer + 2],
        },
    ))  # fmt: skip


@topic(
    "hundred-square", N_("Decimals and percentages on a grid"), Strand.FRACTIONS,
    Step(3, year=4, grade=4, standard="4.NF.C.6"),
    Step(4, year=5, grade=6, standard="6.RP.A.3"),
    words="hundred square, hundredths grid, 100 grid, decimal models, percent grids, tenths",
    pictured=True,
)  # fmt: skip
def hundred_square(rng: Rng, step: int) -> Problem:
    count = between(rng, 2, 98)
    columns, squares = divmod(count, 10)
    problem = positive(pictured(
        N_("What percentage is shaded?") if step else N_("What decimal is shaded?"),
        figure=shaded.hundred_square(columns, squares), answer=count,
        slips={
            UNSHADED: 100 - count,
            slip.WRONG_PLACE: 10 * squares + columns,
            N_("Miscounted the columns"): [count - 10, count + 10 if count < 90 else None],
            MISCOUNTED_SHADED: [count - 1, count + 1],
        },
    ))  # fmt: skip
    return in_percent(problem) if step else in_form(lambda n: decimal(n / 100), problem)
