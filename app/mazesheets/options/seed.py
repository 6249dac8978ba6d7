"""The seed, from which every choice in a puzzle follows."""

from dataclasses import replace

from mazesheets.core.rng import Rng, derived, hashed
from mazesheets.options.edition import EDITION, EDITION_GROUP
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.schema import Options
from mazesheets.options.values import Seed
from mazesheets.words import N_

SEED = Option[int | str | None](
    "seed",
    Seed(64),
    default=None,
    code=Uncoded.OWN_FIELD,
    label=N_("Seed"),
    section=Section.SIZE,
    doc="A number up to 2^53-1, or any text. The same seed always gives the same maze. "
    "By default a fresh one.",
    example="3",
)
SEED_GROUP = replace(EDITION_GROUP, options=[SEED, EDITION])


def seed_number(options: Options) -> int:
    seed = options[SEED]
    return seed if isinstance(seed, int) else hashed(str(seed))


def stream(options: Options, purpose: str) -> Rng:
    """The seed's own choices for one purpose, which disturb no other's."""
    return Rng(derived(seed_number(options), purpose))
