"""Counting money and giving change, in cents of the region's currency."""

from mazesheets.content.topics import misconceptions as slip
from mazesheets.content.topics.everyday.figures.cash import cash
from mazesheets.content.topics.forms import in_money
from mazesheets.content.topics.plausible import positive
from mazesheets.content.topics.region import Region
from mazesheets.content.topics.topic import Problem, Slips, Step, Strand, between, pictured, topic
from mazesheets.core.rng import Rng
from mazesheets.draw.diagram import Diagram
from mazesheets.words import N_


@topic(
    "money", N_("Counting money"), Strand.MEASURE,
    Step(2, year=2, grade=2, standard="2.MD.C.8"),
    Step(3, year=3, grade=2, standard="2.MD.C.8"),
    words="coins, notes, bills, pounds and pence, dollars and cents, euros, dimes, quarters",
    pictured=True, regional=True,
)  # fmt: skip
def money(rng: Rng, step: int, region: Region) -> Problem:
    """Small coins; then notes with any coins."""
    coins = [coin for coin in region.coins if step or coin <= 25]
    pieces = [rng.choice(coins) for _ in range(between(rng, 3, 4))]
    pieces += [rng.choice(region.notes[:3]) for _ in range(step * between(rng, 1, 2))]
    total = sum(pieces)
    return in_money(region, positive(pictured(
        N_("How much money?"), figure=_laid_out(pieces, region), answer=total,
        slips={
            N_("Counted the coins, not their value"): None if step else len(pieces),
            slip.MISSED_ONE: [total - piece for piece in pieces],
            slip.COUNTED_TWICE: [total + piece for piece in pieces],
            slip.TENS_MISCOUNTED: [total - 10, total + 10],
        },
    )))  # fmt: skip


@topic(
    "change", N_("Giving change"), Strand.MEASURE,
    Step(2, year=2, grade=2, standard="2.MD.C.8"),
    Step(3, year=3, grade=4, standard="4.MD.A.2"),
    Step(4, year=5, grade=4, standard="4.MD.A.2"),
    words="making change, shopping, money problems, subtracting money, counting up",
    pictured=True, regional=True,
)  # fmt: skip
def change(rng: Rng, step: int, region: Region) -> Problem:
    """From two coins; then from a note; then for two things."""
    if step == 0:
        pieces = [rng.choice([coin for coin in region.coins if 10 <= coin <= 25]) for _ in range(2)]
        left = between(rng, 2, min(pieces) - 1)
    else:
        pieces = [rng.choice([note for note in region.notes if 500 <= note <= 1000 * step])]
        left = rng.choice([n for n in range(105, pieces[0] // 2, 5 if step == 1 else 1) if n % 100])
    cost = sum(pieces) - left
    first = between(rng, cost // 4, cost // 2) if step == 2 else 0
    prices = [region.money(price) for price in (first, cost - first) if price]
    near: Slips = {
        slip.EXCHANGE_KEPT: left + 100,
        slip.EXCHANGED_TWICE: left - 100,
        slip.TENS_MISCOUNTED: [left - 10, left + 10],
    } if step else {
        slip.MISCOUNTED: [left - 2, left - 1, left + 1], slip.TENS_MISCOUNTED: left + 10,
    }  # fmt: skip
    wording = N_("Pay {} and {} with this. Change?") if first else N_("Pay {} with this. Change?")
    return in_money(region, positive(pictured(
        wording, *prices, figure=_laid_out(pieces, region), answer=left,
        slips={**near, N_("Gave the cost"): cost, slip.MISSED_ONE: left + first},
    )))  # fmt: skip


def _laid_out(pieces: list[int], region: Region) -> Diagram:
    ordered = sorted(pieces, reverse=True)
    notes = [region.money(piece) for piece in ordered if piece in region.notes]
    return cash(notes, [region.money(piece) for piece in ordered[len(notes) :]])
