"""Where the things to count lie."""

from collections.abc import Sequence

from mazesheets.core.rng import Rng
from mazesheets.puzzles.roads.network import Network

LEAST_FORKS_WITH_DECOYS = 3


def scattered(network: Network, rng: Rng) -> list[int]:
    """Plots all along the route, and some on wrong turns, where they must not be counted."""
    route, *wrong = network.roads
    unclear = {road[0] for road in wrong} | network.tunnels.keys()
    plain = [plot for plot in route[2:-2] if plot not in unclear]
    least = 3 + network.forks // 3
    count = min(least + rng.below(3 + network.forks // 4), len(plain))
    decoys = [plot for road in wrong for plot in road[2:-1] if plot not in unclear]
    wanted = count // 2 if network.forks >= LEAST_FORKS_WITH_DECOYS else 0
    return _spread(plain, count, rng) + _spread(decoys, min(wanted, len(decoys)), rng)


def _spread(plots: Sequence[int], count: int, rng: Rng) -> list[int]:
    size = len(plots)
    return [rng.choice(plots[i * size // count : (i + 1) * size // count]) for i in range(count)]
