"""Answer mazes in edition 1, where no two boxes had an arrow each way."""

from collections.abc import Iterator, Sequence

from mazesheets.core.rng import Rng
from mazesheets.options.schema import Options
from mazesheets.puzzles.boxes.network import MOST_EXITS, Answers, Network, Place, drafts, finished


def one_way_networks(
    _options: Options, places: Sequence[Place], answers: Answers, rng: Rng
) -> Iterator[Network]:
    for route, exits, neighbours in drafts(places, rng):
        for box in rng.shuffled(range(len(answers))):
            free = [b for b in neighbours[box] if b not in exits[box] and box not in exits[b]]
            most = min(len(answers[box]), MOST_EXITS)
            exits[box] += rng.shuffled(free)[: most - len(exits[box])]
        if network := finished(exits, route, len(places), rng):
            yield network
