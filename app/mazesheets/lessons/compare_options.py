"""The options of a comparison of algorithms."""

import re
from typing import Annotated, Any, ClassVar, Self

from mazesheets.core.algorithms import ALGORITHMS
from mazesheets.core.rng import MAX_SEED
from mazesheets.options.carving import obstacle
from mazesheets.options.paper import PaperOptions
from mazesheets.options.ranges import as_list, numbers_in, ranges
from mazesheets.options.schema import Option
from mazesheets.options.shape import ShapeOptions
from mazesheets.options.twists import MazeOptions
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


class CompareOptions(PaperOptions, ShapeOptions):
    height: Annotated[int, ShapeOptions.declared()["height"]] = 15
    seeds: Annotated[
        str,
        Option(
            N_("Seeds"),
            Seeds(),
            "size",
            f"A range such as `1-100`, of up to {MOST_SEEDS}. The samples have the lowest.",
        ),
    ] = "1-100"
    algorithms: Annotated[
        str,
        Option(
            N_("Algorithms"),
            Algorithms(),
            "algorithm",
            "Their names with commas between, or `all`.",
            obstacle=obstacle,
        ),
    ] = "backtracker,hunt-and-kill,kruskal,prim,wilson,growing-tree"

    @property
    def mazes(self) -> list[MazeOptions]:
        """For each algorithm, the options of its sample."""
        shape = {name: getattr(self, name) for name in ShapeOptions.declared()}
        shape["seed"] = numbers_in(self.seeds)[0]
        return [MazeOptions.completed(shape | {"algorithm": a}) for a in self.algorithms.split(",")]

    @property
    def work(self) -> int:
        return sum(maze.work for maze in self.mazes) * len(numbers_in(self.seeds))

    def settled(self) -> Self:
        options = super().settled()
        if max(self.width, self.height) > LONGEST_SIDE:
            message = N_("Algorithms are compared at up to {most} cells a side.")
            raise Refusal("width", message, most=LONGEST_SIDE)
        for name in self.algorithms.split(","):
            if reason := obstacle(self, name):
                message = N_("{reason}. Leave out {name}.")
                raise Refusal("algorithms", message, reason=Phrase(reason), name=name)
        if self.work > MOST_WORK:
            message = N_("That is too much at once. Use at most {most} seeds, or a smaller size.")
            raise Refusal(
                "seeds", message, most=MOST_WORK * len(numbers_in(self.seeds)) // self.work
            )
        return options
