"""The options of a comparison of algorithms."""

import re
from typing import Any, ClassVar

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.rng import MAX_SEED
from mazesheets.options.carving import obstacle
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.paper import PAPER_GROUP
from mazesheets.options.ranges import as_list, numbers_in, ranges
from mazesheets.options.schema import Group, Options, Schema
from mazesheets.options.shape import HEIGHT, shape_group, size_of
from mazesheets.options.twists import maze_work
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Phrase, Refusal

MOST_SEEDS = 1000
MOST_WORK = 2_000_000  # cells carved; each is measured too
LONGEST_SIDE = 60  # beyond which a sample is a grey blur


class Algorithms:
    widget: ClassVar = "ticks"
    labels: ClassVar = {name: algorithm.label for name, algorithm in ALGORITHMS.items()}

    def read(self, name: str, text: str) -> str:
        if text.lower() == "all":
            return ",".join(self.labels)
        parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
        if not parts:
            raise Refusal(name, N_("Choose at least one algorithm."))
        return ",".join(dict.fromkeys(str(Choice(self.labels).read(name, part)) for part in parts))

    def schema(self) -> dict[str, Any]:
        name = f"({'|'.join(self.labels)})"
        return {"type": "string", "pattern": f"^(all|{name}(,{name})*)$"}


class Seeds:
    widget: ClassVar = "text"

    def read(self, name: str, text: str) -> str:
        spans = ranges(str(Text(200).read(name, text)))
        if not spans or max(span[-1] for span in spans) > MAX_SEED:
            raise Refusal(name, N_("Give a range of seeds, such as 1-100."))
        if sum(map(len, spans)) > MOST_SEEDS:
            raise Refusal(name, N_("Use at most {most} seeds."), most=MOST_SEEDS)
        return as_list(spans)

    def schema(self) -> dict[str, Any]:
        return {"type": "string", "pattern": "^[0-9]+(-[0-9]+)?(,[0-9]+(-[0-9]+)?)*$"}


SEEDS = Option(
    "seeds",
    Seeds(),
    default="1-100",
    code=Uncoded.NO_PUZZLE,
    label=N_("Seeds"),
    section=Section.SIZE,
    doc=f"A range such as `1-100`, of up to {MOST_SEEDS}. The samples have the lowest.",
)
COMPARED = Option(
    "algorithms",
    Algorithms(),
    default="backtracker,hunt-and-kill,kruskal,prim,wilson,growing-tree",
    code=Uncoded.NO_PUZZLE,
    label=N_("Algorithms"),
    section=Section.ALGORITHM,
    doc="Their names with commas between, or `all`.",
    obstacle=obstacle,
)


def samples_of(options: Options) -> list[Options]:
    """For each algorithm, the options of its sample."""
    seed = numbers_in(options[SEEDS])[0]
    return [options.patched(seed=seed, algorithm=name) for name in options[COMPARED].split(",")]


def comparing_work(options: Options) -> int:
    return sum(map(maze_work, samples_of(options))) * len(numbers_in(options[SEEDS]))


def _check(options: Options) -> None:
    if max(size_of(options)) > LONGEST_SIDE:
        message = N_("Algorithms are compared at up to {most} cells a side.")
        raise Refusal("width", message, most=LONGEST_SIDE)
    for name in options[COMPARED].split(","):
        if reason := obstacle(options, name):
            message = N_("{reason}. Leave out {name}.")
            raise Refusal("algorithms", message, reason=Phrase(reason), name=name)
    if (work := comparing_work(options)) > MOST_WORK:
        message = N_("That is too much at once. Use at most {most} seeds, or a smaller size.")
        raise Refusal("seeds", message, most=MOST_WORK * len(numbers_in(options[SEEDS])) // work)


# Listed first, it is checked last: the work can be counted only for a shape that is sound.
_LIMITS = Group(check=_check)
COMPARE_SCHEMA = Schema(
    "compare",
    [_LIMITS, shape_group(), PAPER_GROUP, Group([SEEDS, COMPARED], defaults={HEIGHT: 15})],
)
