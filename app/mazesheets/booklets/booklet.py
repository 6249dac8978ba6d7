"""A booklet as it is asked for: its own options, and a list of links."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product
from urllib.parse import urlencode

from mazesheets.booklets.limits import check_limits, check_part_count
from mazesheets.booklets.options import BOOKLET_SCHEMA
from mazesheets.booklets.parts import Part, blamed_on_part, lacks_seed, read_part, setting_in
from mazesheets.core.rng import FRESH_SEEDS, derived
from mazesheets.documents.pack import work_of
from mazesheets.kinds import KINDS
from mazesheets.options.edition import EDITION
from mazesheets.options.look import WHITE_ON_BLACK
from mazesheets.options.paper import LANG, PAPER, TITLE, translator
from mazesheets.options.reading import names, read, unknown
from mazesheets.options.schema import Options
from mazesheets.options.seed import SEED, seed_number
from mazesheets.words import N_, Refusal


@dataclass(frozen=True)
class Booklet:
    options: Options
    parts: Sequence[Part]
    is_fresh: bool = field(default=False, compare=False)  # a seed was drawn for some part

    @property
    def title(self) -> str:
        _ = translator(self.options)
        return self.options[TITLE] or _("My maze book")

    @property
    def work(self) -> int:
        """Roughly how many cells one copy must carve."""
        return sum(work_of(part.kind, part.options) for part in self.parts)

    @property
    def puzzle_count(self) -> int:
        return sum(part.options.values.get("count", 1) for part in self.parts)

    def without_answers(self) -> "Booklet":
        """The same pages of puzzles, to hand to a pupil as they come from the printer."""
        return replace(self, options=self.options.as_if_given(answers="none"))

    def query(self) -> str:
        """It gives this booklet again."""
        parts = [("part", part.link) for part in self.parts]
        return urlencode([*self.options.parameters().items(), *parts], safe=",")


def read_booklet(pairs: Iterable[tuple[str, str]]) -> Booklet:
    """Each `part` is one part, in order. One with no parts can be read, but not made."""
    pairs = list(pairs)
    links = [text for name, text in pairs if name == "part" and text.strip()]
    check_part_count(len(links))
    options = _read_options([pair for pair in pairs if pair[0] != "part"])
    options = _following(links, options)
    parts, faults = [], []
    for number, link in enumerate(links, 1):
        try:
            with blamed_on_part(number):
                parts.append(read_part(link, seed_of_part(options, number), options[EDITION]))
        except Refusal as refusal:
            faults += refusal.each
    if faults:
        faults[0].others = faults[1:]
        raise faults[0]
    check_limits([parts])
    return Booklet(options, parts, options[SEED] is None and any(map(lacks_seed, links)))


def _read_options(pairs: list[tuple[str, str]]) -> Options:
    """No fresh seed is kept: the parts' links hold theirs."""
    for name, _ in pairs:
        if name not in BOOKLET_SCHEMA.options:
            raise _not_a_booklets(name)
    options = read(BOOKLET_SCHEMA, pairs)
    return options if dict(pairs).get("seed", "").strip() else options.as_if_given(seed=None)


def _not_a_booklets(name: str) -> Refusal:
    if not any(name in names(kind.schema) for kind in KINDS.values()):
        return unknown(name, ["part", *BOOKLET_SCHEMA.options])
    message = N_("Put this in a part's link. Inside an address, write that link's & as %26.")
    return Refusal(name, message)


def _following(links: Sequence[str], options: Options) -> Options:
    """A paper or a language that was not chosen is the first in the links that a booklet takes."""
    for link, option in product(links, (PAPER, LANG, WHITE_ON_BLACK)):
        with suppress(Refusal):  # a bad link is refused later, with its number
            if option.name not in options.given and (text := setting_in(link, option.name)):
                chosen = BOOKLET_SCHEMA.options[option.name].values.read(option.name, text)
                options = options.as_if_given(**{option.name: chosen})
    return options


def seed_of_part(options: Options, number: int) -> int | None:
    if options[SEED] is None:
        return None
    return derived(seed_number(options), "part", number) % FRESH_SEEDS
