"""What the booklet's page says of each part."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple
from urllib.parse import urlencode

from mazesheets.booklets.contents import PartSummary
from mazesheets.booklets.parts import kind_and_parameters
from mazesheets.options.paper import LANG, PAPER, translator
from mazesheets.options.schema import Options
from mazesheets.options.values import Choice
from mazesheets.puzzles.kind import Kind
from mazesheets.web.api.errors import mended
from mazesheets.web.form.fields import Parameters
from mazesheets.words import Refusal, Translate

# What tells two parts of one kind apart at a glance, beside their level.
_TELLING = ("scene", "story", "topic", "rule", "path", "shape", "grid", "algorithm")


class PartRow(NamedTuple):
    link: str
    name: str
    fault: str = ""
    details: Sequence[str] = ()
    amount: str | None = None  # as it was typed; a handout has none
    page: str = ""  # where it is changed
    picture: str = ""
    mended: str = ""  # its link, with the fault's remedy


def part_rows(
    links: Sequence[str],
    booklet: Options,
    summaries: Sequence[PartSummary],
    faults: Sequence[Refusal],
) -> list[PartRow]:
    """There are no `summaries` while anything is at fault."""
    blamed = {f.values.get("number"): f for f in reversed(faults) if f.parameter == "part"}
    return [
        _row(link, booklet, summary, blamed.get(number))
        for number, (link, summary) in enumerate(zip_longest(links, summaries), 1)
    ]


def _row(
    link: str, booklet: Options, summary: PartSummary | None, fault: Refusal | None
) -> PartRow:
    _ = translator(booklet)
    sentence = fault.sentence(_) if fault else ""
    try:
        kind, pairs = kind_and_parameters(link)
    except Refusal:
        return PartRow(link, link[:80], sentence)
    own = dict(pairs)
    query = urlencode(own, safe=",")
    on_its_page = own | {"lang": booklet[LANG], "paper": booklet[PAPER]}
    remedy = fault and _remedy_in(fault)
    return PartRow(
        link,
        own.get("title") or " · ".join([_(kind.label), *_choices(kind, own, _)][:2]),
        sentence,
        list(_details(summary, _)),
        own.get("count", "1") if "count" in kind.schema.options else None,
        f"{kind.path}?{urlencode(on_its_page, safe=',')}",
        "" if fault else f"/api/v1/{kind.name}.svg?{query}",
        f"{kind.name}?{better}" if remedy and (better := mended(query, remedy)) != query else "",
    )


def _remedy_in(fault: Refusal) -> Refusal | None:
    """A part's fault quotes the sheet's own, which may know a remedy."""
    reason = fault.values.get("reason")
    if fault.remedy:
        return None if fault.remedy.keys() & {"paper", "orientation", "fold"} else fault
    return _remedy_in(reason) if isinstance(reason, Refusal) else None


def _choices(kind: Kind, own: Parameters, _: Translate) -> Iterator[str]:
    for name in filter(own.__contains__, _TELLING):
        option = kind.schema.options.get(name)
        if option and isinstance(option.values, Choice) and own[name] in option.values.labels:
            yield _(option.values.labels[own[name]])


def _details(summary: PartSummary | None, _: Translate) -> Iterator[str]:
    if summary:
        if ends := dict.fromkeys(summary.levels[:1] + summary.levels[-1:]):
            yield _("Level {level}").format(level="–".join(map(str, ends)))
        first, last = summary.first_page, summary.last_page
        yield _("Page") + f" {first}" if first == last else _("Pages") + f" {first}–{last}"
