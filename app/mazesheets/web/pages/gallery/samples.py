"""Every sheet that the site shows as a picture. No other can be had under `/gallery/`."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qs, parse_qsl, urlencode

from mazesheets.booklets.ready import READY
from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.grids import GRIDS
from mazesheets.core.masks.outlines import OUTLINES
from mazesheets.kinds import KINDS
from mazesheets.lessons.steps_options import SOLVER_LABELS
from mazesheets.options.edition import EDITION, NEWEST
from mazesheets.web.form.choices import GEOMETRIC
from mazesheets.web.pages.gallery.ready_sheets import SHELVES
from mazesheets.words import N_


class Sample(NamedTuple):
    kind: str
    query: str

    @property
    def parameters(self) -> list[tuple[str, str]]:
        return [*parse_qsl(self.query), (EDITION.name, str(NEWEST))]

    @property
    def link(self) -> str:
        return f"/gallery/{self.kind}.svg?{urlencode(self.parameters)}"


class Example(NamedTuple):
    label: str
    parameters: Mapping[str, object]

    @property
    def sample(self) -> Sample:
        return Sample("maze", urlencode({**self.parameters, "seed": 3, "endpoints": "true"}))


_TWISTS = [
    Example(N_("A name"), {"text": "ANA"}),
    Example(N_("Block letters in the middle"), {"logo": 42, "size": "17x15"}),
    Example(N_("Loops"), {"braid": 100, "size": 12, "style": "corridors"}),
    Example(N_("Bridges"), {"weave": 80, "size": 12}),
    Example(N_("Passages lean"), {"bias": "horizontal", "size": 16}),
    Example(N_("Finish in the centre"), {"placement": "centre", "size": 15, "solution": "true"}),
    Example(N_("Rabbit and carrot"), {"level": 1}),
    Example(N_("Rounded corridors"), {"grid": "hex", "style": "corridors", "size": 10}),
    Example(N_("Wall colour"), {"shape": "heart", "grid": "hex", "wall_colour": "red"}),
    Example(N_("Distance from the start"), {"distances": "true", "solution": "true"}),
]
_SHAPES = {name: outline for name, outline in OUTLINES.items() if name in GEOMETRIC}
EXAMPLES = {
    N_("Cells"): [Example(g.label, {"grid": name, "size": 12}) for name, g in GRIDS.items()],
    N_("Outline"): [Example(o.label, {"shape": name}) for name, o in _SHAPES.items()],
    N_("Twists"): _TWISTS,
    N_("Algorithm"): [
        Example(a.label, {"algorithm": name, "size": 16}) for name, a in ALGORITHMS.items()
    ],
}


def _of_a_booklet(query: str) -> Sample:
    parts = parse_qs(query)["part"]
    return Sample(*next((part for part in parts if "scene=" in part), parts[0]).split("?"))


NO_SCENE = Sample("maze", "size=5&walls=thick&seed=3")
CLASS_SET = Sample("maze", "text=ANA&width=36&walls=thick&seed=3")
OF_KIND = {name: Sample(name, kind.sample) for name, kind in KINDS.items()}
OF_SHEET = {each: Sample(each.kind, each.query) for shelf in SHELVES.values() for each in shelf}
OF_BOOKLET = [_of_a_booklet(ready.query) for ready in READY]
OF_LESSON = {
    name: Sample("steps", f"size=4&seed=3&steps=7&{option}={name}")
    for option, names in [("algorithm", [*ALGORITHMS]), ("solver", [*SOLVER_LABELS])]
    for name in names
}
SAMPLES = {
    *(NO_SCENE, CLASS_SET, *OF_KIND.values(), *OF_SHEET.values(), *OF_BOOKLET, *OF_LESSON.values()),
    *(example.sample for examples in EXAMPLES.values() for example in examples),
}
