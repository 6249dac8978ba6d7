"""What the line of jobs expects a PDF to take, against its processor time."""

from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode

from benchmarks.result import Result, ratio
from benchmarks.timing import best_times
from benchmarks.variants import levels, sheet
from mazesheets.documents.pack import work_of
from mazesheets.kinds import KINDS
from mazesheets.options.pages import COUNT
from mazesheets.options.reading import read
from mazesheets.puzzles.kind import Kind
from mazesheets.web.workers.job import estimate


def cases(kind: Kind) -> dict[str, str]:
    if kind.handout:
        return {kind.name: urlencode(kind.starter)}
    first, *_, last = levels(kind)
    pack = {**kind.starter, "count": 10} | ({} if kind.name == "tracing" else {"answers": "after"})
    return {f"{kind.name}, level {n}": urlencode(pack | {"level": n}) for n in (first, last)}


def results() -> Iterator[Result]:
    for kind in KINDS.values():
        sheet(kind.name, urlencode(kind.starter))()  # loads its fonts and pictures
        for name, query in cases(kind).items():
            options = read(kind.schema, parse_qsl(query))
            (seconds,) = best_times(sheet(kind.name, query), rounds=1)
            expected = estimate(work_of(kind, options), options[COUNT])
            yield ratio(name, expected, seconds, least=0.33, most=3)
