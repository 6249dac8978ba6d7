"""The figures that stand for booklets and lessons. No other can be had under `/gallery/`."""

from typing import NamedTuple
from urllib.parse import parse_qs, parse_qsl, urlencode

from mazesheets.booklets.ready import READY, ReadyBooklet
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.kinds import KINDS
from mazesheets.lessons.steps_options import SOLVER_LABELS
from mazesheets.options.edition import EDITION, NEWEST


class Sample(NamedTuple):
    kind: str
    query: str

    @property
    def parameters(self) -> list[tuple[str, str]]:
        return [*parse_qsl(self.query), (EDITION.name, str(NEWEST))]

    @property
    def link(self) -> str:
        return f"/gallery/{self.kind}.svg?{urlencode(self.parameters)}"


def booklet_sample(ready: ReadyBooklet) -> Sample:
    parts = parse_qs(ready.query)["part"]
    return Sample(*next((part for part in parts[::-1] if "scene=" in part), parts[0]).split("?"))


NO_SCENE = Sample("maze", "size=5&walls=thick&seed=3")
OF_KIND = {name: Sample(name, kind.sample) for name, kind in KINDS.items()}
OF_LESSON = {
    name: Sample("steps", f"size=4&seed=3&steps=7&{option}={name}")
    for option, names in [("algorithm", [*ALGORITHMS]), ("solver", [*SOLVER_LABELS])]
    for name in names
}
SAMPLES = {NO_SCENE, *OF_KIND.values(), *map(booklet_sample, READY), *OF_LESSON.values()}
