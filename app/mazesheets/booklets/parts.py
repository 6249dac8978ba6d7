"""A part of a booklet: a sheet of any kind, as its link."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from mazesheets.core.rng import fresh_seed
from mazesheets.kinds import KINDS
from mazesheets.links.editions.unnamed import with_edition
from mazesheets.links.sealing import unsealed
from mazesheets.options.edition import NEWEST
from mazesheets.options.pages import COUNT
from mazesheets.options.reading import read
from mazesheets.options.schema import Options
from mazesheets.options.text import clean
from mazesheets.puzzles.kind import Kind
from mazesheets.puzzles.table import read_code
from mazesheets.words import N_, Names, Refusal

# The booklet decides these for all its parts, or has no use for them.
_OF_PAPER = {"paper", "orientation", "lang", "tiles", "two_sided", "page", "pixels"}
_NOT_A_PARTS_OWN = _OF_PAPER | {"white_on_black", "answers", "answers_per_page", "solution"}
_HOST = re.compile(r"^https?://[^/]+", re.IGNORECASE)
_FRONT_PAGE = re.compile(r"(.*/)?")
_LABELS = {name: o.label for kind in KINDS.values() for name, o in kind.schema.options.items()}


@dataclass(frozen=True)
class Part:
    kind: Kind
    options: Options

    @property
    def link(self) -> str:
        """The shortest, such as `maze?level=3&count=4&seed=7`."""
        chosen = self.options.parameters().items()
        own = {name: text for name, text in chosen if name not in _NOT_A_PARTS_OWN}
        return f"{self.kind.name}?{urlencode(own, safe=',')}".rstrip("?")

    @property
    def is_handout(self) -> bool:
        """A lesson's pages, which hold no puzzle."""
        return self.kind.handout is not None

    @property
    def puzzle_count(self) -> int:
        return 0 if self.is_handout else self.options[COUNT]

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A kind's functions cannot be pickled, so it goes to a worker process as its link."""
        return read_part, (self.link,)


def read_part(text: str, seed: int | None = None, edition: int = NEWEST) -> Part:
    """From a part's link, the address of a page or a file, or a printed code.

    Without a seed of its own it takes `seed`, as a link of `edition` would, or else a fresh one.
    """
    kind, pairs = kind_and_parameters(text.strip())
    pairs = [(name, value) for name, value in pairs if name not in _NOT_A_PARTS_OWN]
    pairs = with_edition(kind.schema, pairs)
    if lacks_seed(text):
        pairs.append(("seed", str(fresh_seed() if seed is None else seed)))
        pairs = with_edition(kind.schema, pairs) if edition < NEWEST else pairs
    # Read again, so that nothing counts as given that the part's link would leave out.
    return Part(kind, read(kind.schema, read(kind.schema, pairs).parameters().items()))


def setting_in(link: str, name: str) -> str:
    return clean(dict(kind_and_parameters(link.strip())[1]).get(name, ""))


def lacks_seed(text: str) -> bool:
    kind, pairs = kind_and_parameters(text.strip())
    return "seed" in kind.schema.options and not any(clean(v) for n, v in pairs if n == "seed")


def kind_and_parameters(text: str) -> tuple[Kind, list[tuple[str, str]]]:
    if text.startswith(("http:", "https:", "/")):  # in a typed link, `#` may be part of a title
        text = text.partition("#")[0]
    address, has_query, query = text.partition("?")
    pairs = unsealed(parse_qsl(query, keep_blank_values=True))
    address = _HOST.sub("/", clean(address))  # which may be called maze.example.org
    name = address.rstrip("/").rpartition("/")[2].lower().partition(".")[0]
    if name in KINDS:
        return KINDS[name], pairs
    if name in ("reprint", "play"):
        return _of_code(dict(pairs).get("code", ""))
    if text and _FRONT_PAGE.fullmatch(address):
        return next(kind for kind in KINDS.values() if kind.path == "/"), pairs
    if not has_query and any(map(str.isdigit, text)) and "/" not in text:
        return _of_code(text)
    message = N_("Give a sheet's link or code, or start with one of: {choices}.")
    raise Refusal("kind", message, choices=", ".join(KINDS))


def _of_code(code: str) -> tuple[Kind, list[tuple[str, str]]]:
    kind, parameters = read_code(clean(code))
    return kind, list(parameters.items())


@contextmanager
def blamed_on_part(number: int, pupil: str = "") -> Iterator[None]:
    """A refusal inside names this part, from 1, and the field of it that is at fault."""
    try:
        yield
    except Refusal as refusal:
        first, *first.others = (of_part(fault, number, pupil) for fault in refusal.each)
        raise first from None


def of_part(fault: Refusal, number: int, pupil: str = "") -> Refusal:
    field = Names.of({fault.parameter: _LABELS.get(fault.parameter, fault.parameter)})
    if pupil:
        fault = Refusal(fault.parameter, N_("For {name}: {reason}"), name=pupil, reason=fault)
    message = N_("Part {number}, {field}: {reason}")
    return Refusal("part", message, number=number, field=field, reason=fault)
