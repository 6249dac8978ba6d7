"""The options of a comparison of algorithms."""

import re
from typing import Any, ClassVar

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.rng import MAX_SEED
from mazesheets.lessons.shrinking import smaller
from mazesheets.options.advice import Misfit, setting
from mazesheets.options.carving import obstacle
from mazesheets.options.edition import EDITION_GROUP
from mazesheets.options.option import Option, Section, Uncoded
from mazesheets.options.paper import PAPER_GROUP, translator
from mazesheets.options.ranges import as_list, numbers_in, ranges
from mazesheets.options.schema import ByName, Group, Options
from mazesheets.options.shape import HEIGHT, SIDE, rings_within, shape_group, size_of
from mazesheets.options.twists import maze_work
from mazesheets.options.values import Choice, Text
from mazesheets.words import N_, Phrase, Refusal

USUAL_SEEDS, MOST_SEEDS = 100, 1000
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
    default=f"1-{USUAL_SEEDS}",
    code=Uncoded.NO_PUZZLE,
    label=N_("Seeds"),
    section=Section.SIZE,
    doc=f"A range such as `1-100`, of up to {MOST_SEEDS}. The samples have the lowest. "
    "Large mazes take fewer, also by default.",
)
COMPARED = Option(
    "algorithms",
    Algorithms(),
    default="backtracker,hunt-and-kill,kruskal,prim,wilson,growing-tree",
    code=Uncoded.NO_PUZZLE,
    label=N_("Algorithms"),
    section=Section.ALGORITHM,
    doc=f"`all`, or any of these with commas between: {', '.join(ALGORITHMS)}.",
)


def samples_of(options: Options) -> list[Options]:
    """For each algorithm, the options of its sample."""
    seed = numbers_in(options[SEEDS])[0]
    return [options.patched(seed=seed, algorithm=name) for name in options[COMPARED].split(",")]


def comparing_work(options: Options) -> int:
    return sum(map(maze_work, samples_of(options))) * len(numbers_in(options[SEEDS]))


def _seeds_within_limit(options: Options, earlier: ByName) -> ByName:
    """Large mazes get fewer than the usual seeds, if those would be refused."""
    sized = options.following(earlier)
    most = MOST_WORK // comparing_work(sized.patched(seeds="1"))
    return {"seeds": f"1-{most}"} if 1 < most < USUAL_SEEDS else {}


def _check(options: Options) -> None:
    names = options[COMPARED].split(",")
    if blocked := {name: reason for name in names if (reason := obstacle(options, name))}:
        _ = translator(options)
        labels = ", ".join(_(ALGORITHMS[name].label) for name in blocked)
        rest = ",".join(name for name in names if name not in blocked)
        reason = Phrase(next(iter(blocked.values())))
        message = N_("{reason}. Leave out {names}.")
        refusal = Refusal(COMPARED.name, message, reason=reason, names=labels)
        raise refusal.remedied_by(algorithms=rest or "backtracker")


def check_limits(options: Options) -> None:
    if max(size_of(options)) > LONGEST_SIDE:
        message = N_("Algorithms are compared at up to {most} cells a side.")
        misfit = Misfit("width", message, most=LONGEST_SIDE)
        raise misfit.mended_by(smaller(options, LONGEST_SIDE**2, LONGEST_SIDE))
    if (work := comparing_work(options)) > MOST_WORK:
        seeds = numbers_in(options[SEEDS])
        most = MOST_WORK * len(seeds) // work
        message = N_("That is too much at once: at most {most} seeds fit at this size.")
        fewer = setting(SEEDS, f"{seeds[0]}-{min(seeds[0] + max(most - 1, 0), seeds[-1])}")
        raise Misfit("seeds", message, most=most).mended_by([fewer])


_SIDES = range(SIDE.least, LONGEST_SIDE + 1)
COMPARE_GROUPS = [
    shape_group(),
    PAPER_GROUP,
    Group(
        [SEEDS, COMPARED],
        defaults={HEIGHT: 15},
        bounds={"width": _SIDES, "height": _SIDES, "rings": rings_within(LONGEST_SIDE)},
        suggests=_seeds_within_limit,
        check=_check,
    ),
    EDITION_GROUP,
]
