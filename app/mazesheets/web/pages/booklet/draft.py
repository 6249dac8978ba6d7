"""A booklet on its page, where a setting or a part may be at fault and must still be kept."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple, Self
from urllib.parse import parse_qsl, urlencode

from mazesheets.booklets.booklet import seed_of_part
from mazesheets.booklets.options import BOOKLET_SCHEMA, MAX_PARTS
from mazesheets.booklets.parts import kind_and_parameters, read_part
from mazesheets.core.rng import fresh_seed
from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.options.values import whole_number
from mazesheets.web.form.fields import Parameters, fill, known
from mazesheets.web.form.replaced import Replaced
from mazesheets.web.form.submission import Form, submitted
from mazesheets.words import Refusal

_BEFORE_AN_ADDRESS = re.compile(r"\s+(?=https?://)")
_OF_A_BOOKLET = re.compile(r"[^?]*\bbooklet(?:\.\w+)?\?(?:[^#]*#)?(.*)")


class Draft(NamedTuple):
    settings: Parameters
    links: Sequence[str]

    @classmethod
    def of_query(cls, query: str) -> Self:
        pairs = parse_qsl(query)
        links = [text for name, text in pairs if name in ("part", "add") and text.strip()]
        return cls(known(BOOKLET_SCHEMA, pairs), links)

    @classmethod
    def posted(cls, form: Form) -> tuple[Self, Replaced]:
        """With the form's changes, and the settings that they replaced."""
        if query := form.get("open"):  # from the history or another tab, so the form is out of date
            return cls.of_query(query), Replaced()
        settings, replaced = submitted(BOOKLET_SCHEMA, form.get("was", ""), form)
        rows = zip_longest(*map(form.getlist, ("part", "count", "renew")), fillvalue="")
        links = [_as_typed(link, count, renew) for link, count, renew in rows if link.strip()]
        return cls(settings, [*_after_button(links, form), *_pasted(form.get("add", ""))]), replaced

    def fixed(self) -> Self:
        """With every seed spelt out, so that a part keeps its puzzles when it moves."""
        options, _, faults = fill(BOOKLET_SCHEMA, self.settings)
        own = options.parameters()
        links = list(self.links)
        for index, link in enumerate(links[:MAX_PARTS]):
            seed = seed_of_part(options, index + 1)
            try:
                links[index] = read_part(link, seed, options[EDITION]).link
            except Refusal:
                links[index] = (
                    link
                    if parameters_of(link).get("seed")
                    else changed(link, seed=seed, edition=options[EDITION])
                )
        fixing = {name: own[name] for name in ("seed", "edition")}
        return type(self)(fixing | self.settings if faults else own, links)

    def pairs(self) -> list[tuple[str, str]]:
        return [*self.settings.items(), *(("part", link) for link in self.links)]

    def query(self) -> str:
        return urlencode(self.pairs(), safe=",")


def parameters_of(link: str) -> Parameters:
    with suppress(Refusal):
        return dict(kind_and_parameters(link)[1])
    return {}


def changed(link: str, **changes: object) -> str:
    """Only what its kind takes is changed, and what is no link at all stays as it was typed."""
    try:
        kind, pairs = kind_and_parameters(link)
    except Refusal:
        return link
    taken = {name: value for name, value in changes.items() if name in kind.schema.options}
    return f"{kind.name}?{urlencode(dict(pairs) | taken, safe=',')}" if taken else link


def _as_typed(link: str, count: str, renew: str) -> str:
    if count.strip() and count != parameters_of(link).get("count", "1"):
        link = changed(link, count=count)
    return _renewed(link) if renew else link


def _renewed(link: str) -> str:
    return changed(link, seed=fresh_seed(), edition=NEWEST)


def _after_button(links: list[str], form: Form) -> list[str]:
    """Where there is a script, it makes these edits itself."""
    if form.get("do") == "clear":
        return []
    for button in ("up", "down", "repeat", "drop", "mend"):
        number, _, mended = form.get(button, "").partition(" ")
        index = whole_number(number)
        if index is None or index not in range(len(links)):
            continue
        match button:
            case "up":
                links.insert(max(index - 1, 0), links.pop(index))
            case "down":
                links.insert(index + 1, links.pop(index))
            case "repeat":
                links.insert(index + 1, _renewed(links[index]))
            case "drop":
                del links[index]
            case "mend":
                links[index] = mended or links[index]
    return links


def _pasted(text: str) -> Iterator[str]:
    """One link or several. Another booklet's link brings all its parts."""
    addresses: Iterable[str] = filter(None, _BEFORE_AN_ADDRESS.split(text.strip()))
    for address in addresses:
        booklet = _OF_A_BOOKLET.fullmatch(address)
        if booklet:
            yield from Draft.of_query(booklet[1]).fixed().links
        else:
            yield address if parameters_of(address).get("seed") else _renewed(address)
